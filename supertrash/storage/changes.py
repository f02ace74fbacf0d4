"""The changes that can be made to the store. Each is one transaction.

A change can also show itself on a `Pending`, so that one which is waiting to be written is
seen by every reader as if it had been.
"""

from collections.abc import Callable, Mapping
from sqlite3 import Connection

from msgspec import Struct, field
from msgspec.structs import replace

from supertrash.model.deletions import Deletion
from supertrash.model.players import Player
from supertrash.model.progress import Progress, Who
from supertrash.storage.bookmarks import Bookmark
from supertrash.storage.database import Database
from supertrash.storage.entries import Entry, Header, earned_in, ends_game
from supertrash.storage.sqlite import deletions, games, players, progress, records
from supertrash.storage.sqlite.games import Mark
from supertrash.storage.sqlite.progress import Everyone

_EVERY_GAME = 2**63 - 1


class Pending(Struct):
    """The players and deletions as they will be, and the other changes that are not yet written."""

    players: dict[int, Player]
    """Those whose deletion can still be undone are among them."""
    deletions: dict[int, Deletion]
    records: dict[str, dict[str, bytes | None]] = field(default_factory=dict)
    """The new body of each record, by kind and key. None is a deletion."""
    changed: "dict[int, GameChanged]" = field(default_factory=dict)
    """The latest change to each game, by id, with the game last played at the end."""
    continued: set[int] = field(default_factory=set)
    deleted_by: dict[int, set[int]] = field(default_factory=dict)
    """The deletions made since each of those changes that take its game."""
    credits: list[Callable[[Everyone], None]] = field(default_factory=list)
    """The changes to progress, in order."""

    @property
    def games(self) -> "dict[int, GameChanged]":
        """`changed`, without the games that are deleted."""
        return {
            id: change
            for id, change in self.changed.items()
            if self.deleted_by[id].isdisjoint(self.deletions)
        }

    @property
    def present_players(self) -> dict[int, Player]:
        deleted = {each.player.id for each in self.deletions.values() if each.player}
        return {id: player for id, player in self.players.items() if id not in deleted}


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


class GuestNamed(Change, frozen=True):
    """A player is added, and the guest's progress becomes theirs."""

    player: Player

    def show_on(self, pending: Pending) -> None:
        pending.players[self.player.id] = self.player
        pending.credits.append(self._hand_over)

    def _write(self, connection: Connection) -> None:
        players.add(connection, self.player)
        progress.update(connection, self._hand_over)

    def _hand_over(self, everyone: Everyone) -> None:
        guests = everyone.get(None, Progress())
        progress.add(everyone, {self.player.id: guests})
        everyone[None] = Progress(uncounted=guests.uncounted)


class Credited(Change, frozen=True):
    who: Who
    gain: Progress

    def show_on(self, pending: Pending) -> None:
        pending.credits.append(self._credit)

    def _write(self, connection: Connection) -> None:
        progress.update(connection, self._credit)

    def _credit(self, everyone: Everyone) -> None:
        progress.add(everyone, {self.who: self.gain})


class PlayerUpdated(Change, frozen=True):
    player: Player

    def show_on(self, pending: Pending) -> None:
        if self.player.id in pending.players:
            pending.players[self.player.id] = self.player

    def _write(self, connection: Connection) -> None:
        players.update(connection, self.player)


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
        pending.changed.pop(game_id, None)
        pending.changed[game_id], pending.deleted_by[game_id] = self, set()
        if self.round_before:
            pending.continued.add(self.round_before.mark.id)
        if self._finishes:
            pending.credits.append(self._credit)

    def _write(self, connection: Connection) -> Mark:
        if self.round_before:
            games.mark_continued(connection, self.round_before.mark)
        hidden = deletions.hidden_by(deletions.read(connection).values())
        if self._finishes:
            progress.update(connection, self._credit)
        return games.save(connection, self.bookmark.mark, self.header, self.entries, hidden)

    @property
    def _finishes(self) -> bool:
        """Whether this is the move that first ends the game. The credit is written with it."""
        is_over = self.header.winner is not None
        return is_over and not any(map(ends_game, self.entries[:-1]))

    def _credit(self, everyone: Everyone) -> None:
        progress.add(everyone, earned_in(self.entries))


class Deleted(Change, frozen=True):
    """Hides a player, or the game at `bookmark`, or with neither the whole history."""

    deletion: Deletion
    bookmark: Bookmark | None = None

    def show_on(self, pending: Pending) -> None:
        deletion = pending.deletions[self.deletion.id] = self._naming_games(_EVERY_GAME)
        for game_id, deleted_by in pending.deleted_by.items():
            if deletion.games_up_to or game_id == deletion.game:
                deleted_by.add(deletion.id)

    def _write(self, connection: Connection) -> None:
        deletions.add(connection, self._naming_games(games.last_id(connection)))

    def _naming_games(self, last_id: int) -> Deletion:
        """A game's id is not known for good until the changes before this one are written."""
        if self.bookmark:
            return replace(self.deletion, game=self.bookmark.mark.id)
        if self.deletion.player:
            return self.deletion
        return replace(self.deletion, games_up_to=last_id)


class DeletionUndone(Change, frozen=True):
    id: int

    def show_on(self, pending: Pending) -> None:
        pending.deletions.pop(self.id, None)

    def _write(self, connection: Connection) -> None:
        deletions.remove(connection, self.id)


class DeletionExpired(Change, frozen=True):
    """Erases what a deletion hides, unless another copy has undone it."""

    id: int

    def _write(self, connection: Connection) -> None:
        if deletion := deletions.read(connection).get(self.id):
            games.erase(connection, deletions.hidden_by([deletion]))
            if deletion.player:
                players.remove(connection, deletion.player.id)
                progress.remove(connection, deletion.player.id)
            deletions.remove(connection, self.id)
