"""Hints that give away a little more each time that one is asked for."""

from dataclasses import dataclass
from functools import reduce

from supertrash.bots.effects import targets
from supertrash.game.decide import decide
from supertrash.game.moves import Call, Move, Place
from supertrash.game.state import Spot, State
from supertrash.game.view import view_of
from supertrash.play.puzzles.solver import Line, Solver, filled, useful_moves
from supertrash.words import Spoken, coach
from supertrash.words import puzzles as lines

SHORTLIST = 3


@dataclass(frozen=True)
class Hint:
    line: Spoken
    moves: tuple[Move, ...] = ()
    """Moves to glow, of which at least one leads to a solution. They are in no telling order."""
    spot: Spot | None = None
    """A slot to point at: the one that a solution fills last."""

    @property
    def is_step_back(self) -> bool:
        """Whether there is no solution from here, so that it is Step back that should glow."""
        return not self.moves and self.spot is None


def hints(solver: Solver, state: State) -> list[Hint]:
    """The hints for a position, from the slightest to the move itself."""
    solution = solver.solution(state)
    if solution is None:
        return [Hint(lines.STEP_BACK)]
    if not solution:
        return [Hint(coach.CALL, (Call(),))]
    moves, right = useful_moves(state), solution[0]
    wrong = [move for move in moves if solver.solution(decide(state, move).state) is None]
    steps = []
    if wrong:
        steps.append(Hint(lines.FILL_LAST, spot=_filled_last(state, solution)))
    if len(moves) > SHORTLIST and wrong:
        shortlist = {right, *_likeliest(state, wrong)[: SHORTLIST - 1]}
        steps.append(Hint(lines.ONE_OF_THESE, tuple(move for move in moves if move in shortlist)))
    return [*steps, Hint(lines.THIS_MOVE, (right,))]


def _filled_last(state: State, solution: Line) -> Spot:
    *earlier, last = solution
    if isinstance(last, Place):
        return Spot(0, last.slot)
    before = reduce(lambda state, move: decide(state, move).state, earlier, state)
    return targets(view_of(before), last)[0]


def _likeliest(state: State, moves: list[Move]) -> list[Move]:
    """The moves sorted by the slots that they fill, most first, as a child would try them."""
    return sorted(moves, key=lambda move: -filled(decide(state, move).state))
