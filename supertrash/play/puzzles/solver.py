"""Searches every way to play a puzzle, on the game's own rules.

The searches are generators that yield before each move they try, so they can run in slices.
"""

from collections.abc import Generator
from fractions import Fraction

from supertrash.bots.bot import finish
from supertrash.game.actions import RULE_OF
from supertrash.game.decide import decide
from supertrash.game.legal import legal_moves
from supertrash.game.moves import Discard, Move
from supertrash.game.state import PublicState, State
from supertrash.game.tableau import progress

Line = tuple[Move, ...]
_DISCARD = Discard()


def is_our_turn(state: PublicState) -> bool:
    """Whether the puzzle's one turn is still going on.

    Checking the mover is not enough: after an Incinerator, seat 0 also plays the next turn.
    """
    return state.to_move == 0 and not state.turns_taken[0]


def is_solved(state: PublicState) -> bool:
    return state.complete and is_our_turn(state)


def useful_moves(state: State) -> list[Move]:
    """The legal moves other than giving up. Empty once the puzzle's turn is over."""
    if not is_our_turn(state):
        return []
    return [move for move in legal_moves(state) if move != _DISCARD]


class Solver:
    """Finds solutions. It remembers each position, so a second question costs nothing."""

    def __init__(self) -> None:
        self._lines: dict[State, Line | None] = {}

    @property
    def positions(self) -> int:
        return len(self._lines)

    def solution(self, state: State) -> Line | None:
        """A shortest way to finish, without the call, or None if there is none."""
        return finish(self.search(state))

    def search(self, state: State) -> Generator[None, None, Line | None]:
        """`solution` in slices. The rules let no position come round again."""
        if is_solved(state):
            return ()
        if state not in self._lines:
            lines = []
            for move in _hopeful_moves(state):
                yield
                rest = yield from self.search(decide(state, move).state)
                if rest is not None:
                    lines.append((move, *rest))
            self._lines[state] = min(lines, key=len, default=None)
        return self._lines[state]


def guess_chance(state: State) -> Generator[None, None, Fraction]:
    """Exactly how often the guessing player of docs/guide/rules.md solves it from here."""
    if is_solved(state):
        return Fraction(1)
    rule = RULE_OF.get(state.hand) if state.hand else None
    chances = []
    for move in _hopeful_moves(state):
        yield
        after = decide(state, move).state
        is_aimed = rule and rule.targets(0, move)
        if not is_aimed or filled(after) > filled(state):
            chances.append((yield from guess_chance(after)))
    return sum(chances, Fraction()) / max(1, len(chances))


def _hopeful_moves(state: State) -> list[Move]:
    """`useful_moves`, less the cards that end the turn while two or more slots are unfilled."""
    ends_turn = state.hand in RULE_OF and RULE_OF[state.hand].ends_turn
    if ends_turn and filled(state) < len(state.tableaux[0].cards) - 1:
        return []
    return useful_moves(state)


def filled(state: State) -> int:
    return progress(state.tableaux[0].faces, state.mode)
