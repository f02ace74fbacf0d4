"""Remakes the built-in puzzles.

uv run python assets/make_puzzles.py
"""

from collections.abc import Hashable, Iterator

from msgspec import json

from supertrash.bots.bot import finish
from supertrash.game.cards import Card, Mode
from supertrash.play.puzzles.generator import finished, generate
from supertrash.play.puzzles.library import FILE, GENERATED
from supertrash.play.puzzles.puzzle import GRADES, IDEAS, Puzzle
from supertrash.play.puzzles.solver import Solver

JUMBLED_ROWS = (
    ("G2 Y1 B3", "R1", ""),
    ("Y3 G1 R2", "B1", ""),
    ("B4 R3 Y1 G2", "Y2", ""),
    ("R1 B4 G2 trash", "G3", ""),
    ("G3 B2 R5 Y1 trash", "", "G4"),
    ("R4 Y5 G2 B3 R1", "", "Y3"),
)
"""The first puzzles, which need no action card: the row, the held card, and the discard pile."""


def jumbled(*cards: str) -> Puzzle:
    own, hand, discard = (tuple(map(Card, each.split())) for each in cards)
    puzzle = Puzzle("", 0, Mode.STANDARD, (own, (Card.TRASH,)), discard, next(iter(hand), None))
    return finished(puzzle, GRADES[0], Solver().solution(puzzle.state) or ())


def generated(grade: int, taken: set[Hashable]) -> Iterator[Puzzle]:
    """Each is unlike all before it, in layout and in shape."""
    for number in range(GENERATED):
        puzzle = finish(
            generate(grade, number, lambda new: taken.isdisjoint([new.layout, new.shape]))
        )
        taken.update([puzzle.layout, puzzle.shape])
        yield puzzle


def by_idea_and_length(puzzle: Puzzle) -> tuple[int, int, int]:
    return max(map(IDEAS.index, puzzle.ideas)), len(puzzle.tableaux[0]), len(puzzle.solution)


def made() -> Iterator[Puzzle]:
    """In playing order. The first grade brings in the ideas, one at a time."""
    taken: set[Hashable] = set()
    yield from (jumbled(*cards) for cards in JUMBLED_ROWS)
    yield from sorted(generated(GRADES[0], taken), key=by_idea_and_length)
    for grade in GRADES[1:]:
        yield from generated(grade, taken)


if __name__ == "__main__":
    FILE.write_bytes(b"[\n%b\n]\n" % b",\n".join(map(json.encode, made())))
