"""The entries of a stored game, and what they add up to.

A game is a list of entries that only grows. Everything else stored about it can be worked out
from them. Tags and field names are stored, so they never change.
"""

from collections.abc import Sequence
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from supertrash.game.events import Called, Dealt, Event
from supertrash.game.rules import result_of
from supertrash.model.deeds import earnings
from supertrash.model.matches import Standings
from supertrash.model.progress import Progress, Who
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


class Moved(_Entry, frozen=True, tag="moved", omit_defaults=True):
    events: tuple[Event, ...]
    stand_ins: tuple[int, ...] = ()
    """In a game's last move, the seats that a bot finished for someone.

    It is stored, not worked out, because the first release counted such games and they still count.
    """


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
    stand_ins: tuple[int, ...] = ()
    shared_with: tuple[int, ...] = ()

    @property
    def standings(self) -> Standings:
        """The score of its match, counting this game if it is won."""
        this_round = () if self.winner is None else (self.winner,)
        return Standings(self.seating, self.earlier_winners + this_round)

    def after(self, entry: Entry) -> "Header":
        match entry:
            case Begun():
                seating = replace(entry.seating, rules=entry.dealt.rules)
                return Header(entry.started, seating, entry.earlier_winners)
            case Moved():
                result = result_of(entry.events)
                winner = None if result is None else result.winner
                shared = () if result is None else result.credited[1:]
                return replace(
                    self,
                    moves=self.moves + 1,
                    winner=winner,
                    stand_ins=entry.stand_ins,
                    shared_with=shared,
                )
            case Rewound():
                free_undo = self.free_undo or entry.free
                return replace(
                    self,
                    moves=entry.moves,
                    winner=None,
                    free_undo=free_undo,
                    stand_ins=(),
                    shared_with=(),
                )
            case Reseated():
                return replace(self, seating=replace(self.seating, seats=entry.seats))

    def summary(self, game_id: int, *, continued: bool) -> Summary:
        """`continued` says that a later deal carries its match on."""
        has_no_score = self.winner is None and not self.earlier_winners
        return Summary(
            id=game_id,
            started=self.started,
            seating=self.seating,
            moves=self.moves,
            winner=self.winner,
            free_undo=self.free_undo,
            round=len(self.earlier_winners) + 1,
            resumable=has_no_score or not (self.standings.is_decided or continued),
            stand_ins=self.stand_ins,
            shared_with=self.shared_with,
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


def finishers(entries: Sequence[Entry]) -> list[Seat]:
    """Who was in each seat when it called, or at the last move if it never did."""
    seats: tuple[Seat, ...] = ()
    moves: list[tuple[Moved, tuple[Seat, ...]]] = []
    for entry in entries:
        match entry:
            case Begun():
                seats = entry.seating.seats
            case Reseated():
                seats = entry.seats
            case Moved():
                moves.append((entry, seats))
            case Rewound():
                del moves[entry.moves :]
    found = list(moves[-1][1] if moves else seats)
    for moved, seated in moves:
        for event in moved.events:
            if isinstance(event, Called):
                found[event.seat] = seated[event.seat]
    return found


def stand_ins(entries: Sequence[Entry]) -> tuple[int, ...]:
    """The seats of a finished game that a bot finished for a player, a guest or a team."""
    seatings = [entry.seating.seats for entry in entries if isinstance(entry, Begun)]
    seatings += [entry.seats for entry in entries if isinstance(entry, Reseated)]

    def was_someones(index: int) -> bool:
        sat = [seats[index] for seats in seatings]
        return any(not seat.is_bot or seat.player or seat.mates for seat in sat)

    by_bots = (index for index, seat in enumerate(finishers(entries)) if seat.is_bot)
    return tuple(filter(was_someones, by_bots))


def ends_game(entry: Entry) -> bool:
    return isinstance(entry, Moved) and result_of(entry.events) is not None


def earned_in(entries: Sequence[Entry]) -> dict[Who, Progress]:
    """What a game adds to each person's progress: all as it stood when it was first finished."""
    end = next((number for number, entry in enumerate(entries, 1) if ends_game(entry)), 0)
    played = entries[:end]
    if not played:
        return {}
    return earnings(surviving_line(played), finishers(played), header_of(played).standings)
