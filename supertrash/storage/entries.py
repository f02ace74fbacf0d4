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
from supertrash.model.history import Latecomers, Record, Summary
from supertrash.model.learning import Attempt, Verdict
from supertrash.model.seating import Seating, Standings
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
    late: Latecomers | None = None
    """In a game's last move, its latecomers. None before release 1.2, which counted them."""

    @property
    def seat(self) -> int:
        """The seat that made the move."""
        return next(event.seat for event in self.events if hasattr(event, "seat"))


class Rewound(_Entry, frozen=True, tag="rewound"):
    """An undo, which kept the deal and the first `moves` moves."""

    moves: int
    free: bool


class Reseated(_Entry, frozen=True, tag="reseated", omit_defaults=True):
    seats: tuple[Seat, ...]
    imposed: bool = False
    """Whether it came of removing a player or naming the guest, which can both be put back."""


class Asked(_Entry, frozen=True, tag="asked", omit_defaults=True):
    """A card's question was put, or has moved on. `card` tells it from every other in the game."""

    card: str
    attempt: Attempt
    verdict: Verdict | None = None
    """Only in the one entry that records the card."""


Entry = Begun | Moved | Rewound | Reseated | Asked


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
    first_by_person: int | None = None
    """The number, from 0, of the first move that no bot made."""
    latecomers: Latecomers = ()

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
                first = self.first_by_person
                if first is None and not self.seating.seats[entry.seat].is_bot:
                    first = self.moves
                return replace(
                    self,
                    moves=self.moves + 1,
                    first_by_person=first,
                    winner=winner,
                    stand_ins=entry.stand_ins,
                    shared_with=shared,
                    latecomers=entry.late or (),
                )
            case Rewound():
                free_undo = self.free_undo or entry.free
                first = self.first_by_person
                return replace(
                    self,
                    moves=entry.moves,
                    first_by_person=first if first is not None and first < entry.moves else None,
                    winner=None,
                    free_undo=free_undo,
                    stand_ins=(),
                    shared_with=(),
                    latecomers=(),
                )
            case Reseated():
                return replace(self, seating=replace(self.seating, seats=entry.seats))
            case Asked():
                return self

    def summary(self, game_id: int, *, continued: bool) -> Summary:
        """`continued` says that a later deal carries on its match, or its stop of the journey."""
        has_score = self.winner is not None or bool(self.earlier_winners)
        is_replaced = continued and (has_score or bool(self.seating.stop))
        return Summary(
            id=game_id,
            started=self.started,
            seating=self.seating,
            moves=self.moves,
            winner=self.winner,
            free_undo=self.free_undo,
            round=len(self.earlier_winners) + 1,
            resumable=not (is_replaced or self.standings.is_decided),
            stand_ins=self.stand_ins,
            shared_with=self.shared_with,
            untouched=self.first_by_person is None and not has_score,
            latecomers=self.latecomers,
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


def ends_game(entry: Entry) -> bool:
    return isinstance(entry, Moved) and result_of(entry.events) is not None
