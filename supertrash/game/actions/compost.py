"""Compost is placed like a number, but in any slot. `tableau` counts it as wild."""

from supertrash.game.actions.base import CardRule
from supertrash.game.basic_events import Placed
from supertrash.game.basic_moves import Place
from supertrash.game.cards import Card
from supertrash.game.state import Spot, State
from supertrash.words import Message, refusals


class CompostRule(CardRule[Place]):
    ends_turn = False

    def uses(self, state: State) -> list[Place]:
        return [
            Place(slot)
            for slot, face in enumerate(state.tableaux[state.to_move].faces, 1)
            if face is not self.card and slot != state.barred_slot
        ]

    def events(self, state: State, move: Place) -> list[Placed]:
        seat = state.to_move
        return [Placed(seat, move.slot, self.card, state.card_at(seat, move.slot))]

    def why_not(self, state: State, move: Place) -> Message:
        if not 1 <= move.slot <= len(state.tableaux[state.to_move].cards):
            return refusals.NO_SUCH_SLOT.format(slot=move.slot)
        if move.slot == state.barred_slot:
            return refusals.JUST_LIFTED
        return refusals.COMPOST_ON_COMPOST

    def targets(self, seat: int, move: Place) -> tuple[Spot, ...]:
        return (Spot(seat, move.slot),)


RULE = CompostRule(Card.COMPOST, Place)
