"""The changes that can be made to the store. Each is all or nothing.

`write` applies a change to the database. Until then `show_on` applies it to a `Pending`, so that
readers see it even while the database is locked or read-only.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from sqlite3 import Connection

from msgspec import Struct, field
from msgspec.structs import replace

from supertrash.model.history import DAYS_KEPT, Deletion
from supertrash.model.learning import Learner
from supertrash.model.progress import Everyone, Progress, Who
from supertrash.model.seats import Player
from supertrash.storage.codec import as_count
from supertrash.storage.credit import credit_latest, has_credit
from supertrash.storage.entries import Entry, Header, Reseated
from supertrash.storage.sqlite import games, progress, records
from supertrash.storage.sqlite.games import SavePoint
from supertrash.words import Message
from supertrash.words import storage as words

_EVERY_GAME = 2**63 - 1


class GameHandle:
    """A game's place in the database, shared by its log and its unwritten changes."""

    def __init__(self, point: SavePoint) -> None:
        self.point = point
        """How far the game is written. Only the writer moves it."""
        self.submitted = point.entries
        """How many entries have been handed to the writer."""


class SavePoints(dict[GameHandle, SavePoint]):
    """How far each game is written within a transaction, which may yet be rolled back."""

    def __missing__(self, handle: GameHandle) -> SavePoint:
        return handle.point


class GameHandles:
    """Gives each new game a negative id, which stays good once it is saved under a real one."""

    def __init__(self) -> None:
        self._by_first_id: dict[int, GameHandle] = {}

    def new(self) -> GameHandle:
        game_id = -1 - len(self._by_first_id)
        self._by_first_id[game_id] = GameHandle(SavePoint(game_id))
        return self._by_first_id[game_id]

    def find(self, game_id: int) -> GameHandle:
        return self._by_first_id.get(game_id) or GameHandle(SavePoint(as_count(game_id)))


class Pending(Struct):
    """The players and deletions as they will be, and the other changes that are not yet written."""

    players: dict[int, Player]
    """Includes removed players whose removal can still be undone."""
    deletions: dict[int, Deletion]
    records: dict[str, dict[str, bytes | None]] = field(default_factory=dict)
    """The new body of each record, by kind and key. None is a deletion."""
    changed: "dict[int, GameChanged]" = field(default_factory=dict)
    """The latest change to each game, by id, with the game last played at the end."""
    played: set[int] = field(default_factory=set)
    """The ids of the changed games in which more than the seats changed."""
    continued: set[int] = field(default_factory=set)
    deleted_by: dict[int, set[int]] = field(default_factory=dict)
    """For each changed game, the ids of the later deletions that cover it."""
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
    def show_on(self, pending: Pending) -> None:
        pass

    def write(self, connection: Connection, points: SavePoints) -> None:
        raise NotImplementedError


class RecordsChanged(Change, frozen=True):
    """Records of one kind get new bodies. None deletes a record."""

    kind: str
    bodies: Mapping[str, bytes | None]

    def show_on(self, pending: Pending) -> None:
        pending.records.setdefault(self.kind, {}).update(self.bodies)

    def write(self, connection: Connection, points: SavePoints) -> None:
        records.write(connection, self.kind, self.bodies)


class PlayerAdded(Change, frozen=True):
    player: Player

    def show_on(self, pending: Pending) -> None:
        pending.players[self.player.id] = self.player

    def write(self, connection: Connection, points: SavePoints) -> None:
        records.add_player(connection, self.player)


class PlayerUpdated(Change, frozen=True):
    player: Player

    def show_on(self, pending: Pending) -> None:
        if self.player.id in pending.players:
            pending.players[self.player.id] = self.player

    def write(self, connection: Connection, points: SavePoints) -> None:
        records.update_player(connection, self.player)


class GuestNamed(Change, frozen=True):
    """A player is added, and inherits the guest's progress. `deletion` lets that be undone."""

    player: Player
    deletion: Deletion

    def show_on(self, pending: Pending) -> None:
        pending.players[self.player.id] = self.player
        pending.deletions[self.deletion.id] = self.deletion
        pending.credits.append(self._hand_over)

    def write(self, connection: Connection, points: SavePoints) -> None:
        records.add_player(connection, self.player)
        records.add_deletion(connection, self.deletion)
        progress.update(connection, self._hand_over)

    def _hand_over(self, everyone: Everyone) -> None:
        guests = everyone[None]
        everyone[self.player.id] = Progress(inherited=replace(guests, uncounted=0))
        everyone[None] = Progress(uncounted=guests.uncounted)


class ProgressChange(Change, frozen=True):
    """A change to progress. `apply` serves both for reading and for writing."""

    def apply(self, everyone: Everyone) -> None:
        raise NotImplementedError

    def show_on(self, pending: Pending) -> None:
        pending.credits.append(self.apply)

    def write(self, connection: Connection, points: SavePoints) -> None:
        progress.update(connection, self.apply)


class Credited(ProgressChange, frozen=True):
    who: Who
    gain: Progress

    def apply(self, everyone: Everyone) -> None:
        everyone[self.who] += self.gain


class LearnerChanged(ProgressChange, frozen=True):
    who: Who
    change: Callable[[Learner], Learner]

    def apply(self, everyone: Everyone) -> None:
        everyone[self.who] = everyone[self.who].with_learner(self.change)


