"""Builds a sound database from whatever can be read of a damaged one."""

from collections import defaultdict
from contextlib import suppress
from sqlite3 import Connection

from supertrash.model.players import Player
from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.storage.codec import Damaged, checksum_of, decode
from supertrash.storage.entries import header_of
from supertrash.storage.recovery.pages import Value, pages_of, rows_in
from supertrash.storage.repairs import Report
from supertrash.storage.sqlite import games, players, progress, records, schema, settings
from supertrash.storage.sqlite.connections import transaction

_LARGEST_COUNT = 2**40
"""No id or counter gets this far, so one that does is damage."""
_READING_SHARE = 0.4
"""The part of the time that goes on reading pages. The rest goes on writing games."""


class _Salvage:
    """The rows found in a damaged file. Each table is known by the shape of its rows."""

    def __init__(self) -> None:
        self.records: list[tuple[int, str, str, bytes]] = []
        """The rowid, kind, key and body of each."""
        self.entries: dict[int, dict[int, tuple[int, bytes]]] = defaultdict(dict)
        """The checksum and body of each, by game and number."""
        self.played: dict[int, int] = defaultdict(int)
        self.continued: set[int] = set()
        self.last_id = 0

    def add(self, rowid: int, row: list[Value]) -> None:
        match row:
            case int(game), int(number), int(played), int(checksum), bytes(body):
                if 0 < game < _LARGEST_COUNT:
                    self.entries[game][number] = checksum, body
                    self.played[game] = max(self.played[game], played % _LARGEST_COUNT)
            case None, int(played), 1, int(last), int(checksum), bytes(header), *_:
                in_version_1 = checksum_of(header)
                if checksum in (checksum_of(rowid, played, 1, last, header), in_version_1):
                    self.continued.add(rowid)
            case str(kind), str(key), int(checksum), bytes(body):
                if checksum == checksum_of(kind, key, body):
                    self.records.append((rowid, kind, key, body))
            case "games", int(last_id):
                self.last_id = last_id % _LARGEST_COUNT
            case None, int(player_id), bytes(body):  # version 1
                self.records.append((rowid, players.PLAYER, str(player_id), body))
            case str(name), bytes(body):  # version 1
                self.records.append((rowid, settings.SETTING, name, body))


def rebuild(connection: Connection, database: bytes, report: Report) -> None:
    """Fills an empty database from the bytes of a damaged one."""
    salvage, pages = _Salvage(), pages_of(database)
    for done, page in enumerate(pages.values()):
        report(_READING_SHARE * done / len(pages))
        for rowid, row in rows_in(page, pages):
            salvage.add(rowid, row)
    schema.migrate(connection)
    with transaction(connection, writing=True):
        connection.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (salvage.last_id,))
        for _, kind, key, body in sorted(salvage.records):
            with suppress(Damaged):
                if kind == players.PLAYER:
                    players.decode_player(key, body)  # Version 1 gave it no checksum.
                elif kind == progress.KIND:
                    decode(body, Progress)
                records.write(connection, kind, {key: body})
        seated: dict[int, Player] = {}
        for done, game_id in enumerate(sorted(salvage.entries)):
            report(_READING_SHARE + (1 - _READING_SHARE) * done / len(salvage.entries))
            if seating := _restore_game(connection, salvage, game_id):
                seated.update(_players_in(seating))
        # A player whose own record is lost comes back as they last sat. `add` skips the rest.
        for player in seated.values():
            players.add_player(connection, player)
        progress.start_from_history(connection)


def _restore_game(connection: Connection, salvage: _Salvage, game_id: int) -> Seating | None:
    """Stores a game up to its first damaged entry, and returns its seating if any of it is left."""
    found = salvage.entries[game_id]
    rows = [found[number] for number in sorted(found)]
    try:
        entries = list(games.sound_entries(rows))
    except Damaged:
        return None
    if not entries:
        return None
    header, bodies = header_of(entries), [body for _, body in rows[: len(entries)]]
    played = salvage.played[game_id]
    mark = games.append_entries(connection, games.SavePoint(game_id), bodies, played)
    games.summarise(connection, mark, header, entries, played, game_id in salvage.continued)
    return header.seating


def _players_in(seating: Seating) -> dict[int, Player]:
    return {
        member.player: Player.seated_as(member.player, member)
        for seat in seating.seats
        for member in seat.members
        if member.player is not None
    }
