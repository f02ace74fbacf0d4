"""Curves from time (0 to 1) to progress."""

import math


def clamp(t: float) -> float:
    return min(1.0, max(0.0, t))


def between(t: float, start: float, end: float) -> float:
    """How far `t` is from `start` to `end`, held within 0 to 1."""
    return clamp((t - start) / (end - start))


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_in(t: float) -> float:
    return t * t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    """Goes a little too far and settles back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hump(t: float) -> float:
    """Rises from 0 to 1 and falls back to 0."""
    return math.sin(math.pi * clamp(t))


def wobble(t: float, swings: float = 2) -> float:
    """Swings to either side and dies away."""
    return math.sin(math.tau * swings * t) * (1 - t)


def pop(t: float, edge: float = 0.2) -> float:
    """Springs up to 1 over the first `edge` of the time, and shrinks away over the last."""
    return overshoot(between(t, 0, edge)) * (1 - ease_in(between(t, 1 - edge, 1)))
