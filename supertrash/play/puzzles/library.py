"""The built-in puzzles, and the endless ones that follow them."""

from collections.abc import Generator
from functools import cache

from msgspec import json

from supertrash.locate import asset
from supertrash.play.puzzles.generator import generate
from supertrash.play.puzzles.puzzle import Puzzle

FILE = asset("puzzles/puzzles.json")
"""Written by assets/make_puzzles.py."""
EACH_GRADE = 24


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """All the built-in puzzles, in the order that they are best met."""
    return json.decode(FILE.read_bytes(), type=tuple[Puzzle, ...])


def puzzles_of(grade: int) -> tuple[Puzzle, ...]:
    return tuple(each for each in puzzles() if each.grade == grade)


def further_puzzle(grade: int, number: int) -> Generator[None, None, Puzzle]:
    """Puzzle `number`, from 0, of those that follow the built-in ones. Run it as a `SlicedTask`."""
    taken = {each.layout for each in puzzles_of(grade)}
    return generate(grade, EACH_GRADE + number, lambda puzzle: puzzle.layout not in taken)
