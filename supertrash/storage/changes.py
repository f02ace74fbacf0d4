"""The changes that can be made to the store. Each is one transaction.

A change can also show itself on a `Pending`, so that one which is waiting to be written is
seen by every reader as if it had been.
"""

from collections.abc import Mapping
from sqlite3 import Connection

from msgspec import Struct, field

from supertrash.model.players import Player
from supertrash.storage.bookmarks import Bookmark
from supertrash.storage.database import Database
from supertrash.storage.entries import Entry, Header
from supertrash.storage.sqlite import games, players, records
from supertrash.storage.sqlite.games import Mark


class Pending(Struct):
    """The players as they will be, and the unwritten changes to other records and to games."""

    players: dict[int, Player]
    records: dict[str, dict[str, bytes | None]] = field(default_factory=dict)
    """The new body of each record, by kind and key. None is a deletion."""
    games: "dict[int, GameChanged]" = field(default_factory=dict)
    """The latest change to each game, by id, with the game last played at the end."""
    outdated: set[int] = field(default_factory=set)
    """The stored games that have been changed or deleted."""
    continued: set[int] = field(default_factory=set)
    cleared: bool = False


class Change(Struct, frozen=True):
    def write_to(self, database: Database) -> None:
        database.write(self._write)

    def show_on(self, pending: Pending) -> None:
        pass

    def _write(self, connection: Connection) -> object:
        raise NotImplementedError


class RecordsChanged(Change, frozen=True):
    """Records of one kind get new bodies. None deletes a record."""

    kind: str
    bodies: Mapping[str, bytes | None]

    def show_on(self, pending: Pending) -> None:
        pending.records.setdefault(self.kind, {}).update(self.bodies)

    def _write(self, connection: Connection) -> None:
        records.write(connection, self.kind, self.bodies)


class PlayerAdded(Change, frozen=True):
    player: Player

    def show_on(self, pending: Pending) -> None:
        pending.players[self.player.id] = self.player

    def _write(self, connection: Connection) -> None:
        players.add(connection, self.player)


class PlayerUpdated(Change, frozen=True):
    player: Player

    def show_on(self, pending: Pending) -> None:
        if self.player.id in pending.players:
            pending.players[self.player.id] = self.player

    def _write(self, connection: Connection) -> None:
        players.update(connection, self.player)


class PlayerRemoved(Change, frozen=True):
    id: int

    def show_on(self, pending: Pending) -> None:
        pending.players.pop(self.id, None)

    def _write(self, connection: Connection) -> None:
        players.remove(connection, self.id)


class GameChanged(Change, frozen=True):
    """A game has grown to `length` entries. `growing` is its own list, which may grow further."""

    bookmark: Bookmark
    header: Header
    growing: list[Entry]
    length: int
    round_before: Bookmark | None = None

    @property
    def entries(self) -> list[Entry]:
        return self.growing[: self.length]

    def write_to(self, database: Database) -> None:
        self.bookmark.mark = database.write(self._write)

    def show_on(self, pending: Pending) -> None:
        game_id = self.bookmark.mark.id
        pending.games.pop(game_id, None)
        pending.games[game_id] = self
        pending.outdated.add(game_id)
        if self.round_before:
            pending.continued.add(self.round_before.mark.id)

    def _write(self, connection: Connection) -> Mark:
        if self.round_before:
            games.mark_continued(connection, self.round_before.mark)
        return games.save(connection, self.bookmark.mark, self.header, self.entries)


class GameDeleted(Change, frozen=True):
    bookmark: Bookmark

    def show_on(self, pending: Pending) -> None:
        pending.games.pop(self.bookmark.mark.id, None)
        pending.outdated.add(self.bookmark.mark.id)

    def _write(self, connection: Connection) -> None:
        games.delete(connection, self.bookmark.mark.id)


class HistoryCleared(Change, frozen=True):
    def show_on(self, pending: Pending) -> None:
        pending.games.clear()
        pending.cleared = True

    def _write(self, connection: Connection) -> None:
        games.delete_all(connection)
