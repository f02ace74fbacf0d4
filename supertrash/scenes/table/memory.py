"""What the table shows of the recent past: the running chain, and who did what to whom."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

from supertrash.game import events as ev
from supertrash.game.actions import RULE_OF
from supertrash.game.actions.base import CardEvent
from supertrash.game.cards import Card


class Attack(NamedTuple):
    """`culprit` used `card` on one of the slots of `victim`."""

    victim: int
    slot: int
    card: Card
    culprit: int


@dataclass(frozen=True)
class Memory:
    chain: tuple[int, ...] = ()
    """The slots that cards were placed in this turn, in order."""
    attacks: tuple[Attack, ...] = ()
    skipped: frozenset[int] = frozenset()
    """The seats that lost a turn. Like an attack, it shows until the seat next moves."""

    @classmethod
    def of(cls, events: Iterable[ev.Event]) -> "Memory":
        return reduce(cls.after, events, cls())

    def after(self, event: ev.Event) -> "Memory":
        if isinstance(event, ev.Drew | ev.Took | ev.Called):
            attacks = tuple(each for each in self.attacks if each.victim != event.seat)
            return replace(self, attacks=attacks, skipped=self.skipped - {event.seat})
        if isinstance(event, ev.Placed):
            return replace(self, chain=(*self.chain, event.slot))
        if isinstance(event, ev.TurnBegan):
            return replace(self, chain=())
        if isinstance(event, ev.Skipped):
            return replace(self, skipped=self.skipped | {event.seat})
        if isinstance(event, CardEvent) and (new := _attacks_in(event)):
            hit = [attack[:2] for attack in new]
            older = (attack for attack in self.attacks if attack[:2] not in hit)
            return replace(self, attacks=(*older, *new))
        return self


def _attacks_in(event: CardEvent) -> list[Attack]:
    move = event.move()
    return [
        Attack(*spot, rule.card, event.seat)
        for rule in RULE_OF.values()
        if isinstance(move, rule.move)
        for spot in rule.targets(event.seat, move)
        if spot.seat != event.seat
    ]
