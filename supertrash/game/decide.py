"""What a legal move brings about (rules 8, 9, 11, 16 and 18)."""

from collections.abc import Callable
from typing import Any, cast

from supertrash.game import events as ev
from supertrash.game import moves
from supertrash.game.actions import RULE_OF
from supertrash.game.cards import Card
from supertrash.game.fold import apply
from supertrash.game.shuffle import shuffled
from supertrash.game.state import State
from supertrash.game.tableau import is_complete


class Outcome:
    """The events of one move, with the state that they lead to."""

    __slots__ = ("events", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[ev.Event] = []

    def add(self, event: ev.Event) -> None:
        self.events.append(event)
        self.state = apply(self.state, event)

    @property
    def held(self) -> Card:
        assert self.state.hand is not None
        return self.state.hand


def decide(state: State, move: moves.Move) -> Outcome:
    """The outcome of `move`, which must be one of `legal_moves(state)`."""
    outcome = Outcome(state)
    _DECIDE.get(type(move), _play_card)(outcome, state.to_move, move)
    return outcome


def _draw(outcome: Outcome, seat: int, _: moves.Draw) -> None:
    _restock(outcome)
    outcome.add(ev.Drew(seat, outcome.state.draw[0]))


def _take(outcome: Outcome, seat: int, _: moves.Take) -> None:
    outcome.add(ev.Took(seat, outcome.state.discard[0]))


def _place(outcome: Outcome, seat: int, move: moves.Place) -> None:
    card = outcome.held
    if not card.number:
        _play_card(outcome, seat, move)
        return
    outcome.add(ev.Placed(seat, move.slot, card, outcome.state.card_at(seat, move.slot)))
    if _is_complete(outcome.state, seat):
        outcome.add(ev.Spent(seat, outcome.held))
        _end_turn(outcome, seat, completed=seat)


def _play_card(outcome: Outcome, seat: int, move: moves.Move) -> None:
    """Uses the held action card."""
    rule = RULE_OF[outcome.held]
    if rule.needs_draw_pile:
        _restock(outcome)
    for event in rule.events(outcome.state, move):
        outcome.add(cast("ev.Event", event))
    completed = _next_to_call(outcome.state, seat)
    if rule.ends_turn or completed is not None:
        if outcome.state.hand is not None:
            outcome.add(ev.Spent(seat, outcome.held))
        _end_turn(outcome, seat, completed)


def _discard(outcome: Outcome, seat: int, _: moves.Discard) -> None:
    outcome.add(ev.Discarded(seat, outcome.held))
    _end_turn(outcome, seat, completed=None)


def _call(outcome: Outcome, seat: int, _: moves.Call) -> None:
    outcome.add(ev.Called(seat))


def _restock(outcome: Outcome) -> None:
    state = outcome.state
    if not state.draw:
        outcome.add(ev.Reshuffled(shuffled(state.discard, state.seed, state.reshuffles + 1)))


def _is_complete(state: State, seat: int) -> bool:
    return is_complete(state.tableaux[seat].faces, state.mode)


def _next_to_call(state: State, seat: int) -> int | None:
    """The first seat with a complete tableau, looking clockwise from `seat` itself."""
    seats = len(state.tableaux)
    for each in range(seat, seat + seats):
        if _is_complete(state, each % seats):
            return each % seats
    return None


def _end_turn(outcome: Outcome, seat: int, completed: int | None) -> None:
    state = outcome.state
    if state.aside:
        outcome.add(ev.BurnedOut(seat))
    if completed is not None:
        outcome.add(ev.Completed(completed))
        return
    following = state.rules.next_seat(seat, len(state.tableaux))
    if state.aside:
        outcome.add(ev.Skipped(following))
        following = state.rules.next_seat(following, len(state.tableaux))
    outcome.add(ev.TurnBegan(following))


_DECIDE: dict[type[moves.Move], Callable[[Outcome, int, Any], None]] = {
    moves.Draw: _draw,
    moves.Take: _take,
    moves.Place: _place,
    moves.Discard: _discard,
    moves.Call: _call,
}
"""Any other move is the use of an action card."""
