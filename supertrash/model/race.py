"""A log as a race: how far each seat had got after each turn."""

from collections.abc import Sequence

from msgspec import Struct

from supertrash.game import events as ev
from supertrash.game.cards import ACTIONS, Card
from supertrash.game.fold import fold
from supertrash.game.moves import Discard
from supertrash.game.state import State
from supertrash.game.tableau import progress
from supertrash.game.turns import by_turn


class RacePoint(Struct, frozen=True):
    """An action card that was used. Turns count from 1, so `turn` indexes a row of progress."""

    turn: int
    seat: int
    card: Card


class Race(Struct, frozen=True):
    progress: tuple[tuple[int, ...], ...]
    """By seat, the slots that count towards a win: 0 at the deal, then after everyone's turns."""
    slots: tuple[int, ...]
    marks: tuple[RacePoint, ...]


def race(events: Sequence[ev.Event]) -> Race:
    """The race so far. A Compost is marked each time that it is placed."""
    _, dealt = next(fold(events))
    states, marks = [dealt], []
    for turn, (seat, steps) in enumerate(by_turn(events), 1):
        state = states[-1]
        for event, after in steps:
            if card := _action_used(event, state):
                marks.append(RacePoint(turn, seat, card))
            state = after
        states.append(state)
    return Race(
        progress=tuple(
            tuple(progress(state.tableaux[seat].faces, state.mode) for state in states)
            for seat in range(len(dealt.tableaux))
        ),
        slots=tuple(len(tableau.cards) for tableau in dealt.tableaux),
        marks=tuple(marks),
    )


def _action_used(event: ev.Event, before: State) -> Card | None:
    is_use = before.hand in ACTIONS and ev.move_of(event) not in (None, Discard())
    return before.hand if is_use else None
