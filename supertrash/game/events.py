"""The facts that a game's log is made of.

Tags and field names are stored in saved games, so they never change.
"""

from collections.abc import Iterable

from supertrash.game import moves
from supertrash.game.basic_events import (
    Called,
    Completed,
    Discarded,
    Drew,
    Fact,
    Placed,
    Reshuffled,
    Spent,
    Took,
    TurnBegan,
)
from supertrash.game.cards import Card
from supertrash.game.deal import Dealt

__all__ = [
    "Called",
    "Completed",
    "Dealt",
    "Discarded",
    "Drew",
    "Event",
    "Placed",
    "Reshuffled",
    "Spent",
    "Took",
    "TurnBegan",
]


class Swapped(Fact, frozen=True, tag="swapped"):
    """A Recycle traded two cards, each keeping its facing."""

    seat: int
    slot: int
    rival: int
    rival_slot: int


class Shifted(Fact, frozen=True, tag="shifted"):
    """The number that a Recycle brought to `slot` traded places with the Compost in `home`."""

    seat: int
    slot: int
    home: int


class Dived(Fact, frozen=True, tag="dived"):
    """A Dumpster traded `found`, at `depth` in the discard pile, for `given`, in `slot`."""

    seat: int
    depth: int
    slot: int
    found: Card
    given: Card


class Dumped(Fact, frozen=True, tag="dumped"):
    """A Landfill discarded a rival's `card`, and the top of the draw pile took its slot."""

    seat: int
    rival: int
    rival_slot: int
    card: Card


class SetAside(Fact, frozen=True, tag="set_aside"):
    """The held Incinerator was set aside."""

    seat: int


class BurnedOut(Fact, frozen=True, tag="burned_out"):
    """The Incinerators that were set aside were discarded."""

    seat: int


class Skipped(Fact, frozen=True, tag="skipped"):
    seat: int


Event = (
    Dealt
    | Reshuffled
    | Drew
    | Took
    | Placed
    | Discarded
    | Spent
    | Swapped
    | Shifted
    | Dived
    | Dumped
    | SetAside
    | BurnedOut
    | Skipped
    | TurnBegan
    | Completed
    | Called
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
        case Swapped():
            return moves.Recycle(event.slot, event.rival, event.rival_slot)
        case Dived():
            return moves.Dumpster(event.depth, event.slot)
        case Dumped():
            return moves.Landfill(event.rival, event.rival_slot)
        case SetAside():
            return moves.Incinerate()
        case Called():
            return moves.Call()
    return None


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
