"""The players table. A removed player leaves an empty row, so recovery knows it is not lost."""

import os
from collections.abc import Mapping
from sqlite3 import Connection

from msgspec.structs import replace

from supertrash.model.players import Player
from supertrash.model.seating import Seating
from supertrash.storage.codec import decode, encode

REMOVED = b"null"


def new_id() -> int:
    """Random, so that a player can have an id before the database can be asked for one.

    48 bits will not repeat, and survive a tool that reads JSON numbers as doubles.
    """
    return 1 + int.from_bytes(os.urandom(6))


def read(connection: Connection) -> dict[int, Player]:
    """Every player by id, in the order that they were added."""
    rows = connection.execute(
        "SELECT body FROM players WHERE body IS NOT ? ORDER BY position", (REMOVED,)
    ).fetchall()
    return {player.id: player for player in (decode(body, Player) for (body,) in rows)}


def add(connection: Connection, player: Player) -> None:
    """Does nothing if the id is, or ever was, in use."""
    connection.execute(
        "INSERT OR IGNORE INTO players (id, body) VALUES (?, ?)", (player.id, encode(player))
    )


def update(connection: Connection, player: Player) -> None:
    connection.execute(
        "UPDATE players SET body = ? WHERE id = ? AND body IS NOT ?",
        (encode(player), player.id, REMOVED),
    )


def remove(connection: Connection, player_id: int) -> None:
    connection.execute("REPLACE INTO players (id, body) VALUES (?, ?)", (player_id, REMOVED))


def renamed(seating: Seating, players: Mapping[int, Player]) -> Seating:
    """`seating` with the names that its players have now."""
    seats = []
    for seat in seating.seats:
        player = players.get(seat.player) if seat.player else None
        seats.append(replace(seat, name=player.name) if player else seat)
    return replace(seating, seats=tuple(seats))
