"""Applies events to a state. A game's state is the fold of its log."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, get_args

from msgspec.structs import replace

from supertrash.game import events as ev
from supertrash.game.actions import ActionEvent
from supertrash.game.actions.base import CardEvent
from supertrash.game.cards import Card
from supertrash.game.rules import Ending
from supertrash.game.state import State, clockwise
from supertrash.game.tableau import Tableau


def start(dealt: ev.Dealt) -> State:
    """The state after the deal. A public log has no deck, so there every card is Trash."""
    deck = dealt.deck or (Card.TRASH,) * len(dealt.rules.deck(dealt.mode))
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
        turn_of=dealt.first,
        turns_taken=(0,) * len(tableaux),
        lucky=dealt.rules.lucky_draws(dealt.first),
    )


def apply(state: State, event: ev.Event) -> State:
    """The state after `event`."""
    return APPLY[type(event)](state, event)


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
        lucky=0,
        barred_slot=slot if state.tableaux[seat].is_face_up(slot) else None,
    )


def _discarded(state: State, event: ev.Discarded | ev.Spent) -> State:
    return replace(state, hand=None, barred_slot=None, discard=(event.card, *state.discard))


def _turn_began(state: State, event: ev.TurnBegan) -> State:
    taken = list(state.turns_taken)
    taken[state.turn_of] += 1
    return replace(
        state,
        to_move=event.seat,
        turn_of=event.seat,
        turns_taken=tuple(taken),
        lucky=state.rules.lucky_draws(event.seat),
        last_turns=state.last_turns[1:],
    )


def _completed(state: State, event: ev.Completed) -> State:
    return replace(state, to_move=event.seat, complete=True, lucky=0)


def _called(state: State, event: ev.Called) -> State:
    called, ending = (*state.called, event.seat), state.rules.ending
    if ending is Ending.FIRST:
        return replace(state, called=called, winner=event.seat)
    owed = state.last_turns
    if ending is Ending.LAST_CHANCE and not state.called:
        owed = clockwise(state.turn_of, len(state.tableaux), ())
    owed = tuple([seat for seat in owed if seat != event.seat])
    return replace(state, called=called, complete=False, last_turns=owed)


def _ended(state: State, event: ev.Ended) -> State:
    return replace(state, to_move=event.seat, complete=True, lucky=0, winner=event.seat)


def _card_event(state: State, event: CardEvent) -> State:
    return event.apply(state)


APPLY: dict[type[ev.Event], Callable[[State, Any], State]] = {
    ev.Reshuffled: _reshuffled,
    ev.Drew: _drew,
    ev.Took: _took,
    ev.Placed: _placed,
    ev.Discarded: _discarded,
    ev.Spent: _discarded,
    ev.Skipped: lambda state, _: state,
    ev.LuckyDraw: lambda state, _: replace(state, lucky=state.lucky - 1),
    ev.TurnBegan: _turn_began,
    ev.Completed: _completed,
    ev.Called: _called,
    ev.Ended: _ended,
    **dict.fromkeys(get_args(ActionEvent), _card_event),
}
