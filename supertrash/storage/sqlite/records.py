"""The records table: players, settings and deletions, each a small value under a key.

Settings, players, progress and deletions are kinds of record. A new kind needs no migration, and
has its checksum and its recovery from here.
"""

import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec.structs import asdict, fields, replace

from supertrash.model.history import Deletion
from supertrash.model.seating import Seating
from supertrash.model.seats import Player, Seat
from supertrash.model.settings import Settings
from supertrash.storage.codec import Damaged, checksum_of, decode, encode
from supertrash.storage.sqlite.schema import check_integrity


def read(connection: Connection, kind: str) -> dict[str, bytes]:
    """The bodies of one kind by key, in the order that they were first written."""
    check_integrity(connection, "records")
    rows = connection.execute(
        "SELECT key, checksum, body FROM records WHERE kind = ? ORDER BY rowid", (kind,)
    ).fetchall()
    if any(checksum != checksum_of(kind, key, body) for key, checksum, body in rows):
        raise Damaged
    return {key: body for key, _, body in rows}


def write(
    connection: Connection, kind: str, bodies: Mapping[str, bytes | None], table: str = "records"
) -> None:
    """Adds or replaces each record. A body of None deletes it."""
    for key, body in bodies.items():
        if body is None:
            connection.execute(f"DELETE FROM {table} WHERE kind = ? AND key = ?", (kind, key))
        else:
            connection.execute(
                f"""INSERT INTO {table} VALUES (?, ?, ?, ?) ON CONFLICT (kind, key)
                DO UPDATE SET checksum = excluded.checksum, body = excluded.body""",
                (kind, key, checksum_of(kind, key, body), body),
            )


def new_id() -> int:
    """Random, so that a record can have an id before the database can be asked for one.

    48 bits will not repeat, and survive a tool that reads JSON numbers as doubles.
    """
    return 1 + int.from_bytes(os.urandom(6))


PLAYER = "player"
_REMOVED = b"null"


def read_players(connection: Connection) -> dict[int, Player]:
    """Every player by id, in the order that they were added."""
    found = (decode_player(key, body) for key, body in read(connection, PLAYER).items())
    return {player.id: player for player in found if player}


def decode_player(key: str, body: bytes) -> Player | None:
    """The player in a record, or None for a removed one. Raises Damaged."""
    player: Player | None = decode(body, Player | None)
    if player and str(player.id) != key:
        raise Damaged
    return player


def add_player(connection: Connection, player: Player) -> None:
    """Does nothing if the id is, or ever was, in use."""
    if str(player.id) not in read(connection, PLAYER):
        write(connection, PLAYER, {str(player.id): encode(player)})


def update_player(connection: Connection, player: Player) -> None:
    """Does nothing if the player has been removed."""
    if player.id in read_players(connection):
        write(connection, PLAYER, {str(player.id): encode(player)})


def remove_player(connection: Connection, player_id: int) -> None:
    write(connection, PLAYER, {str(player_id): _REMOVED})


def with_players_as_now(seating: Seating, players: Mapping[int, Player]) -> Seating:
    """`seating` with the names and the clothes that its players have now."""

    def rename(member: Seat) -> Seat:
        player = players.get(member.player) if member.player else None
        return replace(member, name=player.name).dressed_like(player.seat) if player else member

    return replace(seating, seats=tuple(seat.with_members(rename) for seat in seating.seats))


SETTING = "setting"
_LARGEST_WINDOW = 16_384
_FURTHEST_WINDOW = 1_000_000


def decode_settings(stored: Mapping[str, bytes]) -> Settings:
    """The stored settings, with the default for any that is missing or makes no sense."""
    values = {}
    for field in fields(Settings):
        with suppress(KeyError, Damaged):
            value = decode(stored[field.name], field.type)
            if _makes_sense(field.name, value):
                values[field.name] = value
    return Settings(**values)


def changed_settings(old: Settings, new: Settings) -> dict[str, bytes]:
    """The records that turn `old` into `new`."""
    return {name: encode(v) for name, v in asdict(new).items() if v != getattr(old, name)}


def _makes_sense(name: str, value: Any) -> bool:
    match value:
        case float(volume):
            return 0 <= volume <= 1
        case (int(left), int(top)) if name == "window_at":
            return max(abs(left), abs(top)) <= _FURTHEST_WINDOW
        case (int(width), int(height)):
            return 0 < width <= _LARGEST_WINDOW and 0 < height <= _LARGEST_WINDOW
        case Seating():
            return value.is_playable
    return True


DELETION = "deletion"


class Hidden(NamedTuple):
    """The stored games that a query must leave out: those in `ids`, and all as far as `up_to`."""

    ids: Collection[int]
    up_to: int

    def leaves(self, column: str) -> str:
        """An SQL condition on a column of game ids. The plus keeps it from choosing an index."""
        return f"+{column} > {self.up_to} AND {column} NOT IN ({','.join(map(str, self.ids))})"

    def covers(self, game_id: int) -> bool:
        return game_id <= self.up_to or game_id in self.ids


def hidden_by(deletions: Collection[Deletion], others: Iterable[int] = ()) -> Hidden:
    return Hidden(
        {*others, *(each.game for each in deletions if each.game is not None)},
        max((each.games_up_to or 0 for each in deletions), default=0),
    )


def read_deletions(connection: Connection) -> dict[int, Deletion]:
    """Every deletion by id, oldest first."""
    found = (decode(body, Deletion) for body in read(connection, DELETION).values())
    return {deletion.id: deletion for deletion in found}


def add_deletion(connection: Connection, deletion: Deletion) -> None:
    write(connection, DELETION, {str(deletion.id): encode(deletion)})


def remove_deletion(connection: Connection, deletion_id: int) -> None:
    write(connection, DELETION, {str(deletion_id): None})
