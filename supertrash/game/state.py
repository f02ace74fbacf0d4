"""The whole truth of a game, as an immutable fold of its events."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from supertrash.game import events as ev
from supertrash.game.cards import Card, Mode
from supertrash.game.rules import RULEBOOK, Rules
from supertrash.game.tableau import Tableau


class State(Struct, frozen=True, gc=False):
    """Piles are top first."""

    mode: Mode
    seed: int
    tableaux: tuple[Tableau, ...]
    draw: tuple[Card, ...]
    discard: tuple[Card, ...]
    to_move: int
    hand: Card | None = None
    must_place: bool = False
    """The held card was taken from the discard pile (rule 9)."""
    barred_slot: int | None = None
    """Where the held card was lifted from, if it was face up there (rule 10)."""
    aside: int = 0
    reshuffles: int = 0
    complete: bool = False
    winner: int | None = None
    rules: Rules = RULEBOOK

    def to_dict(self) -> dict[str, Any]:
        """Everything, hidden cards included, in plain types. Face-down codes start with "?"."""
        return {
            "mode": str(self.mode),
            "to_move": self.to_move,
            "hand": self.hand and str(self.hand),
            "aside": self.aside,
            "tableaux": [
                [
                    str(card) if face else f"?{card}"
                    for card, face in zip(tableau.cards, tableau.faces, strict=True)
                ]
                for tableau in self.tableaux
            ],
            "draw": [str(card) for card in self.draw],
            "discard": [str(card) for card in self.discard],
            "winner": self.winner,
        }


def start(dealt: ev.Dealt) -> State:
    """The state after the deal (rule 3)."""
    deck = dealt.deck
    tableaux = []
    for slots in dealt.slots:
        tableaux.append(Tableau(deck[:slots], (None,) * slots))
        deck = deck[slots:]
    return State(
        dealt.mode, dealt.seed, tuple(tableaux), deck[1:], deck[:1], dealt.first, rules=dealt.rules
    )


def apply(state: State, event: ev.Event) -> State:
    """The state after `event`."""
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


_Tableaux = tuple[Tableau, ...]


def _put(tableaux: _Tableaux, seat: int, slot: int, card: Card, *, face_up: bool) -> _Tableaux:
    changed = list(tableaux)
    changed[seat] = tableaux[seat].put(slot, card, face_up=face_up)
    return tuple(changed)


def _trade(state: State, one: tuple[int, int], other: tuple[int, int]) -> State:
    tableaux = state.tableaux
    for (seat, slot), destination in (one, other), (other, one):
        source = state.tableaux[seat]
        card, face_up = source.cards[slot - 1], source.is_face_up(slot)
        tableaux = _put(tableaux, *destination, card, face_up=face_up)
    return replace(state, tableaux=tableaux)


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
        tableaux=_put(state.tableaux, seat, slot, event.card, face_up=True),
        hand=event.lifted,
        must_place=False,
        barred_slot=slot if state.tableaux[seat].is_face_up(slot) else None,
    )


def _discarded(state: State, event: ev.Discarded | ev.Spent) -> State:
    return replace(state, hand=None, barred_slot=None, discard=(event.card, *state.discard))


def _swapped(state: State, event: ev.Swapped) -> State:
    return _trade(state, (event.seat, event.slot), (event.rival, event.rival_slot))


def _shifted(state: State, event: ev.Shifted) -> State:
    return _trade(state, (event.seat, event.slot), (event.seat, event.home))


def _dived(state: State, event: ev.Dived) -> State:
    return replace(
        state,
        tableaux=_put(state.tableaux, event.seat, event.slot, event.found, face_up=True),
        discard=(*state.discard[: event.depth - 1], event.given, *state.discard[event.depth :]),
    )


def _dumped(state: State, event: ev.Dumped) -> State:
    return replace(
        state,
        tableaux=_put(state.tableaux, event.rival, event.rival_slot, state.draw[0], face_up=False),
        draw=state.draw[1:],
        discard=(event.card, *state.discard),
    )


def _burned_out(state: State, _: ev.BurnedOut) -> State:
    return replace(state, aside=0, discard=(Card.INCINERATOR,) * state.aside + state.discard)


_APPLY: dict[type[ev.Event], Callable[[State, Any], State]] = {
    ev.Reshuffled: _reshuffled,
    ev.Drew: _drew,
    ev.Took: _took,
    ev.Placed: _placed,
    ev.Discarded: _discarded,
    ev.Spent: _discarded,
    ev.Swapped: _swapped,
    ev.Shifted: _shifted,
    ev.Dived: _dived,
    ev.Dumped: _dumped,
    ev.SetAside: lambda state, _: replace(state, hand=None, aside=state.aside + 1),
    ev.BurnedOut: _burned_out,
    ev.Skipped: lambda state, _: state,
    ev.TurnBegan: lambda state, event: replace(state, to_move=event.seat),
    ev.Completed: lambda state, event: replace(state, to_move=event.seat, complete=True),
    ev.Called: lambda state, event: replace(state, winner=event.seat),
}
