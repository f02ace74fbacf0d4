"""An unfinished game as a photograph of its players, to be pressed to carry on."""

from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.model.seating import Seating
from supertrash.model.tables import table_of
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.widgets.icons import table_icon
from supertrash.stage import shapes
from supertrash.stage.cache import cached
from supertrash.stage.controls import Button
from supertrash.stage.geometry import Size
from supertrash.stage.layout import FILL, SMALL_GAP, Layout, Share
from supertrash.stage.sketching import box, in_units, sketch, unlined
from supertrash.stage.theme import GRASS, PAPER, SAND, SKY, WHITE, Viewport, mix
from supertrash.stage.widgets import Picture

ASPECT = 1.25
_BORDER = 12
_BADGE = 0.34
_SHIFT = 9
"""How far each photograph of a pile sticks out from under the one above."""


@dataclass(eq=False)
class GamePhoto(Button):
    seating: Seating
    _: KW_ONLY
    beneath: int = 0
    """How many more photographs are in its pile."""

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
        seats = self.seating.members
        view = layout.inset(view, SMALL_GAP / 2)
        badge = layout.units(view.height) * _BADGE
        heads = layout.tiles(layout.rows(view, badge * 0.7, FILL, gap=0)[1], len(seats), gap=0)
        for seat, head in zip(seats, heads, strict=True):
            Picture(head, face(costume_of(seat))).draw(surface, viewport)
        Picture(layout.box(view, badge, badge, at="topleft"), self.kind).draw(surface, viewport)
        self.draw_face(surface, caption, viewport)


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
