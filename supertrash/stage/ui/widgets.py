"""The things that a scene is built from. Scenes rebuild them whenever anything changes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, field

import pygame

from supertrash.stage.draw import shapes
from supertrash.stage.draw.art import draw_centred, picture
from supertrash.stage.draw.text import Align, lettering
from supertrash.stage.draw.theme import CREAM, INK, Viewport
from supertrash.words import Text


@dataclass(eq=False)
class Widget:
    """Something drawn in `rect`, which is in pixels."""

    rect: pygame.Rect
    group: Text = field(default="", kw_only=True)
    """The name of the part of the scene that it belongs to, such as the heading above it."""

    @property
    def written(self) -> Text:
        """The words on it, for someone who cannot see them."""
        return ""

    def reach(self, viewport: Viewport) -> pygame.Rect:
        """The area that it may draw on, including its shadow."""
        return self.rect.inflate(viewport.px(48), viewport.px(48))

    def is_clipped_away(self, surface: pygame.Surface, viewport: Viewport) -> bool:
        """Whether it lies outside the clip area of `surface`, and so need not be drawn."""
        clip = surface.get_clip()
        return clip.size != surface.size and not clip.colliderect(self.reach(viewport))

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        """Draws nothing unless overridden."""


@dataclass(eq=False)
class Panel(Widget):
    fill: str = CREAM
    _: KW_ONLY
    radius: float = 26
    shadow: bool = True

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if self.shadow:
            shapes.draw_shadow(surface, self.rect, viewport, self.radius)
        lip = 7 if self.shadow else 0
        slab = shapes.cached_slab(self.rect.size, self.fill, viewport, self.radius, lip)
        surface.blit(slab, self.rect)


@dataclass(eq=False)
class Label(Widget):
    """Text that wraps, then shrinks, then is cut short to stay in `rect`."""

    text: Text
    size: float = 24
    _: KW_ONLY
    colour: str = INK
    heavy: bool = False
    align: Align = "centre"
    outline: str | None = None

    @property
    def written(self) -> Text:
        return self.text

    def reach(self, viewport: Viewport) -> pygame.Rect:
        return self._set(viewport)[1]

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        surface.blit(*self._set(viewport))

    def _set(self, viewport: Viewport) -> tuple[pygame.Surface, pygame.Rect]:
        letters = lettering(
            self.text,
            self.rect.size,
            viewport.text_px(self.size),
            viewport.colour(self.colour),
            heavy=self.heavy,
            align=self.align,
            outline=self.outline and viewport.colour(self.outline),
        )
        place = letters.get_rect(center=self.rect.center)
        if self.align == "left":
            place.left = self.rect.left
        elif self.align == "right":
            place.right = self.rect.right
        return letters, place


@dataclass(eq=False)
class Picture(Widget):
    """The art called `name`, such as "icons/play", as large as fits."""

    name: str
    _: KW_ONLY
    angle: float = 0
    opacity: float = 1

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        image = picture(self.name, self.rect.size)
        draw_centred(surface, image, self.rect.center, angle=self.angle, opacity=self.opacity)


@dataclass(eq=False)
class Drawing(Widget):
    """A widget with custom drawing: `paint` is given the window's surface in each frame drawn."""

    paint: Callable[[pygame.Surface], None]

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        self.paint(surface)


def grouped(name: Text, widgets: Iterable[Widget]) -> Iterator[Widget]:
    """`widgets`, with those that are in no group yet put in the group called `name`."""
    for widget in widgets:
        widget.group = widget.group or name
        yield widget
