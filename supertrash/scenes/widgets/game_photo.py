"""An unfinished game as a photograph of its players, to be pressed to carry on."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.model.seating import Seating
from supertrash.model.tables import table_of
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.widgets.icons import table_icon
from supertrash.scenes.widgets.meter import draw_meter
from supertrash.stage import shapes
from supertrash.stage.cache import cached
from supertrash.stage.controls import Button
from supertrash.stage.geometry import Size
from supertrash.stage.layout import FILL, SMALL_GAP, Layout, Share
from supertrash.stage.sketching import box, in_units, sketch, unlined
from supertrash.stage.theme import GRASS, PAPER, SAND, SKY, WHITE, YELLOW, Viewport, mix
from supertrash.stage.widgets import Picture

ASPECT = 1.25
_BORDER = 12
_BADGE = 0.34
_METER = 22
_SHIFT = 9
"""How far each photograph of a pile sticks out from under the one above."""


@dataclass(eq=False)
class GamePhoto(Button):
    seating: Seating
    _: KW_ONLY
    beneath: int = 0
    """How many more photographs are in its pile."""
    progress: Sequence[float] = ()
    """The share of its spots that each seat has filled, if that is to be shown."""

    @property
    def kind(self) -> str:
        """The picture that tells apart two games of the same people."""
        return "icons/journey" if self.seating.stop else table_icon(table_of(self.seating))

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        layout, shift, whole = Layout(viewport), viewport.px(_SHIFT), self.lifted(viewport)
        paper = whole.move_to(size=(whole.w - shift * self.beneath, whole.h - shift * self.beneath))
        for depth in range(self.beneath, -1, -1):
            sheet = paper.move(shift * depth, shift * depth)
            shapes.draw_shadow(surface, sheet, viewport, _BORDER)
            fill = SAND if depth % 2 else PAPER
            surface.blit(shapes.cached_slab(sheet.size, fill, viewport, _BORDER), sheet)
        view, caption = layout.rows(layout.inset(paper, _BORDER), Share(3), FILL, gap=SMALL_GAP / 2)
        surface.blit(_lawn(view.size, viewport), view)
        view = layout.inset(view, SMALL_GAP / 2)
        badge = layout.units(view.height) * _BADGE
        self._draw_players(surface, layout.rows(view, badge * 0.7, FILL, gap=0)[1], viewport)
        Picture(layout.box(view, badge, badge, at="topleft"), self.kind).draw(surface, viewport)
        self.draw_face(surface, caption, viewport)

    def _draw_players(self, surface: pygame.Surface, area: pygame.Rect, viewport: Viewport) -> None:
        layout, seats = Layout(viewport), self.seating.seats
        members = [(index, each) for index, seat in enumerate(seats) for each in seat.members]
        places = layout.tiles(area, len(members), 0.85 if self.progress else 1, gap=0)
        for (index, member), place in zip(members, places, strict=True):
            head, foot = layout.rows(place, FILL, _METER if self.progress else 0, gap=0)
            Picture(head, face(costume_of(member))).draw(surface, viewport)
            if self.progress:
                draw_meter(surface, foot.scale_by(0.86, 1), self.progress[index], viewport, YELLOW)


@cached
def _lawn(size: Size, viewport: Viewport) -> pygame.Surface:
    width, height = in_units(size, viewport)
    edge = 2.4, 2.4, width - 4.8, height - 4.8
    hill = (
        f'<path d="M3 {height * 0.7}Q{width / 2} {height * 0.4} {width - 3} {height * 0.66}'
        f'V{height - 3}H3z" fill="{viewport.colour(GRASS)}"/>'
    )
    sky = box(*edge, mix(SKY, WHITE, 0.3))
    return sketch(size, viewport, unlined(sky + hill) + box(*edge, "none"))
