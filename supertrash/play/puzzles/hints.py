"""Hints. Each one that is asked for narrows the choice, and the last is the move."""

from collections.abc import Sequence
from dataclasses import dataclass

from supertrash.game.actions import RULE_OF
from supertrash.game.decide import decide
from supertrash.game.moves import Call, Move
from supertrash.game.state import Spot, State
from supertrash.play.puzzles.solver import Solver, filled, useful_moves
from supertrash.words import Spoken, coach
from supertrash.words import puzzles as lines

SHORTLIST = 3


@dataclass(frozen=True)
class Hint:
    line: Spoken
    moves: tuple[Move, ...] = ()
    """The moves still to choose from, in no telling order. At least one leads to a solution."""

    @property
    def is_step_back(self) -> bool:
        """Whether there is no solution from here."""
        return not self.moves

    @property
    def is_shortlist(self) -> bool:
        """Whether some of its moves are wrong, so that none of them may be marked."""
        return len(self.moves) > 1


def hints(solver: Solver, state: State) -> list[Hint]:
    """A shortlist, if one can rule out a card that would fill a spot, and then the move."""
    solution = solver.solution(state)
    if solution is None:
        return [Hint(lines.STEP_BACK)]
    if not solution:
        return [Hint(coach.CALL, (Call(),))]
    right, answer = solution[0], Hint(lines.THIS_MOVE, solution[:1])
    after = {move: decide(state, move).state for move in useful_moves(state)}
    tempting = [move for move in after if move == right or filled(after[move]) > filled(state)]
    wrong = [move for move in tempting if solver.solution(after[move]) is None]
    for count in range(min(len(wrong), SHORTLIST - 1), 0, -1):
        shortlist = tuple(move for move in tempting if move in (right, *wrong[:count]))
        if _cards(state, [right]) < _cards(state, shortlist) < _cards(state, tempting):
            return [Hint(lines.ONE_OF_THESE, shortlist), answer]
    return [answer]


def _cards(state: State, moves: Sequence[Move]) -> set[Spot | int]:
    """The slots, and the depths in the discard pile, at which `moves` aim the held action card."""
    rule = RULE_OF.get(state.hand) if state.hand else None
    if rule is None:
        return set()
    slots = {spot for move in moves for spot in rule.targets(0, move)}
    return {*slots, *map(rule.depth, moves)}
