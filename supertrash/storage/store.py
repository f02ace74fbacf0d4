"""Everything that is remembered between one launch and the next."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from msgspec.structs import replace

from supertrash.game.events import Dealt
from supertrash.model.history import Deletion, Record, Summary, as_seated_now, fair_share
from supertrash.model.learning import Learner
from supertrash.model.progress import Everyone, Progress, Who
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Player, Score, Seat
from supertrash.model.settings import Settings
from supertrash.storage import changes
from supertrash.storage.changes import Change, GameHandle, GameHandles, Pending
from supertrash.storage.codec import as_count
from supertrash.storage.database import Database
from supertrash.storage.entries import Begun, Entry, Header, Reseated, header_of, surviving_line
from supertrash.storage.folder import make_private
from supertrash.storage.gamelog import GameLog
from supertrash.storage.repairs import Report
from supertrash.storage.saver import Saver
from supertrash.storage.sqlite import games, progress, records
from supertrash.storage.sqlite.games import SavePoint
from supertrash.words import Message

_Answer = TypeVar("_Answer")
_LOOK_BACK = 60
"""How many unfinished games are searched for Continue."""
_EVERY_STOP = 1000
"""How many are searched for a stop of the journey."""


class Contents:
    """Queries within one transaction, with the unwritten changes laid over the stored data."""

    def __init__(self, connection: Connection, backlog: Iterable[Change]) -> None:
        self._connection = connection
        self.pending = Pending(records.read_players(connection), records.read_deletions(connection))
        for change in backlog:
            change.show_on(self.pending)
        self._players = self.pending.present_players
        self._hidden = records.hidden_by(self.pending.deletions.values(), self.pending.changed)

    def records(self, kind: str) -> dict[str, bytes]:
        bodies = records.read(self._connection, kind) | self.pending.records.get(kind, {})
        return {key: body for key, body in bodies.items() if body is not None}

    def progress(self) -> Everyone:
        """Of the guest and of each player, removed or not."""
        everyone = progress.read(self._connection)
        for credit in self.pending.credits:
            credit(everyone)
        return everyone

    def count(self) -> int:
        return games.count(self._connection, self._hidden) + len(self.pending.games)

    def history(self, limit: int | None, offset: int) -> list[Summary]:
        """Games with unsaved moves come first, as they are the ones being played."""
        unsaved = self._unsaved()
        page = unsaved[offset:][:limit]
        room = None if limit is None else limit - len(page)
        page += games.newest(self._connection, self._hidden, room, max(offset - len(unsaved), 0))
        return [self._with_pending(summary) for summary in page]

    def unfinished(self, limit: int) -> list[Summary]:
        """The games that are worth continuing, from the one last played."""
        found = self._unsaved() + games.unfinished(self._connection, self._hidden, limit)
        return [game for game in map(self._with_pending, found) if game.is_worth_continuing]

    def in_play(self, limit: int) -> list[int]:
        """The ids of the unfinished games, with those on a removed player's journey."""
        found = self._unsaved() + games.unfinished(self._connection, self._hidden, limit)
        continued = self.pending.continued
        return [game.id for game in found if game.is_worth_continuing and game.id not in continued]

    def summary(self, game_id: int) -> Summary | None:
        summary = next((each for each in self._unsaved() if each.id == game_id), None)
        if not (summary or self._hidden.covers(game_id)):
            summary = games.summary(self._connection, game_id)
        return summary and self._with_pending(summary)

    def game(self, game_id: int) -> tuple[SavePoint, Header, list[Entry]] | None:
        found = None
        if change := self.pending.games.get(game_id):
            found = change.handle.point, change.entries
        elif not self._hidden.covers(game_id):
            found = games.read(self._connection, game_id)
        if found is None:
            return None
        point, entries = found
        header = header_of(entries)
        seating = records.with_players_as_now(header.seating, self.pending.players)
        return point, replace(header, seating=seating), entries

    def scoreboard(self) -> list[Score]:
        pending = self.pending
        hidden = records.hidden_by(pending.deletions.values(), pending.played)
        scores = games.scores(self._connection, self._players.values(), hidden)
        for change in (each for id, each in pending.games.items() if id in pending.played):
            for result in games.results_of(change.header, change.entries):
                if result.player in scores:
                    scores[result.player] = result.added_to(scores[result.player])
        return list(scores.values())

    def _unsaved(self) -> list[Summary]:
        latest_first = reversed(self.pending.games.items())
        return [change.header.summary(id, continued=False) for id, change in latest_first]

    def _with_pending(self, summary: Summary) -> Summary:
        continued = summary.id in self.pending.continued
        traveller = summary.seating.seats[0].player if summary.seating.stop else None
        is_waiting = traveller is not None and traveller not in self._players
        return replace(
            summary,
            seating=records.with_players_as_now(summary.seating, self._players),
            resumable=summary.resumable and not (continued or is_waiting),
        )


