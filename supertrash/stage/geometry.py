"""Sizes, points, and ways to divide up a rectangle."""

import math
from collections.abc import Iterable

import pygame

Size = tuple[int, int]
Pixel = tuple[int, int]
"""A place in the window, such as the pointer's."""
Point = tuple[float, float]
_SPARE = 20_000
"""About as many pixels as can be drawn in the time that one more rectangle takes."""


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
