"""A game that is being played, and saved as it goes."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from supertrash.game.events import Event
from supertrash.game.rules import result_of
from supertrash.model.learning import Attempt, Verdict
from supertrash.model.progress import Who
from supertrash.model.seating import Seating
from supertrash.model.seats import Seat
from supertrash.storage.changes import Change, GameChanged, GameHandle, GameHandles
from supertrash.storage.credit import Attendance
from supertrash.storage.entries import (
    Asked,
    Entry,
    Header,
    Moved,
    Reseated,
    Rewound,
    header_of,
    surviving_line,
)


class GameLog:
    """Made by `Store`. If another copy of the program changes the game, this one saves as new."""

    def __init__(
        self,
        save: Callable[[Change], None],
        handles: GameHandles,
        handle: GameHandle,
        header: Header,
        entries: list[Entry],
    ) -> None:
        self.handle = handle
        self.header = header
        self._save = save
        self._handles = handles
        self._entries = entries

    @property
    def id(self) -> int:
        """Its id in the history, which changes when it is first saved or becomes a new game."""
        return self.handle.point.id

    @property
    def seating(self) -> Seating:
        return self.header.seating

    @property
    def first_seating(self) -> Seating:
        """The seating at the deal."""
        return header_of(self._entries[:1]).seating

    @property
    def without_stand_ins(self) -> Seating:
        """Its seating, with people back in the seats that bots are playing for them."""
        seats = (
            replace(now, level=None) if now.player or now.mates or not dealt.is_bot else now
            for dealt, now in zip(self.first_seating.seats, self.seating.seats, strict=True)
        )
        return replace(self.seating, seats=tuple(seats))

    @property
    def earlier_winners(self) -> tuple[int, ...]:
        """The winning seat of each earlier round of its match."""
        return self.header.earlier_winners

    @property
    def events(self) -> list[Event]:
        """A copy of the events, without those that were undone."""
        return surviving_line(self._entries)

    @property
    def attempts(self) -> dict[str, Attempt]:
        """How each card that was ever asked stands, even if its move has been undone."""
        return {each.card: each.attempt for each in self._entries if isinstance(each, Asked)}

    def note(self, card: str, attempt: Attempt, verdict: Verdict | None = None) -> None:
        """Saves an attempt. A verdict is added to the player's progress in the same transaction."""
        self._add(Asked(card, attempt, verdict))

    def append(self, events: Iterable[Event]) -> None:
        """Saves the events of a move, in one transaction."""
        moved = Moved(tuple(events))
        if result_of(moved.events):
            attendance = Attendance([*self._entries, Moved(moved.events, late=())])
            moved = Moved(moved.events, attendance.stand_ins(), attendance.latecomers())
        self._add(moved)

    def rewind(self, moves: int, *, free: bool) -> None:
        """Undoes all but the first `moves` moves. `free` marks the game in the history."""
        if moves < self.header.moves:
            self._add(Rewound(max(moves, 0), free))

    def reseat(self, seats: tuple[Seat, ...], *, imposed: bool = False) -> None:
        if seats != self.seating.seats:
            self._add(Reseated(seats, imposed))

    def give_back(self, owner: Who, holder: Who) -> None:
        """Seats `owner` again wherever an imposed change of seats put `holder` in their place."""
        seats = list(self.seating.seats)
        for index, old, new in self._imposed_changes():
            others = {each.identity for each in seats[index].members} - {new.identity}
            if (old.player, new.player) == (owner, holder) and old.identity not in others:
                seats[index] = seats[index].with_member_replaced(new, old)
        self.reseat(tuple(seats))

    def _imposed_changes(self) -> list[tuple[int, Seat, Seat]]:
        """The seat, who lost a place and who got it. A player who sat down again is left out."""
        found: list[tuple[int, Seat, Seat]] = []
        before = self.first_seating.seats
        for entry in self._entries:
            if isinstance(entry, Reseated):
                for index, seat in enumerate(entry.seats if entry.imposed else ()):
                    pairs = zip(before[index].members, seat.members, strict=True)
                    found += ((index, old, new) for old, new in pairs if old.player != new.player)
                before = entry.seats
                seated = {each.player for seat in before for each in seat.members} - {None}
                found = [(index, old, new) for index, old, new in found if old.player not in seated]
        return found

    def _add(self, entry: Entry) -> None:
        if self.handle.submitted > len(self._entries):
            # The game was opened twice while unsaved, and the other log has played on.
            self.handle = self._handles.new()
        self._entries.append(entry)
        self.handle.submitted = len(self._entries)
        self.header = self.header.after(entry)
        self._save(GameChanged(self.handle, self.header, self._entries, len(self._entries)))
