"""Steps for the table to show: each is a public event with the views before and after it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

from supertrash.game.events import Dealt, Event
from supertrash.game.fold import apply, start
from supertrash.game.state import State
from supertrash.game.view import View, public, view_of


@dataclass(frozen=True)
class Step:
    event: Event
    before: View
    after: View


def deal_step(dealt: Dealt) -> Step:
    view = view_of(start(dealt))
    return Step(public(dealt), view, view)


def steps_since(events: Sequence[Event], count: int) -> list[Step]:
    """The steps of a log after its first `count` events. The deal is never a step here."""
    dealt, count = events[0], max(count, 1)
    assert isinstance(dealt, Dealt)
    return steps_from(reduce(apply, events[1:count], start(dealt)), events[count:])


def steps_from(state: State, events: Iterable[Event]) -> list[Step]:
    steps, before = [], view_of(state)
    for event in events:
        state = apply(state, event)
        after = view_of(state)
        steps.append(Step(public(event), before, after))
        before = after
    return steps
