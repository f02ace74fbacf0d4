"""Landfill sends a rival's card to the discard pile, and the draw pile replaces it."""

from msgspec.structs import replace

from supertrash.game.actions.base import (
    CardEvent,
    CardRule,
    Refilled,
    Shown,
    rival_spots,
    why_not_rival_spot,
)
from supertrash.game.basic_moves import Move
from supertrash.game.cards import Card
from supertrash.game.state import Spot, State
from supertrash.words import Message


class Landfill(Move, frozen=True):
    rival: int
    rival_slot: int


class Dumped(CardEvent, frozen=True, tag="dumped"):
    """A Landfill discarded a rival's `card`, and the top of the draw pile took its slot."""

    rival: int
    rival_slot: int
    card: Card

    def apply(self, state: State) -> State:
        return replace(
            state,
            tableaux=state.tableaux_with(self.rival, self.rival_slot, state.draw[0], face_up=False),
            draw=state.draw[1:],
            discard=(self.card, *state.discard),
        )

    def move(self) -> Landfill:
        return Landfill(self.rival, self.rival_slot)

    def slot_changes(self) -> tuple[Shown, Refilled]:
        spot = Spot(self.rival, self.rival_slot)
        return Shown(spot, self.card), Refilled(spot)


class LandfillRule(CardRule[Landfill]):
    needs_draw_pile = True
    hurts = True

    def uses(self, state: State) -> list[Landfill]:
        return [Landfill(*spot) for spot in rival_spots(state)]

    def events(self, state: State, move: Landfill) -> list[Dumped]:
        card = state.card_at(move.rival, move.rival_slot)
        return [Dumped(state.to_move, move.rival, move.rival_slot, card)]

    def why_not(self, state: State, move: Landfill) -> Message:
        return why_not_rival_spot(state, move.rival, move.rival_slot)

    def targets(self, seat: int, move: Landfill) -> tuple[Spot, ...]:
        return (Spot(move.rival, move.rival_slot),)


RULE = LandfillRule(Card.LANDFILL, Landfill)
