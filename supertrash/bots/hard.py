"""Hard: plays each move forward to the next unseen card, and judges where that leaves it."""

from collections.abc import Generator, Sequence

from supertrash.bots.counting import Count, Route
from supertrash.bots.effects import targets
from supertrash.bots.evaluation import Judge
from supertrash.bots.helpful import helpful_moves, is_idle_swap, sensible_move
from supertrash.game.cards import ACTIONS, Card, Mode
from supertrash.game.decide import decide
from supertrash.game.events import Drew, LuckyDraw
from supertrash.game.moves import Draw, Move, Place
from supertrash.game.state import State
from supertrash.game.view import View, imagined, view_of

_BRANCHING_DEPTH = 3
"""Further into a chain than this, only Medium's move is followed. That bounds the work."""
_LONG_GAME = 300
"""In turns, all seats together."""
_PATIENCE = 40
"""After this many events with no draw, only gains are taken, so cards cannot circle for ever."""


def hard_move(view: View) -> Generator[None, None, Move]:
    """Yields after each position that it judges."""
    moves = helpful_moves(view) if _is_stalling(view) else _candidates(view)
    if len(moves) == 1:
        return moves[0]
    judge, state = Judge(view), imagined(view)
    if view.hand is Card.COMPOST:
        moves = _scarcest_first(moves, view, judge.best_route(view))
    chances = []
    for move in moves:
        chances.append((yield from _chance_after(judge, state, move, depth=1)))
    return moves[chances.index(max(chances))]


def _candidates(view: View) -> Sequence[Move]:
    """The moves to search: the helpful ones, and in advanced also those that may pay later."""
    hand, own = view.hand, view.tableaux[view.to_move]
    if view.mode is not Mode.ADVANCED or _is_hurrying(view) or _changes_no_own_slot(view):
        return helpful_moves(view)
    if hand and 1 <= hand.number <= len(own) and own[hand.number - 1] is None:
        return helpful_moves(view)  # A free look at a new card is never turned down.
    return [move for move in view.legal_moves if not is_idle_swap(view, move)]


def _is_hurrying(view: View) -> bool:
    """Whether to stop keeping cards from others: someone has called, or the game is long."""
    return bool(view.called) or sum(view.turns_taken) > _LONG_GAME


def _changes_no_own_slot(view: View) -> bool:
    """Whether the held card is an action card that cannot be aimed at the player's own cards."""
    return view.hand in ACTIONS and not any(
        spot.seat == view.to_move for move in view.legal_moves for spot in targets(view, move)
    )


def _scarcest_first(moves: Sequence[Move], view: View, route: Route) -> list[Move]:
    """Sorts a Compost's moves so that a tie goes to the slot that is hardest to fill."""
    count = Count(view)
    return sorted(
        moves,
        key=lambda move: -count.gone(1 << (move.slot - 1), route) if isinstance(move, Place) else 1,
    )


def _is_stalling(view: View) -> bool:
    recent = view.history[-_PATIENCE:]
    return len(recent) == _PATIENCE and not any(isinstance(event, Drew) for event in recent)


def _chance_after(
    judge: Judge, state: State, move: Move, depth: int
) -> Generator[None, None, float]:
    """The chance of winning after `move` and the best moves that follow, up to an unseen card."""
    yield
    if isinstance(move, Draw):
        return judge.chance(view_of(state), may_take=False)
    turns_up = isinstance(move, Place) and not state.tableaux[state.to_move].is_face_up(move.slot)
    outcome = decide(state, move)
    state, view = outcome.state, view_of(outcome.state)
    is_lucky = isinstance(outcome.events[-1], LuckyDraw)  # Taking the card back would waste it.
    if turns_up or view.hand is None:
        return judge.chance(view, may_take=not (turns_up or is_lucky))
    best = 0.0
    for reply in _candidates(view) if depth < _BRANCHING_DEPTH else [sensible_move(view)]:
        best = max(best, (yield from _chance_after(judge, state, reply, depth + 1)))
    return best
