"""The wooden crate that an animal stands on, on the podium."""

from dataclasses import dataclass

import pygame

from supertrash.stage import shapes
from supertrash.stage.layout import FILL, SMALL_GAP, Layout
from supertrash.stage.theme import INK, PALE_WOOD, WHITE, WOOD, Viewport, mix
from supertrash.stage.widgets import Widget

LID = 50
TREAD = 14
"""How much of the lid is its top, which the animals stand on."""
_SLAT = 34


def name_area(layout: Layout, lid: pygame.Rect) -> pygame.Rect:
    """The front of the lid, where a name is written."""
    return layout.rows(layout.inset(lid, 2 * SMALL_GAP, 3), TREAD - 2, FILL, gap=0)[1]


@dataclass(eq=False)
class Crate(Widget):
    """Wooden slats under a lid that is painted `tint`."""

    tint: str

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        px, layout = viewport.px, Layout(viewport)
        shadow = layout.box(self.rect, height=TREAD, at="midbottom")
        surface.blit(shapes.patch(shadow.size, INK, shadow.height // 2, 0.25), shadow)
        walls = layout.inset(self.rect, 5, 6)
        slat = walls.move_to(height=px(_SLAT), bottom=walls.bottom)
        for row in range(-(-(walls.height - px(LID - 6)) // (slat.height - viewport.line))):
            wood = shapes.cached_slab(slat.size, PALE_WOOD if row % 2 else WOOD, viewport, 7)
            surface.blit(wood, slat.move(0, -row * (slat.height - viewport.line)))
        lid = layout.box(self.rect, height=LID, at="midtop")
        surface.blit(shapes.cached_slab(lid.size, self.tint, viewport, 12, 3), lid)
        tread = lid.move_to(height=px(TREAD + 2), top=lid.top)
        surface.blit(
            shapes.cached_slab(tread.size, mix(self.tint, WHITE, 0.55), viewport, 9), tread
        )
