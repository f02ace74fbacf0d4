"""Every event that a game's log can hold, and the move behind each."""

from collections.abc import Iterable
from typing import assert_never

from supertrash.game import moves
from supertrash.game.actions import (
    ActionEvent,
    BurnedOut,
    Dived,
    Dumped,
    SetAside,
    Shifted,
    Swapped,
)
from supertrash.game.actions.base import CardEvent, Shown, SlotChange
from supertrash.game.basic_events import (
    Called,
    Completed,
    Discarded,
    Drew,
    Ended,
    LuckyDraw,
    Placed,
    Reshuffled,
    Skipped,
    Spent,
    Took,
    TurnBegan,
)
from supertrash.game.deal import Dealt
from supertrash.game.state import Spot

__all__ = [
    "BurnedOut",
    "Called",
    "Completed",
    "Dealt",
    "Discarded",
    "Dived",
    "Drew",
    "Dumped",
    "Ended",
    "Event",
    "LuckyDraw",
    "Placed",
    "Reshuffled",
    "SetAside",
    "Shifted",
    "Skipped",
    "Spent",
    "Swapped",
    "Took",
    "TurnBegan",
]

Event = (
    Dealt
    | Reshuffled
    | Drew
    | Took
    | Placed
    | Discarded
    | Spent
    | LuckyDraw
    | Skipped
    | TurnBegan
    | Completed
    | Called
    | Ended
    | ActionEvent
)


def move_of(event: Event) -> moves.Move | None:
    """The move that `event` records, or None if it only follows from one."""
    match event:
        case Drew():
            return moves.Draw()
        case Took():
            return moves.Take()
        case Placed():
            return moves.Place(event.slot)
        case Discarded():
            return moves.Discard()
        case Called():
            return moves.Call()
        case CardEvent():
            return event.move()
        case Dealt() | Reshuffled() | Spent() | Skipped() | TurnBegan() | Completed():
            return None
        case LuckyDraw() | Ended():
            return None
    assert_never(event)


def slot_changes(event: Event) -> tuple[SlotChange, ...]:
    """The cards that `event` revealed, hid or moved in the tableaux, in order."""
    if isinstance(event, Placed):
        return (Shown(Spot(event.seat, event.slot), event.lifted),)
    return event.slot_changes() if isinstance(event, CardEvent) else ()


def moves_in(events: Iterable[Event]) -> list[moves.Move]:
    return [move for move in map(move_of, events) if move is not None]


def by_move(events: Iterable[Event]) -> list[list[Event]]:
    """A log cut into the deal and then the events of each move."""
    groups: list[list[Event]] = []
    reshuffled = False
    for event in events:
        # A reshuffle comes before the event of the move that needed it.
        begins = isinstance(event, Dealt | Reshuffled) or move_of(event) is not None
        if not groups or (begins and not reshuffled):
            groups.append([])
        groups[-1].append(event)
        reshuffled = isinstance(event, Reshuffled)
    return groups
