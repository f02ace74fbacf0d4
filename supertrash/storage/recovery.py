"""Builds a sound database from the pages of a damaged one. Imported only when damage is found.

SQLite reaches a row only through the file's header, its schema and the upper pages of a tree,
so one bad page can hide everything. Here each leaf page is read alone. The layout is that of
SQLite's documented file format.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from sqlite3 import Connection

from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Player
from supertrash.storage import folder
from supertrash.storage.codec import Damaged, checksum_of, decode
from supertrash.storage.entries import header_of
from supertrash.storage.repairs import Report
from supertrash.storage.sqlite import games, progress, records, schema
from supertrash.storage.sqlite.connections import FAULTS, connect, transaction
from supertrash.storage.sqlite.files import DatabaseFiles
from supertrash.storage.sqlite.schema import PAGE_SIZE
from supertrash.storage.sqlite.upgrade import keep_the_guests_animal, with_log_applied

Value = int | str | bytes | None

_TABLE_LEAF = 13
_MOST_IN_PAGE = PAGE_SIZE - 35
_LEAST_IN_PAGE = (PAGE_SIZE - 12) * 32 // 255 - 23
_Reader = Callable[[bytes], Value]
# No number of ours is negative, so none is read as signed.
_FIXED_SIZE_TYPES: dict[int, tuple[_Reader, int]] = {
    0: (lambda _: None, 0),
    **{kind: (int.from_bytes, size) for kind, size in enumerate((1, 2, 3, 4, 6, 8), 1)},
    8: (lambda _: 0, 0),
    9: (lambda _: 1, 0),
}


def pages_of(database: bytes) -> dict[int, bytes]:
    """Each page by its number, from 1."""
    starts = range(0, len(database), PAGE_SIZE)
    return {number: database[start : start + PAGE_SIZE] for number, start in enumerate(starts, 1)}


def rows_in(page: bytes, pages: dict[int, bytes]) -> Iterator[tuple[int, list[Value]]]:
    """The rowid and values of each readable row in `page`. A long row runs on into `pages`."""
    if page[0] == _TABLE_LEAF:
        cells = int.from_bytes(page[3:5])
        for pointer in range(8, min(8 + 2 * cells, len(page)), 2):
            try:
                yield _row(page, int.from_bytes(page[pointer : pointer + 2]), pages)
            except (LookupError, ValueError):
                continue


def _row(page: bytes, at: int, pages: dict[int, bytes]) -> tuple[int, list[Value]]:
    size, at = _varint(page, at)
    rowid, at = _varint(page, at)
    if size <= _MOST_IN_PAGE:
        return rowid, _values(page[at : at + size])
    here = _LEAST_IN_PAGE + (size - _LEAST_IN_PAGE) % (PAGE_SIZE - 4)
    if here > _MOST_IN_PAGE:
        here = _LEAST_IN_PAGE
    payload, link = bytearray(page[at : at + here]), page[at + here : at + here + 4]
    followed = set()
    while len(payload) < size and link not in followed:
        followed.add(link)
        overflow = pages[int.from_bytes(link)]
        link = overflow[:4]
        payload += overflow[4:]
    return rowid, _values(bytes(payload[:size]))


def _values(record: bytes) -> list[Value]:
    return [read(record[span]) for read, span in _columns(record[: _varint(record, 0)[0]])]


@lru_cache(maxsize=4096)
def _columns(header: bytes) -> list[tuple[_Reader, slice]]:
    """How to read each value of a record. Raises LookupError for a type that we never store."""
    start, at = _varint(header, 0)
    columns = []
    while at < len(header):
        kind, at = _varint(header, at)
        read: _Reader
        if kind >= 12:
            read, size = bytes.decode if kind % 2 else bytes, (kind - 12) // 2
        else:
            read, size = _FIXED_SIZE_TYPES[kind]
        columns.append((read, slice(start, start + size)))
        start += size
    return columns


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number at `at`, and where it ends. None of ours needs the nine-byte form."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError("number too long")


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
                self.records.append((rowid, records.PLAYER, str(player_id), body))
            case str(name), bytes(body):  # version 1
                self.records.append((rowid, records.SETTING, name, body))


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
                if kind == records.PLAYER:
                    records.decode_player(key, body)  # Version 1 gave it no checksum.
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
            records.add_player(connection, player)
        progress.start_from_history(connection)
        if _is_before_version_3(database):
            keep_the_guests_animal(connection)


def _is_before_version_3(database: bytes) -> bool:
    """Judged by the names of its indexes, as its header may be ruined. False if they are too."""
    return b"INDEX games_by_played" in database and b"games_to_continue" not in database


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
    point = games.append_entries(connection, games.SavePoint(game_id), bodies, played)
    games.summarise(connection, point, header, entries, played, game_id in salvage.continued)
    return header.seating


def _players_in(seating: Seating) -> dict[int, Player]:
    return {
        member.player: Player.seated_as(member.player, member)
        for seat in seating.seats
        for member in seat.members
        if member.player is not None
    }


def replace_with_rebuilt(files: DatabaseFiles, report: Report) -> Path | None:
    """Returns the damaged file's new name, or None if another copy has changed it meanwhile."""
    files.release()  # Windows will not rename an open file.
    with folder.draft_beside(files.path) as draft:
        # This file is closed after the lock is given up, as closing it would drop the lock.
        with files.path.open("rb") as file, _other_copies_kept_out(files):
            signature = files.signature()
            log = files.log.read_bytes() if files.log.exists() else b""
            with connect(draft) as connection:
                connection.execute("PRAGMA journal_mode = MEMORY")  # A failed draft is discarded.
                rebuild(connection, with_log_applied(file.read(), log), report)
        if files.signature() != signature:
            return None
        kept = files.spare_name("damaged")
        companions = [(files.log, Path(f"{kept}-wal")), (files.journal, Path(f"{kept}-journal"))]
        present = [(old, new) for old, new in companions if old.exists()]
        files.log_index.unlink(missing_ok=True)
        folder.rename_all([(files.path, kept), *present, (draft, files.path)])
    return kept


@contextmanager
def _other_copies_kept_out(files: DatabaseFiles) -> Iterator[None]:
    """Holds the write lock if SQLite can take it. Raises if another copy has it."""
    with ExitStack() as stack:
        try:
            if not files.log.exists():  # A connection would fold the log into the damaged file.
                stack.enter_context(connect(files.path)).execute("BEGIN IMMEDIATE")
        except FAULTS as fault:
            if getattr(fault, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
                raise
        yield
