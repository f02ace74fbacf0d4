"""Everything that is remembered between one launch and the next."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from supertrash.game.cards import Mode
from supertrash.game.events import Dealt
from supertrash.model.players import Player, Score
from supertrash.model.records import Record, Summary
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.model.settings import Settings
from supertrash.storage import changes, players
from supertrash.storage import settings as settings_table
from supertrash.storage.bookmarks import Bookmark, Bookmarks
from supertrash.storage.codec import as_count
from supertrash.storage.contents import Contents
from supertrash.storage.database import Database
from supertrash.storage.entries import Begun, Entry, header_of, surviving_line
from supertrash.storage.gamelog import GameLog
from supertrash.storage.saver import Saver
from supertrash.words import Message


class Store:
    """The saved data in `folder`, which is not created until there is something to save.

    No method raises for a fault of the disk or the database. What can't be written waits in
    memory, where every method still sees it, until `update` or `close` can write it.
    """

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder)
        self._saver = Saver(self._database)
        self._bookmarks = Bookmarks()
        self.settings = self._database.read(settings_table.read, Settings())

    @property
    def saving(self) -> bool:
        """False while anything is unsaved."""
        return not self._saver.backlog

    @property
    def unreadable(self) -> bool:
        """Whether the last answer lacks what is stored, because that could not be read."""
        return self._database.last_read_failed

    def take_notices(self) -> list[Message]:
        """The messages for the player that have come up since the last call."""
        notices = self._database.notices
        return [notices.popleft() for _ in range(len(notices))]

    def update(self) -> None:
        """Call every frame: it has anything unsaved tried again, and never waits."""
        self._saver.retry_if_due()

    def close(self) -> None:
        self._saver.close()

    def save_settings(self, settings: Settings) -> None:
        """Writes only the fields that differ from `self.settings`."""
        rows = settings_table.differences(self.settings, settings)
        self.settings = settings
        if rows:
            self._saver.save(changes.SettingsChanged(rows))

    def players(self) -> list[Player]:
        """In the order that they were added."""
        with self._contents() as contents:
            return list(contents.pending.players.values())

    def add_player(self, name: str, animal: Animal) -> Player:
        player = Player(players.new_id(), name, animal)
        self._saver.save(changes.PlayerAdded(player))
        return player

    def update_player(self, player: Player) -> None:
        self._saver.save(changes.PlayerUpdated(player))

    def remove_player(self, id: int) -> None:
        """Their games stay in the history."""
        self._saver.save(changes.PlayerRemoved(as_count(id)))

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
        with self._contents() as contents:
            game_id = contents.last_played()
            return None if game_id is None else self._resume(contents, game_id)

    def open_game(self, id: int) -> GameLog | None:
        """A game of the history to carry on with, if its summary says that it is resumable."""
        with self._contents() as contents:
            return self._resume(contents, self._bookmarks.find(id).mark.id)

    def load(self, id: int) -> Record | None:
        with self._contents() as contents:
            found = contents.game(self._bookmarks.find(id).mark.id)
        if found is None:
            return None
        _, header, entries = found
        return header.record(surviving_line(entries))

    def history(self, limit: int | None = None, offset: int = 0) -> list[Summary]:
        """Newest first."""
        with self._contents() as contents:
            return contents.history(None if limit is None else as_count(limit), as_count(offset))

    def count_games(self) -> int:
        with self._contents() as contents:
            return contents.count()

    def delete_game(self, id: int) -> None:
        self._saver.save(changes.GameDeleted(self._bookmarks.find(id)))

    def clear_history(self) -> None:
        """Deletes every game, and so every score. Players and settings stay."""
        self._saver.save(changes.HistoryCleared())

    def scoreboard(self, mode: Mode | None = None) -> list[Score]:
        """A score for each player, in the order of `players`, from the finished games."""
        with self._contents() as contents:
            return contents.scoreboard(mode)

    @contextmanager
    def _contents(self) -> Iterator[Contents]:
        with self._database.lock:
            yield Contents(self._database, self._saver.backlog)

    def _resume(self, contents: Contents, game_id: int) -> GameLog | None:
        found = contents.game(game_id) if contents.is_resumable(game_id) else None
        if found is None:
            return None
        mark, header, entries = found
        unsaved = contents.pending.games.get(game_id)
        bookmark = unsaved.bookmark if unsaved else Bookmark(mark)
        return GameLog(self._saver.save, self._bookmarks, bookmark, header, entries)
