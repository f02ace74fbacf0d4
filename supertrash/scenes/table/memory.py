"""What the table keeps of the recent past: the running chain, and who has lost a turn."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from supertrash.game import events as ev


@dataclass(frozen=True)
class RecentPlay:
    chain: tuple[int, ...] = ()
    """The slots that cards were placed in this turn, in order."""
    skipped: frozenset[int] = frozenset()
    """The seats that lost a turn. Each is kept until that seat next moves."""

    @classmethod
    def of(cls, events: Iterable[ev.Event]) -> "RecentPlay":
        return reduce(cls.after, events, cls())

    def after(self, event: ev.Event) -> "RecentPlay":
        if isinstance(event, ev.Drew | ev.Took | ev.Called):
            return replace(self, skipped=self.skipped - {event.seat})
        if isinstance(event, ev.Placed):
            return replace(self, chain=(*self.chain, event.slot))
        if isinstance(event, ev.TurnBegan):
            return replace(self, chain=())
        if isinstance(event, ev.Skipped):
            return replace(self, skipped=self.skipped | {event.seat})
        return self
