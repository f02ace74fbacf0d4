"""Smooths a seat's progress into a line that can be read however long the game was."""

from collections.abc import Sequence
from itertools import pairwise


class Curve:
    """Passes through evenly spaced `values`, the first and last among them, and never overshoots.

    It keeps only enough of them for `segments` bends.
    """

    def __init__(self, values: Sequence[int], segments: int) -> None:
        last = len(values) - 1
        segments = max(1, min(segments, last))
        self._knots = [values[round(last * knot / segments)] for knot in range(segments + 1)]
        rises = [after - before for before, after in pairwise(self._knots)]
        self._slopes = [0.0, *(_slope(*pair) for pair in pairwise(rises)), 0.0]

    def at(self, along: float) -> float:
        """The height at `along`, from 0 at the deal to 1 at the end."""
        segments = len(self._knots) - 1
        index = min(int(along * segments), segments - 1)
        t = along * segments - index
        start, end = self._knots[index : index + 2]
        leaving, arriving = self._slopes[index : index + 2]
        bend = t * (1 - t) * (leaving * (1 - t) - arriving * t)
        return start + (end - start) * t * t * (3 - 2 * t) + bend


def _slope(before: int, after: int) -> float:
    """The harmonic mean of two rises, or level where the line turns or rests."""
    return 2 * before * after / (before + after) if before * after > 0 else 0
