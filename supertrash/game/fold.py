"""How a log of events adds up to a state."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from supertrash.game import events as ev
from supertrash.game.actions.base import CardEvent
from supertrash.game.state import State
from supertrash.game.tableau import Tableau


def start(dealt: ev.Dealt) -> State:
    """The state after the deal (rule 3)."""
    deck = dealt.deck
    tableaux = []
    for slots in dealt.slots:
        tableaux.append(Tableau(deck[:slots], (None,) * slots))
        deck = deck[slots:]
    return State(
        mode=dealt.mode,
        rules=dealt.rules,
        seed=dealt.seed,
        tableaux=tuple(tableaux),
        discard=deck[:1],
        draw=deck[1:],
        to_move=dealt.first,
    )


def apply(state: State, event: ev.Event) -> State:
    """The state after `event`."""
    if isinstance(event, CardEvent):
        return event.apply(state)
    return _APPLY[type(event)](state, event)


def fold(events: Iterable[ev.Event]) -> Iterator[tuple[ev.Event, State]]:
    """Each event of a log, with the state after it."""
    log = iter(events)
    dealt = next(log, None)
    if not isinstance(dealt, ev.Dealt):
        raise ValueError("a game's events must begin with its deal")
    state = start(dealt)
    yield dealt, state
    for event in log:
        state = apply(state, event)
        yield event, state


def _reshuffled(state: State, event: ev.Reshuffled) -> State:
    return replace(state, draw=event.order, discard=(), reshuffles=state.reshuffles + 1)


def _drew(state: State, event: ev.Drew) -> State:
    return replace(state, hand=event.card, draw=state.draw[1:])


def _took(state: State, event: ev.Took) -> State:
    return replace(state, hand=event.card, discard=state.discard[1:], must_place=True)


def _placed(state: State, event: ev.Placed) -> State:
    seat, slot = event.seat, event.slot
    return replace(
        state,
        tableaux=state.tableaux_with(seat, slot, event.card, face_up=True),
        hand=event.lifted,
        must_place=False,
        barred_slot=slot if state.tableaux[seat].is_face_up(slot) else None,
    )


def _discarded(state: State, event: ev.Discarded | ev.Spent) -> State:
    return replace(state, hand=None, barred_slot=None, discard=(event.card, *state.discard))


_APPLY: dict[type[ev.Event], Callable[[State, Any], State]] = {
    ev.Reshuffled: _reshuffled,
    ev.Drew: _drew,
    ev.Took: _took,
    ev.Placed: _placed,
    ev.Discarded: _discarded,
    ev.Spent: _discarded,
    ev.Skipped: lambda state, _: state,
    ev.TurnBegan: lambda state, event: replace(state, to_move=event.seat),
    ev.Completed: lambda state, event: replace(state, to_move=event.seat, complete=True),
    ev.Called: lambda state, event: replace(state, winner=event.seat),
}
