"""Checks a log against its own shuffles, for players who suspect that the computer cheats."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import assert_never

from supertrash.game import events as ev
from supertrash.game.actions.base import Refilled, Shown, Traded
from supertrash.game.cards import Card
from supertrash.game.fold import fold


@dataclass(frozen=True)
class Shuffle:
    cards: tuple[Card, ...]
    """The draw pile as this shuffle left it, top first."""
    taken_by: tuple[int, ...]
    """The seat that received each card to leave that pile, in order."""
    verified: bool
    """Whether every card that has been seen since was the one that this shuffle put there."""


@dataclass
class _Audit:
    """Collects what the log shows of one shuffle, to make a `Shuffle` from."""

    cards: tuple[Card, ...]
    taken_by: list[int] = field(default_factory=list)
    verified: bool = True

    def give(self, seat: int) -> "_Expected":
        due = len(self.taken_by)
        self.taken_by.append(seat)
        return _Expected(self, self.cards[due] if due < len(self.cards) else None)


@dataclass(frozen=True)
class _Expected:
    """What an unseen card must be, according to its shuffle."""

    audit: _Audit
    card: Card | None

    def check(self, seen: Card) -> None:
        self.audit.verified &= seen is self.card


def draw_order(events: Sequence[ev.Event]) -> tuple[Shuffle, ...]:
    """The deal, then each reshuffle.

    A card that went face down into a tableau, at the deal or as a refill, is followed through
    any swaps and checked when it is turned over.
    """
    _, dealt = next(fold(events))
    audits = [_Audit(dealt.draw)]
    unseen: dict[tuple[int, int], _Expected | None] = {
        (seat, slot): _Expected(audits[0], card)
        for seat, tableau in enumerate(dealt.tableaux)
        for slot, card in enumerate(tableau.cards, 1)
    }

    for event in events:
        if isinstance(event, ev.Reshuffled):
            audits.append(_Audit(event.order))
        elif isinstance(event, ev.Drew):
            audits[-1].give(event.seat).check(event.card)
        for change in ev.slot_changes(event):
            match change:
                case Shown(spot, card):
                    if expected := unseen[spot]:
                        expected.check(card)
                    unseen[spot] = None
                case Refilled(spot):
                    unseen[spot] = audits[-1].give(spot.seat)
                case Traded(one, other):
                    unseen[one], unseen[other] = unseen[other], unseen[one]
                case _:
                    assert_never(change)
    return tuple(Shuffle(each.cards, tuple(each.taken_by), each.verified) for each in audits)
