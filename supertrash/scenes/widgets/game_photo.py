"""An unfinished game as a photograph of its players, to be pressed to carry on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pygame

from supertrash.model.seating import Seating
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.widgets.meter import draw_meter
from supertrash.stage import shapes
from supertrash.stage.cache import cached
from supertrash.stage.controls import Button
from supertrash.stage.geometry import Size
from supertrash.stage.layout import FILL, Layout
from supertrash.stage.sketching import box, in_units, sketch, unlined
from supertrash.stage.theme import GRASS, SKY, WHITE, YELLOW, Viewport, mix
from supertrash.stage.widgets import Picture
from supertrash.words import Text, title

_BORDER, _METER, _CAPTION = 9, 14, 38


@dataclass(eq=False)
class GamePhoto(Button):
    seating: Seating
    progress: Sequence[float]
    """The share of its spots that each seat has filled. Without it the lawn is empty."""

    @property
    def tip(self) -> Text:
        return ""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        layout, paper = Layout(viewport), self.lifted(viewport)
        fill = mix(self.fill, WHITE, 0.25) if self.lift > 0 else self.fill
        shapes.draw_shadow(surface, self.rect, viewport, 14)
        surface.blit(shapes.cached_slab(paper.size, fill, viewport, 14), paper)
        view, caption = layout.rows(layout.inset(paper, _BORDER), FILL, _CAPTION, gap=2)
        surface.blit(_lawn(view.size, viewport), view)
        seats = self.seating.seats if self.progress else ()
        members = [(index, each) for index, seat in enumerate(seats) for each in seat.members]
        places = layout.tiles(layout.inset(view, 6), len(members), 0.8, gap=0)
        for (index, member), place in zip(members, places, strict=True):
            head, foot = layout.rows(place, FILL, _METER, gap=0)
            Picture(head, face(costume_of(member))).draw(surface, viewport)
            draw_meter(surface, foot.scale_by(0.9, 1), self.progress[index], viewport, YELLOW)
        replace(self, label=title.CONTINUE).draw_face(surface, caption, viewport)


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
