"""What a legal move brings about (rules 8, 9, 11 and 13 to 18)."""

from collections.abc import Callable
from typing import Any

from supertrash.game import events as ev
from supertrash.game import moves
from supertrash.game.cards import Card
from supertrash.game.shuffle import shuffled
from supertrash.game.state import State, apply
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
    _DECIDE[type(move)](outcome, state.to_move, move)
    return outcome


def _draw(outcome: Outcome, seat: int, _: moves.Draw) -> None:
    _restock(outcome)
    outcome.add(ev.Drew(seat, outcome.state.draw[0]))


def _take(outcome: Outcome, seat: int, _: moves.Take) -> None:
    outcome.add(ev.Took(seat, outcome.state.discard[0]))


def _place(outcome: Outcome, seat: int, move: moves.Place) -> None:
    lifted = outcome.state.tableaux[seat].cards[move.slot - 1]
    outcome.add(ev.Placed(seat, move.slot, outcome.held, lifted))
    if _is_complete(outcome.state, seat):
        outcome.add(ev.Spent(seat, lifted))
        _end_turn(outcome, seat, completed=seat)


def _discard(outcome: Outcome, seat: int, _: moves.Discard) -> None:
    outcome.add(ev.Discarded(seat, outcome.held))
    _end_turn(outcome, seat, completed=None)


def _recycle(outcome: Outcome, seat: int, move: moves.Recycle) -> None:
    outcome.add(ev.Swapped(seat, move.slot, move.rival, move.rival_slot))
    faces = outcome.state.tableaux[seat].faces
    received = faces[move.slot - 1]
    home = received.number if received else 0
    if 1 <= home <= len(faces) and faces[home - 1] is Card.COMPOST:
        outcome.add(ev.Shifted(seat, move.slot, home))
    _spend_action(outcome, seat, changed=(seat, move.rival))


def _dumpster(outcome: Outcome, seat: int, move: moves.Dumpster) -> None:
    found = outcome.state.discard[move.depth - 1]
    given = outcome.state.tableaux[seat].cards[move.slot - 1]
    outcome.add(ev.Dived(seat, move.depth, move.slot, found, given))
    _spend_action(outcome, seat, changed=(seat,))


def _landfill(outcome: Outcome, seat: int, move: moves.Landfill) -> None:
    _restock(outcome)
    card = outcome.state.tableaux[move.rival].cards[move.rival_slot - 1]
    outcome.add(ev.Dumped(seat, move.rival, move.rival_slot, card))
    _spend_action(outcome, seat, changed=())


def _restock(outcome: Outcome) -> None:
    state = outcome.state
    if not state.draw:
        outcome.add(ev.Reshuffled(shuffled(state.discard, state.seed, state.reshuffles + 1)))


def _is_complete(state: State, seat: int) -> bool:
    return is_complete(state.tableaux[seat].faces, state.mode)


def _spend_action(outcome: Outcome, seat: int, changed: tuple[int, ...]) -> None:
    """Ends a turn on an action card. Of the `changed` seats, the first that is complete calls."""
    outcome.add(ev.Spent(seat, outcome.held))
    completed = next((each for each in changed if _is_complete(outcome.state, each)), None)
    _end_turn(outcome, seat, completed)


def _end_turn(outcome: Outcome, seat: int, completed: int | None) -> None:
    seats, burning = len(outcome.state.tableaux), outcome.state.aside
    if burning:
        outcome.add(ev.BurnedOut(seat))
    if completed is not None:
        outcome.add(ev.Completed(completed))
        return
    following = outcome.state.rules.next_seat(seat, seats)
    if burning:
        outcome.add(ev.Skipped(following))
        following = outcome.state.rules.next_seat(following, seats)
    outcome.add(ev.TurnBegan(following))


_DECIDE: dict[type[moves.Move], Callable[[Outcome, int, Any], None]] = {
    moves.Draw: _draw,
    moves.Take: _take,
    moves.Place: _place,
    moves.Discard: _discard,
    moves.Recycle: _recycle,
    moves.Dumpster: _dumpster,
    moves.Landfill: _landfill,
    moves.Incinerate: lambda outcome, seat, _: outcome.add(ev.SetAside(seat)),
    moves.Call: lambda outcome, seat, _: outcome.add(ev.Called(seat)),
}
