"""A log as a race: how far each seat had got after each turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from supertrash.game import events as ev
from supertrash.game.cards import Card
from supertrash.game.state import fold
from supertrash.game.tableau import progress
from supertrash.game.turns import by_turn

_CARD_BEHIND: dict[type[ev.Event], Card] = {
    ev.Swapped: Card.RECYCLE,
    ev.Dived: Card.DUMPSTER,
    ev.Dumped: Card.LANDFILL,
    ev.SetAside: Card.INCINERATOR,
}


@dataclass(frozen=True)
class Mark:
    """An action card that was used. Turns count from 1, so `turn` indexes a row of progress."""

    turn: int
    seat: int
    card: Card


@dataclass(frozen=True)
class Race:
    progress: tuple[tuple[int, ...], ...]
    """By seat, the slots that count towards a win: 0 at the deal, then after everyone's turns."""
    slots: tuple[int, ...]
    marks: tuple[Mark, ...]


def race(events: Sequence[ev.Event]) -> Race:
    """The race so far. A Compost is marked each time that it is placed."""
    _, dealt = next(fold(events))
    states, marks = [dealt], []
    for turn, (seat, steps) in enumerate(by_turn(events), 1):
        marks += [Mark(turn, seat, card) for event, _ in steps if (card := _action_used(event))]
        _, last = steps[-1]
        states.append(last)
    return Race(
        progress=tuple(
            tuple(progress(state.tableaux[seat].faces, state.mode) for state in states)
            for seat in range(len(dealt.tableaux))
        ),
        slots=tuple(len(tableau.cards) for tableau in dealt.tableaux),
        marks=tuple(marks),
    )


def _action_used(event: ev.Event) -> Card | None:
    if isinstance(event, ev.Placed) and event.card is Card.COMPOST:
        return Card.COMPOST
    return _CARD_BEHIND.get(type(event))
