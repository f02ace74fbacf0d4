"""Everything that is remembered between one launch and the next."""

import time
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from supertrash.game.cards import Mode
from supertrash.game.events import Dealt
from supertrash.model.players import Player, Score
from supertrash.model.records import Record, Summary
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.model.settings import Settings
from supertrash.storage import changes
from supertrash.storage.bookmarks import Bookmark, Bookmarks
from supertrash.storage.codec import as_count
from supertrash.storage.contents import Contents
from supertrash.storage.database import Database
from supertrash.storage.entries import Begun, Entry, header_of, surviving_line
from supertrash.storage.gamelog import GameLog
from supertrash.storage.repairs import Report
from supertrash.storage.saver import Saver
from supertrash.storage.sqlite import players
from supertrash.storage.sqlite import settings as stored_settings
from supertrash.words import Message

_Answer = TypeVar("_Answer")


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
        self._database = Database(folder, wait_for_repairs=wait_for_repairs, report=report)
        self._saver = Saver(self._database)
        self._bookmarks = Bookmarks()
        self._players: dict[int, Player] = {}
        """As last read, with this store's changes since."""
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
        """How much of an upgrade or a recovery is done, from 0 to 1; None if none is running."""
        return self._database.repairs.progress

    @property
    def unreadable(self) -> bool:
        """Whether the last answer lacks what is stored, because that could not be read."""
        return self._database.last_read_failed

    def take_notices(self) -> list[Message]:
        """The messages for the player that have come up since the last call."""
        notices = self._database.notices
        return [notices.popleft() for _ in range(len(notices))]

    def update(self) -> None:
        """Call every frame: it has anything unsaved tried again."""
        if self._settings_await_repair and self.repair_progress is None:
            self._load_settings()
        self._saver.update()

    def close(self) -> None:
        self._saver.close()

    def save_settings(self, settings: Settings) -> None:
        """Writes only the fields that differ from `self.settings`."""
        bodies = stored_settings.differences(self.settings, settings)
        self.settings = settings
        if bodies:
            self._saver.save(changes.RecordsChanged(stored_settings.KIND, bodies))

    def players(self) -> list[Player]:
        """In the order that they were added. Menus ask often, so it waits for no write."""
        if self.saved or not self.saving:
            self._read(lambda contents: None)
        return list(self._players.values())

    def add_player(self, name: str, animal: Animal) -> Player:
        player = Player(players.new_id(), name, animal)
        self._change_players(changes.PlayerAdded(player))
        return player

    def update_player(self, player: Player) -> None:
        self._change_players(changes.PlayerUpdated(player))

    def remove_player(self, id: int) -> None:
        """Their games stay in the history."""
        self._change_players(changes.PlayerRemoved(as_count(id)))

    def begin(self, seating: Seating, dealt: Dealt, previous: GameLog | None = None) -> GameLog:
        """Starts a game. It is the round after `previous`, unless that has decided its match."""
        earlier_winners: tuple[int, ...] = ()
        round_before = None
        if previous and seating.wins > 1 and not previous.header.standings.is_decided:
            earlier_winners, round_before = previous.header.standings.winners, previous.bookmark
        entries: list[Entry] = [Begun(int(time.time()), seating, earlier_winners, dealt)]
        header = header_of(entries)
        bookmark = self._bookmarks.new()
        self._saver.save(changes.GameChanged(bookmark, header, entries, 1, round_before))
        return GameLog(self._saver.save, self._bookmarks, bookmark, header, entries)

    def resumable(self) -> GameLog | None:
        """The game last played, if it is unfinished or its match has a round to come."""
        return self._read(lambda contents: self._resume(contents, contents.last_played()))

    def open_game(self, id: int) -> GameLog | None:
        """A game of the history to carry on with, if its summary says that it is resumable."""
        return self._read(lambda contents: self._resume(contents, self._bookmarks.find(id).mark.id))

    def load(self, id: int) -> Record | None:
        found = self._read(lambda contents: contents.game(self._bookmarks.find(id).mark.id))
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
        self._saver.save(changes.GameDeleted(self._bookmarks.find(id)))

    def clear_history(self) -> None:
        """Deletes every game, and so every score. Players and settings stay."""
        self._saver.save(changes.HistoryCleared())

    def scoreboard(self, mode: Mode | None = None) -> list[Score]:
        """A score for each player, in the order of `players`, from the finished games."""
        return self._read(lambda contents: contents.scoreboard(mode))

    def _read(self, question: Callable[[Contents], _Answer]) -> _Answer:
        def ask(connection: Connection) -> _Answer:
            contents = Contents(connection, self._saver.backlog)
            self._players = contents.pending.players
            return question(contents)

        return self._database.read(ask)

    def _load_settings(self) -> None:
        stored = self._read(lambda contents: contents.records(stored_settings.KIND))
        self.settings = stored_settings.decoded(stored)
        self._settings_await_repair = self.unreadable and self._database.repairs.is_unfinished

    def _change_players(self, change: changes.Change) -> None:
        change.show_on(changes.Pending(self._players))
        self._saver.save(change)

    def _resume(self, contents: Contents, game_id: int | None) -> GameLog | None:
        if game_id is None or not contents.is_resumable(game_id):
            return None
        found = contents.game(game_id)
        if found is None:
            return None
        mark, header, entries = found
        unsaved = contents.pending.games.get(game_id)
        bookmark = unsaved.bookmark if unsaved else Bookmark(mark)
        return GameLog(self._saver.save, self._bookmarks, bookmark, header, entries)