class Store:
    """The saved data in `folder`, which is not created until there is something to save.

    No method raises for a fault of the disk or the database. What can't be written waits in
    memory, where every method still sees it, until `update` or `close` can write it.

    A method that finds the database old or damaged waits for its repair, and tells `report` how
    that is going. Without `wait_for_repairs` it answers at once instead, as `unreadable`.
    """

    def __init__(
        self, folder: Path, *, wait_for_repairs: bool = True, report: Report | None = None
    ) -> None:
        make_private(folder)
        self._database = Database(folder, wait_for_repairs=wait_for_repairs, report=report)
        self._saver = Saver(self._database, folder)
        self._handles = GameHandles()
        self._known = changes.Pending({}, {})
        """The players and deletions as last read, with this store's changes since."""
        self._aged: set[tuple[int, int]] = set()
        """The (deletion id, day) pairs that this store has already counted."""
        self.settings = Settings()
        self._load_settings()

    @property
    def saved(self) -> bool:
        """Whether every change is on the disk."""
        return not self._saver.backlog

    @property
    def saving(self) -> bool:
        """False while changes can't be written, or are late, which the player must be told."""
        return self._saver.keeping_up

    @property
    def writing_move(self) -> bool:
        """Whether a move is on its way to the disk. It must not be shown until it is there."""
        return self.saving and self._saver.has_moves

    @property
    def repair_progress(self) -> float | None:
        """From 0 to 1, while a read is waiting for a repair; otherwise None."""
        return self._database.repairs.progress if self._database.awaits_repair else None

    @property
    def unreadable(self) -> bool:
        """Whether the last read failed, and so returned nothing."""
        return self._database.last_read_failed

    def take_notices(self) -> list[Message]:
        """The messages for the player that have come up since the last call."""
        notices = self._database.notices
        return [notices.popleft() for _ in range(len(notices))]

    def update(self) -> None:
        """Call every frame. Retries unsaved changes, and erases old deletions."""
        if self._database.awaits_repair and not self._database.repairs.running:
            self._database.awaits_repair = False
            self._load_settings()
        # A game must be credited before it is erased.
        for deletion in () if self._saver.counting else self._known.deletions.values():
            day = deletion.day_of(time.time())
            if day and day not in deletion.days and (deletion.id, day) not in self._aged:
                self._aged.add((deletion.id, day))
                self._saver.save(changes.DeletionAged(deletion.id, day))
        self._saver.update()

    def retry(self) -> None:
        """Retries unsaved changes now, without waiting."""
        self._saver.start()

    def finish_counting(self) -> None:
        """Waits until earlier games have all been credited, if they can be."""
        self._saver.finish_counting()

    def unsaved(self) -> list[Message]:
        """What leaving now would lose, as a list for a parent. It never waits."""
        return changes.described(self._saver.backlog.copy())

    def close(self, *, keep_trying: bool = True) -> None:
        """Anything unsaved is tried for a few seconds; without `keep_trying`, just once."""
        self._saver.close(keep_trying=keep_trying)

    def save_settings(self, settings: Settings) -> None:
        """Writes only the fields that differ from `self.settings`."""
        bodies = records.changed_settings(self.settings, settings)
        self.settings = settings
        if bodies:
            self._saver.save(changes.RecordsChanged(records.SETTING, bodies))

    def stored_settings(self) -> Settings:
        """Reads the settings afresh, with another copy's changes. It does not update `settings`."""
        stored = self._read(lambda contents: contents.records(records.SETTING))
        return self.settings if self.unreadable else records.decode_settings(stored)

    def players(self) -> list[Player]:
        """In the order that they were added. Menus ask often, so it waits for no write."""
        if self.saved or not self.saving:
            self._read(lambda contents: None)
        return list(self._known.present_players.values())

    def add_player(self, name: str, animal: Animal) -> Player:
        player = Player(records.new_id(), name, animal)
        self._change(changes.PlayerAdded(player))
        return player

    def add_player_from_guest(self, seat: Seat) -> Player:
        """Adds the player in `seat`, who takes over the guest's progress: see `deletions`."""
        player = Player.seated_as(records.new_id(), seat)
        handover = replace(_deletion_now(), heir=player, guest=self.settings.guest)
        self._change(changes.GuestNamed(player, handover))
        return player

    def update_player(self, player: Player) -> None:
        self._change(changes.PlayerUpdated(player))

    def remove_player(self, id: int) -> None:
        """Their games stay in the history. It can be undone: see `deletions`."""
        if player := next((each for each in self.players() if each.id == id), None):
            self._change(changes.Deleted(_deletion_now(player)))

    def progress(self, who: Who) -> Progress:
        """All that a player or the guest has done. A removed player has done nothing."""
        everyone = self._read(self._progress_in)
        is_present = who is None or who in self._known.present_players
        return everyone[who].whole if is_present else Progress()

    def credit(self, who: Who, gain: Progress) -> None:
        """Adds to their progress. A stored game is credited by its last move, and needs no call."""
        self._saver.save(changes.Credited(who, gain))

    def change_learner(self, who: Who, change: Callable[[Learner], Learner]) -> None:
        """`change` is applied to what is stored when it is written, so no other copy's is lost."""
        self._saver.save(changes.LearnerChanged(who, change))

    def begin(self, seating: Seating, dealt: Dealt, previous: GameLog | None = None) -> GameLog:
        """Starts a game. It takes over any match or unfinished stop that `previous` is in."""
        earlier_winners: tuple[int, ...] = ()
        round_before = None
        if previous and not (score := previous.header.standings).is_decided:
            earlier_winners = score.winners
            round_before = previous.handle if earlier_winners or seating.stop else None
        entries: list[Entry] = [Begun(int(time.time()), seating, earlier_winners, dealt)]
        header = header_of(entries)
        handle = self._handles.new()
        self._saver.save(changes.GameChanged(handle, header, entries, 1, round_before))
        return GameLog(self._saver.save, self._handles, handle, header, entries)

    def unfinished(self, limit: int = 4) -> list[GameLog]:
        """Games in play, and matches between rounds, from the one last played.

        Each group of people has its latest game among them before any group has a second.
        Deals in which no person has moved are left out, and so is a removed player's journey.
        """

        def latest(contents: Contents) -> list[GameLog]:
            found = contents.unfinished(_LOOK_BACK)
            logs = (self._resume(contents, game.id) for game in fair_share(found, limit))
            return [log for log in logs if log]

        return self._read(latest)

    def games_to_reseat(self) -> list[GameLog]:
        """The unfinished games as they are stored, with removed players still in their seats."""

        def stored(contents: Contents) -> list[GameLog]:
            found = filter(None, map(contents.game, contents.in_play(_LOOK_BACK)))
            return [self._log(contents, *game) for game in found]

        return self._read(stored)

    def unfinished_stop(self, stop_id: str, who: Who) -> GameLog | None:
        """The game that `who` last began at a stop of the journey, if it is not finished."""

        def latest(contents: Contents) -> GameLog | None:
            for game in contents.unfinished(_EVERY_STOP):
                if game.seating.stop == stop_id and game.seating.seats[0].player == who:
                    return self._resume(contents, game.id)
            return None

        return self._read(latest)

    def open_game(self, id: int) -> GameLog | None:
        """A game of the history to carry on with, if its summary says that it is resumable."""
        return self._read(lambda contents: self._resume(contents, self._handles.find(id).point.id))

    def load(self, id: int) -> Record | None:
        found = self._read(lambda contents: contents.game(self._handles.find(id).point.id))
        if found is None:
            return None
        _, header, entries = found
        return header.record(surviving_line(entries))

    def history(self, limit: int | None = None, offset: int = 0) -> list[Summary]:
        """Newest first."""
        most = None if limit is None else as_count(limit)
        return self._read(lambda contents: contents.history(most, as_count(offset)))

    def count_games(self) -> int:
        return self._read(Contents.count)

    def delete_game(self, id: int) -> None:
        handle = self._handles.find(id)
        if self._read(lambda contents: contents.summary(handle.point.id)):
            self._change(changes.Deleted(_deletion_now(), handle))

    def clear_history(self) -> None:
        """Deletes every game, and so every score. Players, progress and settings stay."""
        self._change(changes.Deleted(_deletion_now()))

    def deletions(self) -> list[Deletion]:
        """Those that can still be undone, newest first."""
        return self._read(lambda contents: list(reversed(contents.pending.deletions.values())))

    def undo_deletion(self, id: int) -> None:
        for deletion in self.deletions():
            if deletion.id == id:
                self._change(changes.DeletionUndone(deletion))

    def scoreboard(self) -> list[Score]:
        """A score for each player, in the order of `players`, from the finished games."""
        return self._read(Contents.scoreboard)

    def _read(self, question: Callable[[Contents], _Answer]) -> _Answer:
        def ask(connection: Connection) -> _Answer:
            contents = Contents(connection, self._saver.backlog)
            self._known = contents.pending
            return question(contents)

        return self._database.read(ask)

    def _load_settings(self) -> None:
        def stored(contents: Contents) -> dict[str, bytes]:
            self._progress_in(contents)
            return contents.records(records.SETTING)

        self.settings = records.decode_settings(self._read(stored))

    def _progress_in(self, contents: Contents) -> Everyone:
        everyone = contents.progress()
        self._saver.counting = progress.is_behind(everyone)
        return everyone

    def _change(self, change: changes.Change) -> None:
        change.show_on(self._known)
        self._saver.save(change)

    def _resume(self, contents: Contents, game_id: int) -> GameLog | None:
        summary = contents.summary(game_id)
        if not (summary and summary.resumable):
            return None
        found = contents.game(game_id)
        if found is None:
            return None
        point, header, entries = found
        now = as_seated_now(header.seating, list(contents.pending.present_players.values()))
        if header.winner is None and now != header.seating:
            # It is saved with the next entry. Putting a removed player back reverses it.
            entries.append(Reseated(now.seats, imposed=True))
            header = header.after(entries[-1])
        return self._log(contents, point, header, entries)

    def _log(
        self, contents: Contents, point: SavePoint, header: Header, entries: list[Entry]
    ) -> GameLog:
        unsaved = contents.pending.games.get(point.id)
        handle = unsaved.handle if unsaved else GameHandle(point)
        return GameLog(self._saver.save, self._handles, handle, header, entries)


def _deletion_now(player: Player | None = None) -> Deletion:
    return Deletion(records.new_id(), int(time.time()), player=player)
