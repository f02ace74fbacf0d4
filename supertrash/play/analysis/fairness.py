"""Checks a log against its own shuffles, for players who suspect that the computer cheats."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from supertrash.game import events as ev
from supertrash.game.cards import Card
from supertrash.game.state import fold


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
    """A `Shuffle` in the making."""

    cards: tuple[Card, ...]
    taken_by: list[int] = field(default_factory=list)
    verified: bool = True

    def give(self, seat: int) -> "_Promise":
        due = len(self.taken_by)
        self.taken_by.append(seat)
        return _Promise(self, self.cards[due] if due < len(self.cards) else None)


@dataclass(frozen=True)
class _Promise:
    """What a card that nobody has seen yet must be, if its shuffle was kept to."""

    audit: _Audit
    card: Card | None

    def check(self, seen: Card) -> None:
        self.audit.verified &= seen is self.card


def draw_order(events: Sequence[ev.Event]) -> tuple[Shuffle, ...]:
    """The deal, then each reshuffle.

    A card that went face down into a tableau, at the deal or by a Landfill, is followed through
    any swaps and checked when it is turned over.
    """
    _, dealt = next(fold(events))
    audits = [_Audit(dealt.draw)]
    unseen: dict[tuple[int, int], _Promise | None] = {
        (seat, slot): _Promise(audits[0], card)
        for seat, tableau in enumerate(dealt.tableaux)
        for slot, card in enumerate(tableau.cards, 1)
    }

    def turn_over(seat: int, slot: int, seen: Card) -> None:
        if promise := unseen[seat, slot]:
            promise.check(seen)
        unseen[seat, slot] = None

    for event in events:
        match event:
            case ev.Reshuffled():
                audits.append(_Audit(event.order))
            case ev.Drew():
                audits[-1].give(event.seat).check(event.card)
            case ev.Placed():
                turn_over(event.seat, event.slot, event.lifted)
            case ev.Dived():
                turn_over(event.seat, event.slot, event.given)
            case ev.Dumped():
                turn_over(event.rival, event.rival_slot, event.card)
                unseen[event.rival, event.rival_slot] = audits[-1].give(event.rival)
            case ev.Swapped():
                mine, theirs = (event.seat, event.slot), (event.rival, event.rival_slot)
                unseen[mine], unseen[theirs] = unseen[theirs], unseen[mine]
    return tuple(Shuffle(each.cards, tuple(each.taken_by), each.verified) for each in audits)
