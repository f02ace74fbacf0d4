"""The open album: its cover, its two leaves and their rings."""

from dataclasses import dataclass

import pygame

from supertrash.stage import shapes
from supertrash.stage.art import draw_centred
from supertrash.stage.layout import Layout
from supertrash.stage.theme import PLUM, SAND, YELLOW, Viewport
from supertrash.stage.widgets import Widget

_COVER, _GUTTER, _RING_PITCH = 16, 12, 56


@dataclass(eq=False)
class Book(Widget):
    """Two leaves on rings: side by side, or one above the other in an upright window."""

    tint: str

    def leaves(self, viewport: Viewport) -> list[pygame.Rect]:
        layout = Layout(viewport)
        inside = layout.inset(self.rect, _COVER, _COVER + 3).move(0, -viewport.px(6))
        return layout.halves(inside, gap=_GUTTER)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        px, (first, second) = viewport.px, self.leaves(viewport)
        _draw_sheet(surface, self.rect, PLUM, viewport, 30, 7)
        for leaf in first, second:
            edges = leaf.move_to(height=px(60), bottom=leaf.bottom + px(8))
            surface.blit(shapes.cached_slab(edges.size, SAND, viewport, 18), edges)
            _draw_sheet(surface, leaf, self.tint, viewport, 18)
        middle = pygame.Vector2(first.center).lerp(second.center, 0.5)
        along = pygame.Vector2(1, 0) if viewport.upright else pygame.Vector2(0, 1)
        size = (px(17), px(48)) if viewport.upright else (px(48), px(17))
        ring = shapes.cached_slab(size, YELLOW, viewport, 8)
        rings = int(along.dot(first.size) / px(_RING_PITCH)) - 1
        for index in range(rings):
            draw_centred(
                surface, ring, middle + along * px(_RING_PITCH) * (index - (rings - 1) / 2)
            )


def _draw_sheet(
    surface: pygame.Surface,
    rect: pygame.Rect,
    fill: str,
    viewport: Viewport,
    radius: float,
    lip: float = 0,
) -> None:
    """Draws a slab by repeating a short one, since a whole one would fill much of the cache."""
    band = viewport.px(radius + 2 * lip + 8)
    slab = shapes.cached_slab((rect.width, 3 * band), fill, viewport, radius, lip)
    for top in range(rect.top + band, rect.bottom - band, band):
        surface.blit(
            slab, (rect.left, top), (0, band, rect.width, min(band, rect.bottom - band - top))
        )
    surface.blit(slab, rect, (0, 0, rect.width, band))
    surface.blit(slab, (rect.left, rect.bottom - band), (0, 2 * band, rect.width, band))
