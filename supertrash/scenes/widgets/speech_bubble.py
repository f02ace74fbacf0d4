"""The bubble that an animal speaks in."""

from dataclasses import dataclass

import pygame

from supertrash.stage import shapes
from supertrash.stage.cache import cached
from supertrash.stage.geometry import Pixel, Size
from supertrash.stage.theme import INK, PAPER, Viewport
from supertrash.stage.widgets import Widget


@dataclass(eq=False)
class SpeechBubble(Widget):
    """A speech bubble, whose tail reaches to `speaker` from its bottom or its left side."""

    speaker: Pixel

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        rect, (x, y), half = self.rect, self.speaker, viewport.px(18)
        surface.blit(shapes.cached_slab(rect.size, PAPER, viewport, 28), rect)
        if y > rect.bottom:
            tail = _tail((2 * half, y - rect.bottom + viewport.line + 1), viewport)
            surface.blit(tail, tail.get_rect(midbottom=(x, y)))
        else:
            tail = _tail((2 * half, rect.left - x + viewport.line + 1), viewport)
            tail = pygame.transform.rotate(tail, -90)
            surface.blit(tail, tail.get_rect(midleft=(x, y)))


@cached
def _tail(size: Size, viewport: Viewport) -> pygame.Surface:
    (width, height), line = size, viewport.line
    outline = f"M{line} 1L{width * 0.4} {height - line}L{width - line} 1"
    return shapes.from_svg(
        size,
        f'<path d="M{line} 0H{width - line}V2H{line}Z{outline}Z" fill="{viewport.colour(PAPER)}"/>'
        f'<path d="{outline}" fill="none" stroke="{viewport.colour(INK)}" stroke-width="{line}"'
        ' stroke-linejoin="round"/>',
    )
