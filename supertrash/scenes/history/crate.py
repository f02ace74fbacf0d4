"""The wooden crate that a player stands on."""

from dataclasses import dataclass

import pygame

from supertrash.stage import shapes
from supertrash.stage.art import draw_centred
from supertrash.stage.cache import cached
from supertrash.stage.geometry import Size
from supertrash.stage.theme import DARK_WOOD, INK, PALE_WOOD, PAPER, WOOD, Viewport
from supertrash.stage.widgets import Widget


@dataclass(eq=False)
class Crate(Widget):
    """A crate to stand on. Its top plank is painted `tint`, and a sheet is pinned beneath."""

    tint: str

    PLANK = 42

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        px = viewport.px
        surface.blit(_crate(self.rect.size, viewport), self.rect)
        plank = self.rect.move_to(height=px(self.PLANK + 2), top=self.rect.top)
        surface.blit(shapes.cached_slab(plank.size, self.tint, viewport, 12, 3), plank)
        for x in plank.left + px(11), plank.right - px(11):
            draw_centred(surface, shapes.patch((px(5), px(5)), INK, px(3)), (x, plank.centery))


@cached
def _crate(size: Size, viewport: Viewport) -> pygame.Surface:
    px, crate = viewport.px, pygame.Surface(size, pygame.SRCALPHA)
    width, foot = size[0], size[1] - px(6)
    crate.blit(shapes.patch((width, px(18)), INK, px(9), 0.25), (0, foot - px(12)))
    crate.blit(
        shapes.slab((width - px(18), foot - px(14)), DARK_WOOD, viewport, 4), (px(9), px(10))
    )
    slats = [shapes.slab((width - px(8), px(33)), wood, viewport, 6) for wood in (WOOD, PALE_WOOD)]
    for row, y in enumerate(range(foot - px(33), px(10), -px(35))):
        crate.blit(slats[row % 2], (px(4), y))
    sheet = shapes.slab((width - px(28), foot - px(38)), PAPER, viewport, 8)
    crate.blit(sheet, (px(14), px(30)))
    return crate
