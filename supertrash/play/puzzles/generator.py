"""Makes a puzzle of a grade from a number, by trying layouts until one is as hard as asked."""

from collections.abc import Callable, Generator
from fractions import Fraction
from hashlib import blake2b
from random import Random
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from supertrash.game.cards import Card
from supertrash.game.decide import decide
from supertrash.play.puzzles.layouts import lay_out
from supertrash.play.puzzles.puzzle import COLOURS, Puzzle
from supertrash.play.puzzles.solver import Line, Solver, guess_chance

MOST_POSITIONS = 200
"""A puzzle with more to search is passed over, so that a hint is always found within a frame."""

_C, _D, _R, _I = Card.COMPOST, Card.DUMPSTER, Card.RECYCLE, Card.INCINERATOR


class Grade(NamedTuple):
    above: Fraction
    at_most: Fraction
    """The guess chance lies between these two."""
    slots: tuple[int, int]
    composts: tuple[int, int]
    themes: tuple[tuple[str, ...], ...]
    """The ideas of each puzzle, in rotation."""


_ONE_IDEA = ((_C,), (_D,), (_R,), (_I,), (COLOURS,), (_C,))
_TWO_IDEAS = ((_C,), (_C, _D), (_C, _R), (_C, _I), (_C, COLOURS))
_MIXED = (*_TWO_IDEAS[1:], (_C, _D, _I), (_C, _R, COLOURS), (_C, _D, _R), (_C, _D, COLOURS))
_RICH = (*_MIXED, (_C, _R, _I), (_C, _D, _I, COLOURS), (_C, _D, _R, _I), (_C,))
GRADE = {
    1: Grade(Fraction(3, 10), Fraction(1), (3, 5), (1, 2), _ONE_IDEA),
    2: Grade(Fraction(1, 6), Fraction(3, 10), (5, 6), (1, 2), _TWO_IDEAS),
    3: Grade(Fraction(1, 10), Fraction(1, 6), (6, 8), (1, 3), _MIXED),
    4: Grade(Fraction(1, 25), Fraction(1, 10), (8, 10), (2, 3), _RICH),
    5: Grade(Fraction(0), Fraction(1, 25), (10, 10), (2, 4), _RICH),
}


def generate(
    grade: int, number: int, is_fresh: Callable[[Puzzle], bool]
) -> Generator[None, None, Puzzle]:
    """The first layout for this grade and number that `is_fresh` accepts, in slices.

    Each round of the themes may have one slot more than the last.
    """
    wanted, rng = GRADE[grade], Random(f"{grade}:{number}")
    lap, theme = divmod(number, len(wanted.themes))
    ideas, (fewest, most) = frozenset(wanted.themes[theme]), wanted.slots
    while True:
        yield
        slots = rng.randint(fewest, min(most, fewest + lap))
        puzzle = lay_out(rng, slots, rng.randint(*wanted.composts), ideas)
        if puzzle is None or puzzle.ideas != ideas or not is_fresh(puzzle):
            continue
        chance = yield from guess_chance(puzzle.state)
        if not wanted.above < chance <= wanted.at_most or (_C in ideas and chance == 1):
            continue
        solver = Solver()
        solution = yield from solver.search(puzzle.state)
        if solution and _shows_its_ideas(puzzle, solution) and solver.positions <= MOST_POSITIONS:
            return finished(puzzle, grade, solution)


def finished(puzzle: Puzzle, grade: int, solution: Line) -> Puzzle:
    """`puzzle` with its grade, its solution, and an id that is a hash of its position."""
    position = json.encode([puzzle.mode, puzzle.tableaux, puzzle.discard, puzzle.hand])
    name = blake2b(position, digest_size=5).hexdigest()
    return replace(puzzle, id=name, grade=grade, solution=tuple(map(str, solution)))


def _shows_its_ideas(puzzle: Puzzle, solution: Line) -> bool:
    """Whether the solution plays every action card on show. Of two that end the turn, one does."""
    state, unused = puzzle.state, set(puzzle.ideas - {COLOURS})
    for move in solution:
        unused -= {_D, _R} if state.hand in (_D, _R) else {state.hand}
        state = decide(state, move).state
    return len(solution) > 1 and not unused
