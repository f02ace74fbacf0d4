"""The palette, the display options, the scale of the window, and rectangle helpers."""

import math
from collections.abc import Iterable
from functools import cached_property

import pygame
from msgspec import Struct, field

from supertrash import words

Size = tuple[int, int]
Pixel = tuple[int, int]
"""A place in the window, such as the pointer's."""
Point = tuple[float, float]
_SPARE = 20_000
"""The pixels that could be drawn in the time that one more dirty rectangle costs."""


def from_middle(index: int, count: int) -> float:
    """How many places the `index`th of `count` things in a row is past the middle of the row."""
    return index - (count - 1) / 2


def square(side: int, centre: Point) -> pygame.Rect:
    return pygame.Rect(0, 0, side, side).move_to(center=centre)


def rays(centre: Point, reach: Point, count: int, start: float = 0) -> list[list[Point]]:
    """`count` triangles from `centre` to the ellipse whose radii are `reach`, with equal gaps.

    The first begins `start` of a turn clockwise from the right.
    """

    def rim(step: float) -> Point:
        angle = math.tau * (start + step / count)
        return centre[0] + reach[0] * math.cos(angle), centre[1] + reach[1] * math.sin(angle)

    return [[centre, rim(step), rim(step + 0.5)] for step in range(count)]


def apart(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover all of `rects` and little else, and of which no two overlap."""
    done: list[pygame.Rect] = []
    waiting = [(rect, True) for rect in rects if rect]
    while waiting:
        rect, may_join = waiting.pop()
        index = rect.collidelist(done)
        if index < 0:
            done.append(rect)
            continue
        other = done[index]
        both = rect.union(other)
        if may_join and both.w * both.h <= rect.w * rect.h + other.w * other.h + _SPARE:
            waiting.append((both, True))
            del done[index]
        else:
            waiting += [(part, False) for part in _outside(rect, other) if part]
    return done


def _outside(rect: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    """The parts of `rect` above, below and to each side of `hole`. Some may be empty."""
    hole = hole.clip(rect)
    return [
        pygame.Rect(rect.left, rect.top, rect.width, hole.top - rect.top),
        pygame.Rect(rect.left, hole.bottom, rect.width, rect.bottom - hole.bottom),
        pygame.Rect(rect.left, hole.top, hole.left - rect.left, hole.height),
        pygame.Rect(hole.right, hole.top, rect.right - hole.right, hole.height),
    ]


INK = "#3b2a26"
CREAM = "#fff6e0"
PAPER = "#fffdf5"
SAND = "#f3dca8"
WOOD = "#c98f56"
PALE_WOOD = "#e2b078"
DARK_WOOD = "#9a6438"
SKY = "#8fd6f0"
GRASS = "#8cc657"
TEAL = "#1f6f6b"
DEEP_TEAL = "#17504f"
ORANGE = "#f9a24b"
YELLOW = "#ffd447"
PINK = "#f49cb0"
PLUM = "#7b4b94"
WHITE = "#ffffff"
FOCUS_BLUE = "#2a6bff"
PLAY_GREEN = "#4fdca4"
"""Every Play button's colour, which stands out from the grass."""
SHADE = "#8a4a20"
"""Mixed into a fill to darken it warmly."""

_HIGH_CONTRAST = {
    INK: "#120a08",
    CREAM: WHITE,
    PAPER: WHITE,
    SAND: "#fff1cc",
    SKY: "#c9efff",
    GRASS: "#b9f28a",
    ORANGE: "#ffc27d",
    YELLOW: "#ffe95c",
    PINK: "#ffcdd9",
    TEAL: "#083230",
    DEEP_TEAL: "#062423",
}
_LARGE_TEXT = 1.3
DESIGN_SIZE = (1280, 720)
_UPRIGHT_SIZE = (800, 1100)


class DisplayOptions(Struct, frozen=True):
    reduced_motion: bool = False
    high_contrast: bool = False
    large_text: bool = False


class Viewport(Struct, frozen=True, dict=True):
    """A window's size in pixels, and the player's display options.

    Lengths are in units. A window is at least 1280 by 720 of them, or 800 by 1100 if upright.
    """

    size: Size
    look: DisplayOptions = DisplayOptions()
    language: str = field(default_factory=words.language)
    """Part of the viewport so that a change of language lays every scene out again."""

    @property
    def bounds(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.size)

    @property
    def upright(self) -> bool:
        return self.size[1] > self.size[0]

    @cached_property
    def unit(self) -> float:
        width, height = _UPRIGHT_SIZE if self.upright else DESIGN_SIZE
        return min(self.size[0] / width, self.size[1] / height)

    def px(self, length: float) -> int:
        return max(1, round(length * self.unit))

    def text_px(self, size: float) -> int:
        return self.px(size * (_LARGE_TEXT if self.look.large_text else 1))

    def colour(self, colour: str) -> str:
        return _HIGH_CONTRAST.get(colour, colour) if self.look.high_contrast else colour

    @property
    def line(self) -> int:
        """The thickness of outlines."""
        return self.px(4.5 if self.look.high_contrast else 3.2)


def mix(one: str, other: str, amount: float) -> str:
    """The colour `amount` of the way from `one` to `other`."""
    red, green, blue, _ = pygame.Color(one).lerp(other, amount)
    return f"#{red:02x}{green:02x}{blue:02x}"
