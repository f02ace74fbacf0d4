"""The rules that a game is dealt under: its deck, who plays next, and who has won."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from supertrash.game.basic_events import Called, Fact
from supertrash.game.cards import NUMBERS, RULEBOOK_ACTIONS, Card, Mode

ACTION_COPIES = 4


class Rules(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """Stored in the deal. The defaults are the rulebook's game, and never change."""

    extra: tuple[Card, ...] = ()
    """Action cards that the rulebook does not have."""

    def deck(self, mode: Mode) -> tuple[Card, ...]:
        """Every card that `mode` is played with (rules 1 and 2)."""
        return NUMBERS * 2 + (Card.TRASH,) * 8 + self.actions(mode) * ACTION_COPIES

    def actions(self, mode: Mode) -> tuple[Card, ...]:
        """The kinds of action card in that deck."""
        return () if mode is Mode.LEARNER else RULEBOOK_ACTIONS + self.extra

    def next_seat(self, seat: int, seats: int) -> int:
        """Who plays after `seat`."""
        return (seat + 1) % seats


RULEBOOK = Rules()


class Result(NamedTuple):
    winner: int
    """The seat that a match counts."""
    credited: tuple[int, ...]
    """The seats that the scoreboard credits with a win."""


def result_of(events: Sequence[Fact]) -> Result | None:
    """How a game ended, or None if it goes on. The events of its latest move are enough."""
    last = events[-1] if events else None
    return Result(last.seat, (last.seat,)) if isinstance(last, Called) else None
