"""Players, as records. A removed one leaves an empty record, so recovery knows it is not lost."""

from collections.abc import Mapping
from sqlite3 import Connection

from msgspec.structs import replace

from supertrash.model.players import Player
from supertrash.model.seating import Seating
from supertrash.model.seats import Seat
from supertrash.storage.codec import Damaged, decode, encode
from supertrash.storage.sqlite import records

PLAYER = "player"
_REMOVED = b"null"


def read_players(connection: Connection) -> dict[int, Player]:
    """Every player by id, in the order that they were added."""
    found = (decode_player(key, body) for key, body in records.read(connection, PLAYER).items())
    return {player.id: player for player in found if player}


def decode_player(key: str, body: bytes) -> Player | None:
    """The player in a record, or None for a removed one. Raises Damaged."""
    player: Player | None = decode(body, Player | None)
    if player and str(player.id) != key:
        raise Damaged
    return player


def add_player(connection: Connection, player: Player) -> None:
    """Does nothing if the id is, or ever was, in use."""
    if str(player.id) not in records.read(connection, PLAYER):
        records.write(connection, PLAYER, {str(player.id): encode(player)})


def update_player(connection: Connection, player: Player) -> None:
    """Does nothing if the player has been removed."""
    if player.id in read_players(connection):
        records.write(connection, PLAYER, {str(player.id): encode(player)})


def remove_player(connection: Connection, player_id: int) -> None:
    records.write(connection, PLAYER, {str(player_id): _REMOVED})


def with_players_as_now(seating: Seating, players: Mapping[int, Player]) -> Seating:
    """`seating` with the names and the clothes that its players have now."""

    def rename(member: Seat) -> Seat:
        player = players.get(member.player) if member.player else None
        return replace(member, name=player.name).dressed_like(player.seat) if player else member

    return replace(seating, seats=tuple(seat.with_members(rename) for seat in seating.seats))
