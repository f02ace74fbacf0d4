"""The entries of a stored game, and what they add up to.

A game is a list of entries that only grows. Everything else stored about it can be worked out
from them. Tags and field names are stored, so they never change.
"""

from collections.abc import Sequence
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from supertrash.game.events import Dealt, Event
from supertrash.game.rules import result_of
from supertrash.model.matches import Standings
from supertrash.model.records import Record, Summary
from supertrash.model.seating import Seating
from supertrash.model.seats import Seat


class _Entry(Struct, frozen=True, tag_field="entry"):
    pass


class Begun(_Entry, frozen=True, tag="begun"):
    started: int
    seating: Seating
    earlier_winners: tuple[int, ...]
    dealt: Dealt


class Moved(_Entry, frozen=True, tag="moved"):
    events: tuple[Event, ...]


class Rewound(_Entry, frozen=True, tag="rewound"):
    """An undo, which kept the deal and the first `moves` moves."""

    moves: int
    free: bool


class Reseated(_Entry, frozen=True, tag="reseated"):
    seats: tuple[Seat, ...]


Entry = Begun | Moved | Rewound | Reseated


class Header(Struct, frozen=True):
    """How a game stands after some of its entries."""

    started: int = 0
    seating: Seating = Seating()
    earlier_winners: tuple[int, ...] = ()
    moves: int = 0
    winner: int | None = None
    free_undo: bool = False

    @property
    def standings(self) -> Standings:
        """The score of its match, counting this game if it is won."""
        this_round = () if self.winner is None else (self.winner,)
        return Standings(self.seating, self.earlier_winners + this_round)

    def after(self, entry: Entry) -> "Header":
        match entry:
            case Begun():
                return Header(entry.started, entry.seating, entry.earlier_winners)
            case Moved():
                result = result_of(entry.events)
                winner = None if result is None else result.winner
                return replace(self, moves=self.moves + 1, winner=winner)
            case Rewound():
                free_undo = self.free_undo or entry.free
                return replace(self, moves=entry.moves, winner=None, free_undo=free_undo)
            case Reseated():
                return replace(self, seating=replace(self.seating, seats=entry.seats))

    def summary(self, game_id: int, *, continued: bool) -> Summary:
        """`continued` says that the next round of its match has been dealt."""
        return Summary(
            id=game_id,
            started=self.started,
            seating=self.seating,
            moves=self.moves,
            winner=self.winner,
            free_undo=self.free_undo,
            round=len(self.earlier_winners) + 1,
            resumable=self.winner is None or not (self.standings.is_decided or continued),
        )

    def record(self, events: Sequence[Event]) -> Record:
        return Record(
            self.seating, list(events), self.started, self.free_undo, self.earlier_winners
        )


def header_of(entries: Sequence[Entry]) -> Header:
    return reduce(Header.after, entries, Header())


def surviving_line(entries: Sequence[Entry]) -> list[Event]:
    """The deal, and the events of every move that was not undone."""
    groups: list[tuple[Event, ...]] = []
    for entry in entries:
        match entry:
            case Begun():
                groups.append((entry.dealt,))
            case Moved():
                groups.append(entry.events)
            case Rewound():
                del groups[1 + entry.moves :]
    return [event for group in groups for event in group]
