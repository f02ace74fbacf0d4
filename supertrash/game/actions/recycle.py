"""Recycle swaps one of the player's cards with one of a rival's."""

from functools import lru_cache

from supertrash.game.actions.base import (
    CardEvent,
    CardRule,
    Traded,
    rival_spots,
    why_not_rival_spot,
)
from supertrash.game.basic_moves import Move
from supertrash.game.cards import Card
from supertrash.game.state import Spot, State
from supertrash.game.tableau import Faces
from supertrash.words import Message, refusals


class Recycle(Move, frozen=True):
    slot: int
    rival: int
    rival_slot: int


class Swapped(CardEvent, frozen=True, tag="swapped"):
    """A Recycle traded two cards, each keeping its facing."""

    slot: int
    rival: int
    rival_slot: int

    def apply(self, state: State) -> State:
        return state.traded(*self.slot_changes()[0])

    def move(self) -> Recycle:
        return Recycle(self.slot, self.rival, self.rival_slot)

    def slot_changes(self) -> tuple[Traded]:
        return (Traded(Spot(self.seat, self.slot), Spot(self.rival, self.rival_slot)),)


class Shifted(CardEvent, frozen=True, tag="shifted"):
    """The number that a Recycle brought to `slot` traded places with the Compost in `home`."""

    slot: int
    home: int

    def apply(self, state: State) -> State:
        return state.traded(*self.slot_changes()[0])

    def move(self) -> None:
        return None

    def slot_changes(self) -> tuple[Traded]:
        return (Traded(Spot(self.seat, self.slot), Spot(self.seat, self.home)),)


class RecycleRule(CardRule[Recycle]):
    hurts = True

    def uses(self, state: State) -> tuple[Recycle, ...]:
        return _swaps(len(state.tableaux[state.to_move].cards), rival_spots(state))

    def events(self, state: State, move: Recycle) -> list[CardEvent]:
        seat, own = state.to_move, state.tableaux[state.to_move].faces
        swapped = Swapped(seat, move.slot, move.rival, move.rival_slot)
        received = state.tableaux[move.rival].faces[move.rival_slot - 1]
        if received and shifts_compost(own, move.slot, received):
            return [swapped, Shifted(seat, move.slot, received.number)]
        return [swapped]

    def why_not(self, state: State, move: Recycle) -> Message:
        if (move.rival, move.rival_slot) in rival_spots(state):
            return refusals.NO_SUCH_SLOT.format(slot=move.slot)
        return why_not_rival_spot(state, move.rival, move.rival_slot)

    def targets(self, seat: int, move: Recycle) -> tuple[Spot, ...]:
        return Spot(seat, move.slot), Spot(move.rival, move.rival_slot)


def shifts_compost(own: Faces, slot: int, received: Card) -> bool:
    """Whether a face-up card received in `slot` trades places with a Compost in its own slot."""
    home = received.number
    return home != slot and 1 <= home <= len(own) and own[home - 1] is Card.COMPOST


@lru_cache(maxsize=16)
def _swaps(slots: int, theirs: tuple[Spot, ...]) -> tuple[Recycle, ...]:
    """There can be 400, so they are made once."""
    return tuple(Recycle(slot, *spot) for slot in range(1, slots + 1) for spot in theirs)


RULE = RecycleRule(Card.RECYCLE, Recycle)
