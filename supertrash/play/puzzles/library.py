"""The built-in puzzles, the endless ones that follow them, and the lessons that they need."""

from collections.abc import Generator
from functools import cache
from itertools import count

from msgspec import json
from msgspec.structs import replace

from supertrash.locate import asset
from supertrash.model.progress import Progress
from supertrash.play.puzzles.generator import generate
from supertrash.play.puzzles.puzzle import IDEAS, Puzzle

FILE = asset("puzzles/puzzles.json")
"""Written by assets/make_puzzles.py."""
GENERATED = 24
"""How many of each grade's built-in puzzles come from the generator."""


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """All the built-in puzzles, in playing order."""
    return json.decode(FILE.read_bytes(), type=tuple[Puzzle, ...])


def puzzles_of(grade: int) -> tuple[Puzzle, ...]:
    return tuple(each for each in puzzles() if each.grade == grade)


def further_puzzle(grade: int, progress: Progress) -> Generator[None, None, Puzzle]:
    """The first unsolved puzzle of those after the built-in ones. Run it as a `SlicedTask`."""
    number = next(number for number in count() if f"{grade}+{number}" not in progress.puzzles)
    taken = {each.layout for each in puzzles_of(grade)}
    found = yield from generate(grade, GENERATED + number, lambda new: new.layout not in taken)
    return replace(found, id=f"{grade}+{number}")


def lesson_before(puzzle: Puzzle, progress: Progress) -> str | None:
    """The id of the lesson for the first of its ideas that the player has not met.

    An idea is met in its lesson, or by solving a puzzle that has it.
    """
    solved = (each.ideas for each in puzzles() if each.id in progress.puzzles)
    new = puzzle.ideas.difference(progress.lessons, *solved)
    return next((str(idea) for idea in IDEAS if idea in new), None)
