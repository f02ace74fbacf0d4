"""Works out the events that a legal move produces."""

from collections.abc import Callable
from typing import Any, cast

from supertrash.game import events as ev
from supertrash.game import moves
from supertrash.game.actions import RULE_OF
from supertrash.game.cards import Card
from supertrash.game.fold import APPLY
from supertrash.game.shuffle import shuffled
from supertrash.game.state import State, clockwise
from supertrash.game.tableau import is_complete


class Outcome:
    """The events of one move, with the state that they lead to."""

    __slots__ = ("events", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[ev.Event] = []

    def add(self, event: ev.Event) -> None:
        self.events.append(event)
        self.state = APPLY[type(event)](self.state, event)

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
    state, card = outcome.state, outcome.held
    if not card.number:
        _play_card(outcome, seat, move)
        return
    outcome.add(ev.Placed(seat, move.slot, card, state.card_at(seat, move.slot)))
    if is_complete(outcome.state.tableaux[seat].faces, state.mode):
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
    if outcome.state.lucky:
        outcome.add(ev.LuckyDraw(seat))
    else:
        _end_turn(outcome, seat, completed=None)


def _call(outcome: Outcome, seat: int, _: moves.Call) -> None:
    outcome.add(ev.Called(seat))
    if outcome.state.winner is None:
        _end_turn(outcome, seat, _next_to_call(outcome.state, seat))


def _restock(outcome: Outcome) -> None:
    state = outcome.state
    if not state.draw:
        outcome.add(ev.Reshuffled(shuffled(state.discard, state.seed, state.reshuffles + 1)))


def _next_to_call(state: State, seat: int) -> int | None:
    """Who has a complete tableau and has yet to call, looking clockwise from `seat` itself."""
    for each in clockwise(seat - 1, len(state.tableaux), state.called):
        if is_complete(state.tableaux[each].faces, state.mode):
            return each
    return None


def _end_turn(outcome: Outcome, seat: int, completed: int | None) -> None:
    """Passes play to the seat that is `completed`, or else to the next one, or ends the game."""
    state = outcome.state
    following = state.next_up
    if state.aside:
        outcome.add(ev.BurnedOut(seat))
        if completed is None and state.burning is not None:
            outcome.add(ev.Skipped(state.burning))
            following = following[1:]
    if completed is not None:
        outcome.add(ev.Completed(completed))
    elif following:
        outcome.add(ev.TurnBegan(following[0]))
    else:
        outcome.add(ev.Ended(state.called[0], state.called, shared=state.is_last_chance))


_DECIDE: dict[type[moves.Move], Callable[[Outcome, int, Any], None]] = {
    moves.Draw: _draw,
    moves.Take: _take,
    moves.Place: _place,
    moves.Discard: _discard,
    moves.Call: _call,
}
"""Any other move is the use of an action card."""
