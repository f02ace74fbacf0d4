"""Remakes the built-in puzzles.

uv run python assets/make_puzzles.py
"""

from collections.abc import Hashable, Iterator

from msgspec import json

from supertrash.bots.bot import finish
from supertrash.play.puzzles.generator import generate
from supertrash.play.puzzles.library import EACH_GRADE, FILE
from supertrash.play.puzzles.puzzle import GRADES, Puzzle


def made() -> Iterator[Puzzle]:
    """Each is unlike all before it, in layout and in shape."""
    taken: set[Hashable] = set()
    for grade in GRADES:
        for number in range(EACH_GRADE):
            puzzle = finish(
                generate(grade, number, lambda new: taken.isdisjoint([new.layout, new.shape]))
            )
            taken.update([puzzle.layout, puzzle.shape])
            yield puzzle


if __name__ == "__main__":
    FILE.write_bytes(b"[\n%b\n]\n" % b",\n".join(map(json.encode, made())))
