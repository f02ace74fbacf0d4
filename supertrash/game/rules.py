"""The rules that a game is dealt under, and who has won."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from supertrash.game.basic_events import Called, Ended, Fact
from supertrash.game.cards import ACTIONS, MAX_SLOTS, NUMBERS, Card, Mode

ACTION_COPIES = 4
NUMBER_COPIES = 2
TRASH_COPIES = 8
MIN_NUMBERS = 5
MAX_LUCKY = 2


class Ending(StrEnum):
    FIRST = "first"
    LAST_CHANCE = "last-chance"
    EVERYONE = "everyone"


class Rules(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """Stored in the deal, which checks them. The defaults are the rulebook's, and never change."""

    without: tuple[Card, ...] = ()
    """Action cards that are left out of the deck."""
    numbers: int = MAX_SLOTS
    """The highest number in the deck, and the most slots that a seat may have."""
    lucky: tuple[int, ...] = ()
    """Each seat's lucky draws in a turn. Empty if nobody has any."""
    ending: Ending = Ending.FIRST

    def deck(self, mode: Mode) -> tuple[Card, ...]:
        """Every card that `mode` is played with."""
        numbers = tuple([card for card in NUMBERS if card.number <= self.numbers])
        trash = (Card.TRASH,) * TRASH_COPIES
        return numbers * NUMBER_COPIES + trash + self.actions(mode) * ACTION_COPIES

    def actions(self, mode: Mode) -> tuple[Card, ...]:
        """The kinds of action card in that deck."""
        if mode is Mode.LEARNER:
            return ()
        return tuple([card for card in ACTIONS if card not in self.without])

    def lucky_draws(self, seat: int) -> int:
        return self.lucky[seat] if self.lucky else 0


RULEBOOK = Rules()


class Result(NamedTuple):
    winner: int
    """The first to call: the seat that a match counts."""
    credited: tuple[int, ...]
    """The seats that the scoreboard credits with a win."""
    places: tuple[tuple[int, ...], ...]
    """The seats on each step of the podium, from the top. One that never called has no place."""


def result_of(events: Sequence[Fact]) -> Result | None:
    """How a game ended, or None if it goes on. The events of its latest move are enough."""
    match events[-1] if events else None:
        case Called(seat):  # Under any ending but the first, another event follows a call.
            return Result(seat, (seat,), ((seat,),))
        case Ended(seat, called, shared=True):
            return Result(seat, called, (called,))
        case Ended(seat, called):
            return Result(seat, (seat,), tuple([(each,) for each in called]))
    return None
