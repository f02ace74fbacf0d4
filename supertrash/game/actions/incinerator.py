"""Incinerator is set aside for another draw, and burns the next seat's turn."""

from msgspec.structs import replace

from supertrash.game.actions.base import CardEvent, CardRule
from supertrash.game.basic_moves import Move
from supertrash.game.cards import Card
from supertrash.game.state import Spot, State
from supertrash.words import Message


class Incinerate(Move, frozen=True):
    pass


class SetAside(CardEvent, frozen=True, tag="set_aside"):
    """The held Incinerator was set aside."""

    def apply(self, state: State) -> State:
        return replace(state, hand=None, barred_slot=None, lucky=0, aside=state.aside + 1)

    def move(self) -> Incinerate:
        return Incinerate()

    def slot_changes(self) -> tuple[()]:
        return ()


class BurnedOut(CardEvent, frozen=True, tag="burned_out"):
    """At the end of the turn, the Incinerators that were set aside were discarded."""

    def apply(self, state: State) -> State:
        return replace(state, aside=0, discard=state.aside_cards + state.discard)

    def move(self) -> None:
        return None

    def slot_changes(self) -> tuple[()]:
        return ()


class IncineratorRule(CardRule[Incinerate]):
    ends_turn = False
    hurts = True

    def uses(self, state: State) -> list[Incinerate]:
        return [Incinerate()]

    def events(self, state: State, move: Incinerate) -> list[SetAside]:
        return [SetAside(state.to_move)]

    def why_not(self, state: State, move: Incinerate) -> Message:
        raise AssertionError("a held Incinerator can always be set aside")

    def targets(self, seat: int, move: Incinerate) -> tuple[Spot, ...]:
        return ()


RULE = IncineratorRule(Card.INCINERATOR, Incinerate)
