"""What the module of an action card must provide, and helpers for cards that aim at a rival."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar, Generic, NamedTuple, TypeVar

from supertrash.game.basic_events import Fact, Placed
from supertrash.game.basic_moves import Move
from supertrash.game.cards import Card
from supertrash.game.state import Spot, State
from supertrash.words import Message, refusals


class Shown(NamedTuple):
    """The card in `spot` left it for all to see."""

    spot: Spot
    card: Card


class Refilled(NamedTuple):
    """The top of the draw pile went into `spot`, face down."""

    spot: Spot


class Traded(NamedTuple):
    """Two cards changed places, each keeping its facing."""

    one: Spot
    other: Spot


SlotChange = Shown | Refilled | Traded


class CardEvent(Fact, frozen=True):
    """An event of an action card. Its tag and field names are stored, so they never change."""

    seat: int

    @abstractmethod
    def apply(self, state: State) -> State:
        """The state after this event."""

    @abstractmethod
    def move(self) -> Move | None:
        """The move that this event records, or None if it only follows from one."""

    @abstractmethod
    def slot_changes(self) -> tuple[SlotChange, ...]:
        """What it does to slots, in order. Undo and the deck check use it to track hidden cards."""


_Use = TypeVar("_Use", bound=Move)


class CardRule(ABC, Generic[_Use]):
    """The rule of one action card. Discarding it unused is always allowed, and is not its job."""

    ends_turn: ClassVar[bool] = True
    """Whether using it discards it and ends the turn."""
    needs_draw_pile: ClassVar[bool] = False
    """Whether an empty draw pile must be reshuffled before its events."""
    hurts: ClassVar[bool] = False
    """Whether it can set another player back. The gentle tables leave such cards out."""
    reach: ClassVar[int] = 0
    """How many cards of the discard pile it chooses among. The table fans them out."""

    def __init__(self, card: Card, move: type[_Use]) -> None:
        self.card = card
        self.move = move

    @abstractmethod
    def uses(self, state: State) -> Sequence[_Use]:
        """The legal ways for the seat to move to use this card, which it holds."""

    @abstractmethod
    def events(self, state: State, move: _Use) -> Sequence[CardEvent | Placed]:
        """What one of those moves brings about, short of ending the turn."""

    @abstractmethod
    def why_not(self, state: State, move: _Use) -> Message:
        """Why `move` is not one of them. Every hidden card in `state` is Trash."""

    @abstractmethod
    def targets(self, seat: int, move: _Use) -> tuple[Spot, ...]:
        """The slots that `seat` aims `move` at, with any of its own first."""

    def depth(self, move: _Use) -> int:
        """Which card of the discard pile `move` chooses, from 1 at the top, or 0 for none."""
        return 0


def rival_spots(state: State) -> tuple[Spot, ...]:
    """Every slot that the seat to move may choose. A seat that has called is safe."""
    sizes = tuple([len(tableau.cards) for tableau in state.tableaux])
    return _spots((state.to_move, *state.called), sizes)


@lru_cache(maxsize=16)
def _spots(safe: tuple[int, ...], sizes: tuple[int, ...]) -> tuple[Spot, ...]:
    return tuple(
        Spot(rival, slot)
        for rival, size in enumerate(sizes)
        if rival not in safe
        for slot in range(1, size + 1)
    )


def why_not_rival_spot(state: State, rival: int, slot: int) -> Message:
    """Why this is not one of the `rival_spots`."""
    if rival == state.to_move:
        return refusals.NOT_YOURSELF
    if rival in state.called:
        return refusals.HAS_FINISHED
    if not 0 <= rival < len(state.tableaux):
        return refusals.NO_SUCH_SEAT.format(seat=rival)
    return refusals.NO_SUCH_SLOT.format(slot=slot)
