"""What is drawn over a scene: the focus ring, the name of a control, and a standing notice."""

from dataclasses import dataclass

import pygame

from supertrash.stage import shapes
from supertrash.stage.text import lettering
from supertrash.stage.theme import CREAM, DEEP_TEAL, PLUM, Viewport
from supertrash.stage.widgets import Widget
from supertrash.words import Text

_TIP_WIDTH = 380


@dataclass(eq=False)
class FocusRing(Widget):
    """The ring round the focused control, which is at `rect`."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        shapes.draw_focus_ring(surface, self.rect, viewport)


@dataclass(eq=False)
class Tip(Widget):
    """A control's name in a bubble, which fills `rect`."""

    text: Text

    def reach(self, viewport: Viewport) -> pygame.Rect:
        return self.rect

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        letters = _measured(viewport, self.text, _TIP_WIDTH)[0]
        _draw(surface, viewport, letters, self.rect, DEEP_TEAL)


def tip_beside(control: pygame.Rect, text: Text, viewport: Viewport) -> Tip:
    """It is above `control`, or below it if there is no room, and inside the window."""
    area, gap = _measured(viewport, text, _TIP_WIDTH)[1], viewport.px(16)
    area.midbottom = control.centerx, control.top - gap
    if area.top < 0:
        area.top = control.bottom + gap
    return Tip(area.clamp(viewport.bounds.inflate(-gap, -gap)), text)


def draw_banner(surface: pygame.Surface, viewport: Viewport, text: Text) -> None:
    """Draws a notice that stands on the bottom edge of the window, clear of the table's prompt."""
    letters, area = _measured(viewport, text, 900)
    area.midbottom = viewport.bounds.centerx, viewport.bounds.bottom + viewport.px(6)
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
