"""A bar that is filled to show a share."""

import pygame

from supertrash.stage import shapes
from supertrash.stage.theme import GRASS, WHITE, Viewport


def draw_meter(
    surface: pygame.Surface, bar: pygame.Rect, share: float, viewport: Viewport, fill: str = GRASS
) -> None:
    radius = min(bar.size) / viewport.unit / 2
    surface.blit(shapes.cached_slab(bar.size, WHITE, viewport, radius), bar)
    filled = 0, 0, round(bar.width * min(share, 1)), bar.height
    surface.blit(shapes.cached_slab(bar.size, fill, viewport, radius), bar, filled)