class GameChanged(Change, frozen=True):
    """A game now has `length` entries. `growing` is the log's live list, which may be longer."""

    handle: GameHandle
    header: Header
    growing: list[Entry]
    length: int
    round_before: GameHandle | None = None

    @property
    def entries(self) -> list[Entry]:
        return self.growing[: self.length]

    @property
    def has_credit(self) -> bool:
        """Whether it changes progress too, which is written in the same transaction."""
        return has_credit(self.entries)

    def show_on(self, pending: Pending) -> None:
        game_id = self.handle.point.id
        if not isinstance(self.growing[self.length - 1], Reseated):
            pending.changed.pop(game_id, None)
            pending.played.add(game_id)
        pending.changed[game_id], pending.deleted_by[game_id] = self, set()
        if self.round_before:
            pending.continued.add(self.round_before.point.id)
        if self.has_credit:
            pending.credits.append(self._credit)

    def write(self, connection: Connection, points: SavePoints) -> None:
        if self.round_before:
            games.mark_continued(connection, points[self.round_before].id)
        hidden = records.hidden_by(records.read_deletions(connection).values())
        if self.has_credit:
            progress.update(connection, self._credit)
        point = points[self.handle]
        points[self.handle] = games.save(connection, point, self.header, self.entries, hidden)

    def _credit(self, everyone: Everyone) -> None:
        credit_latest(self.entries, everyone)


class Deleted(Change, frozen=True):
    """Hides a player, or the game at `handle`, or with neither the whole history."""

    deletion: Deletion
    handle: GameHandle | None = None

    def show_on(self, pending: Pending) -> None:
        deletion = pending.deletions[self.deletion.id] = self._naming_games(
            SavePoints(), _EVERY_GAME
        )
        for game_id, deleted_by in pending.deleted_by.items():
            if deletion.games_up_to or game_id == deletion.game:
                deleted_by.add(deletion.id)

    def write(self, connection: Connection, points: SavePoints) -> None:
        records.add_deletion(connection, self._naming_games(points, games.last_id(connection)))

    def _naming_games(self, points: SavePoints, last_id: int) -> Deletion:
        """Fills in game ids, which are final only once the earlier changes are written."""
        if self.handle:
            return replace(self.deletion, game=points[self.handle].id)
        if self.deletion.player:
            return self.deletion
        return replace(self.deletion, games_up_to=last_id)


class DeletionUndone(Change, frozen=True):
    deletion: Deletion

    def show_on(self, pending: Pending) -> None:
        pending.deletions.pop(self.deletion.id, None)
        pending.credits.append(self._give_back)

    def write(self, connection: Connection, points: SavePoints) -> None:
        records.remove_deletion(connection, self.deletion.id)
        progress.update(connection, self._give_back)

    def _give_back(self, everyone: Everyone) -> None:
        heir = self.deletion.heir
        if heir and (held := everyone.get(heir.id)) and held.inherited:
            everyone[heir.id] = replace(held, inherited=None, learner=held.whole.learner)
            everyone[None] += held.inherited


class DeletionAged(Change, frozen=True):
    """Adds a day to a deletion's age. On its last day, the deleted data is erased."""

    id: int
    day: int

    def write(self, connection: Connection, points: SavePoints) -> None:
        deletion = records.read_deletions(connection).get(self.id)
        if deletion is None:
            return
        days = deletion.days | {self.day}
        if len(days) < DAYS_KEPT:
            records.add_deletion(connection, replace(deletion, days=days))
            return
        games.erase(connection, records.hidden_by([deletion]))
        if deletion.player:
            records.remove_player(connection, deletion.player.id)
            progress.remove(connection, deletion.player.id)
        records.remove_deletion(connection, self.id)


def write_all(connection: Connection, backlog: Sequence[Change]) -> SavePoints:
    """Writes the changes in order, and returns how far that takes each game."""
    needed: list[Change] = []
    written_next = None
    for change in reversed(backlog):
        if isinstance(change, GameChanged):
            # A game's next change writes this one's entries too.
            if change.handle is written_next and not (change.has_credit or change.round_before):
                continue
            written_next = change.handle
        elif not isinstance(change, Credited):
            written_next = None
        needed.append(change)
    points = SavePoints()
    for change in reversed(needed):
        change.write(connection, points)
    return points


def described(backlog: Collection[Change]) -> list[Message]:
    """A short list of the changes, to show to a parent."""
    kinds = set(map(type, backlog))
    gains = [change.gain for change in backlog if isinstance(change, Credited)]
    counts = {
        words.UNSAVED_GAMES: {each.handle for each in backlog if isinstance(each, GameChanged)},
        words.UNSAVED_PUZZLES: [gain for gain in gains if gain.puzzles],
        words.UNSAVED_LESSONS: [gain for gain in gains if gain.lessons],
    }
    counted = [line.format(count=len(found)) for line, found in counts.items() if found]
    others = {
        words.UNSAVED_PROGRESS: gains and not counted,
        words.UNSAVED_PLAYERS: kinds & {PlayerAdded, GuestNamed, PlayerUpdated, LearnerChanged},
        words.UNSAVED_DELETIONS: kinds & {Deleted, DeletionUndone},
        words.UNSAVED_SETTINGS: RecordsChanged in kinds,
    }
    return counted + [line for line, found in others.items() if found]
