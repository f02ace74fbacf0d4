"""Dumpster trades one of the player's cards for a number near the top of the bin."""

from msgspec.structs import replace

from supertrash.game.actions.base import CardEvent, CardRule, Shown
from supertrash.game.basic_moves import Move
from supertrash.game.cards import Card
from supertrash.game.state import Spot, State
from supertrash.words import Message, refusals


class Dumpster(Move, frozen=True):
    depth: int
    slot: int


class Dived(CardEvent, frozen=True, tag="dived"):
    """A Dumpster traded `found`, at `depth` in the discard pile, for `given`, in `slot`."""

    depth: int
    slot: int
    found: Card
    given: Card

    def apply(self, state: State) -> State:
        return replace(
            state,
            tableaux=state.tableaux_with(self.seat, self.slot, self.found, face_up=True),
            discard=(*state.discard[: self.depth - 1], self.given, *state.discard[self.depth :]),
        )

    def move(self) -> Dumpster:
        return Dumpster(self.depth, self.slot)

    def slot_changes(self) -> tuple[Shown]:
        return (Shown(Spot(self.seat, self.slot), self.given),)


class DumpsterRule(CardRule[Dumpster]):
    reach = 5

    def uses(self, state: State) -> list[Dumpster]:
        slots = range(1, len(state.tableaux[state.to_move].cards) + 1)
        return [
            Dumpster(depth, slot)
            for depth, found in enumerate(state.discard[: self.reach], 1)
            if found.number
            for slot in slots
        ]

    def events(self, state: State, move: Dumpster) -> list[Dived]:
        seat, found = state.to_move, state.discard[move.depth - 1]
        return [Dived(seat, move.depth, move.slot, found, state.card_at(seat, move.slot))]

    def why_not(self, state: State, move: Dumpster) -> Message:
        if not 1 <= move.depth <= min(self.reach, len(state.discard)):
            return refusals.TOO_DEEP
        if not state.discard[move.depth - 1].number:
            return refusals.NUMBERS_ONLY
        return refusals.NO_SUCH_SLOT.format(slot=move.slot)

    def targets(self, seat: int, move: Dumpster) -> tuple[Spot, ...]:
        return (Spot(seat, move.slot),)

    def depth(self, move: Dumpster) -> int:
        return move.depth


RULE = DumpsterRule(Card.DUMPSTER, Dumpster)
