"""Builds a sound database from whatever can be read of a damaged one."""

from collections import defaultdict
from contextlib import suppress
from sqlite3 import Connection

from supertrash.model.players import Player
from supertrash.model.seating import Seating
from supertrash.storage import games, players, schema, settings
from supertrash.storage.codec import Damaged, decode
from supertrash.storage.entries import Entry, header_of
from supertrash.storage.pages import rows_in

_LARGEST_COUNT = 2**40
"""No id or counter gets this far, so one that does is damage."""


class _Salvage:
    """The rows found in a damaged file. Each table is known by the shape of its rows."""

    def __init__(self, database: bytes, log: bytes) -> None:
        self.settings: dict[str, bytes] = {}
        self.players: dict[int, Player] = {}
        self.removed: set[int] = set()
        self.entries: dict[int, dict[int, tuple[int, bytes]]] = defaultdict(dict)
        self.played: dict[int, int] = defaultdict(int)
        self.continued: set[int] = set()
        self.last_id = 0
        for rowid, row in rows_in(database, log):
            match row:
                case int(game), int(number), int(played), int(checksum), bytes(body):
                    if 0 < game < _LARGEST_COUNT:
                        self.entries[game][number] = checksum, body
                        self.played[game] = max(self.played[game], played % _LARGEST_COUNT)
                case None, int(), 1, int(), int(), bytes():
                    self.continued.add(rowid)
                case None, int(player_id), players.REMOVED:
                    self.removed.add(player_id)
                case None, int(player_id), bytes(body):
                    with suppress(Damaged):
                        if (player := decode(body, Player)).id == player_id:
                            self.players[rowid] = player
                case str(name), bytes(value):
                    self.settings[name] = value
                case "games", int(last_id):
                    self.last_id = last_id % _LARGEST_COUNT

    def sound_entries(self, game_id: int) -> list[Entry]:
        """A game as far as it can be trusted, which may be not at all."""
        found = self.entries[game_id]
        try:
            return list(games.sound_entries(found[number] for number in sorted(found)))
        except Damaged:
            return []


def rebuild(connection: Connection, database: bytes, log: bytes) -> None:
    """Fills an empty database from the bytes of a damaged one and of its write-ahead log."""
    salvage = _Salvage(database, log)
    connection.execute(f"PRAGMA page_size = {schema.PAGE_SIZE}")
    schema.migrate(connection)
    with schema.transaction(connection, writing=True):
        connection.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (salvage.last_id,))
        settings.write(connection, salvage.settings)
        for player_id in salvage.removed:
            players.remove(connection, player_id)
        for position in sorted(salvage.players):
            players.add(connection, salvage.players[position])
        seated: dict[int, Player] = {}
        for game_id in sorted(salvage.entries):
            if entries := salvage.sound_entries(game_id):
                header, played = header_of(entries), salvage.played[game_id]
                games.extend(connection, games.Mark(game_id), header, entries, played)
                seated.update(_players_in(header.seating))
        # A player whose own row is lost comes back as they last sat. `add` skips the rest.
        for player in seated.values():
            players.add(connection, player)
        for game_id in salvage.continued:
            games.mark_continued(connection, game_id)


def _players_in(seating: Seating) -> dict[int, Player]:
    return {
        seat.player: Player(seat.player, seat.name, seat.animal, seat.help, seat.quick)
        for seat in seating.seats
        if seat.player is not None
    }
