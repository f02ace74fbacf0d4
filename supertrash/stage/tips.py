"""A few words in a dark bubble: the name of a control, or a standing notice."""

import pygame

from supertrash.stage import shapes
from supertrash.stage.text import lettering
from supertrash.stage.theme import CREAM, DEEP_TEAL, PLUM, Viewport
from supertrash.words import Text


def draw_tip(surface: pygame.Surface, viewport: Viewport, text: Text, beside: pygame.Rect) -> None:
    """Above `beside`, or below it if there is no room."""
    letters, area = _measured(viewport, text, 380)
    gap = viewport.px(16)
    area.midbottom = beside.centerx, beside.top - gap
    if area.top < 0:
        area.top = beside.bottom + gap
    _draw(surface, viewport, letters, area.clamp(viewport.bounds.inflate(-gap, -gap)), DEEP_TEAL)


def draw_banner(surface: pygame.Surface, viewport: Viewport, text: Text) -> None:
    """Hanging from the top edge of the window."""
    letters, area = _measured(viewport, text, 900)
    area.midtop = viewport.bounds.centerx, -viewport.px(6)
    _draw(surface, viewport, letters, area, PLUM)


def _measured(viewport: Viewport, text: Text, width: int) -> tuple[pygame.Surface, pygame.Rect]:
    box = viewport.px(width), viewport.px(130)
    letters = lettering(text, box, viewport.text_px(21), viewport.colour(CREAM))
    return letters, letters.get_rect().inflate(viewport.px(30), viewport.px(18))


def _draw(
    surface: pygame.Surface,
    viewport: Viewport,
    letters: pygame.Surface,
    area: pygame.Rect,
    fill: str,
) -> None:
    surface.blit(shapes.cached_slab(area.size, fill, viewport, 14), area)
    surface.blit(letters, letters.get_rect(center=area.center))
