"""The entries table, which is the truth, and the games table, which sums it up for listing."""

from binascii import crc32
from collections.abc import Collection, Iterable, Iterator, Sequence
from sqlite3 import Connection
from typing import Any

from msgspec import Struct

from supertrash.model.records import Summary
from supertrash.storage import results
from supertrash.storage.codec import Damaged, decode, encode
from supertrash.storage.entries import Entry, Header


class Mark(Struct, frozen=True):
    """How far a game is stored. `checksum` covers all its entries, so any change shows."""

    id: int
    entries: int = 0
    checksum: int = 0


def save(connection: Connection, mark: Mark, header: Header, entries: Sequence[Entry]) -> Mark:
    """Stores the entries after `mark`; or all of them as a new game, if `mark` is out of date."""
    stored = connection.execute("SELECT checksum FROM games WHERE id = ?", (mark.id,)).fetchone()
    if stored != (mark.checksum,):
        mark = Mark(_last_id(connection) + 1)
    (played,) = connection.execute("SELECT coalesce(max(played), 0) + 1 FROM games").fetchone()
    return extend(connection, mark, header, entries, played)


def extend(
    connection: Connection, mark: Mark, header: Header, entries: Sequence[Entry], played: int
) -> Mark:
    """Stores the entries after `mark`. `played` orders games by when they were last played."""
    checksum, rows = mark.checksum, []
    for number in range(mark.entries, len(entries)):
        body = encode(entries[number])
        checksum = crc32(body, checksum)
        rows.append((mark.id, number, played, checksum, body))
    connection.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", rows)
    blob = encode(header)
    connection.execute(
        """INSERT INTO games (id, played, checksum, header_checksum, header) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET played = excluded.played, checksum = excluded.checksum,
            header_checksum = excluded.header_checksum, header = excluded.header,
            continued = continued AND ?""",
        (mark.id, played, checksum, crc32(blob), blob, header.winner is not None),
    )
    results.write(connection, mark.id, played, results.results_of(header, entries))
    return Mark(mark.id, len(entries), checksum)


def mark_continued(connection: Connection, game_id: int) -> None:
    connection.execute("UPDATE games SET continued = 1 WHERE id = ?", (game_id,))


def delete(connection: Connection, game_id: int) -> None:
    for table, column in ("entries", "game"), ("results", "game"), ("games", "id"):
        connection.execute(f"DELETE FROM {table} WHERE {column} = ?", (game_id,))


def delete_all(connection: Connection) -> None:
    for table in "entries", "results", "games":
        connection.execute(f"DELETE FROM {table}")


def read(connection: Connection, game_id: int) -> tuple[Mark, list[Entry]] | None:
    stored = connection.execute("SELECT checksum FROM games WHERE id = ?", (game_id,)).fetchone()
    if stored is None:
        return None
    rows = connection.execute(
        "SELECT checksum, body FROM entries WHERE game = ? ORDER BY number", (game_id,)
    ).fetchall()
    entries = list(sound_entries(rows))
    if not rows or len(entries) < len(rows) or stored[0] != rows[-1][0]:
        raise Damaged
    return Mark(game_id, len(entries), stored[0]), entries


def sound_entries(rows: Iterable[tuple[Any, Any]]) -> Iterator[Entry]:
    """The entries in a game's (checksum, body) rows, up to the first that is damaged."""
    running = 0
    for checksum, body in rows:
        if not isinstance(body, bytes) or (running := crc32(body, running)) != checksum:
            return
        yield decode(body, Entry)


def newest(
    connection: Connection, without: Collection[int], limit: int | None, offset: int
) -> list[Summary]:
    bounds = (-1 if limit is None else limit, offset)
    return _summaries(connection, f"{_not_in(without)} ORDER BY id DESC LIMIT ? OFFSET ?", bounds)


def last_played(connection: Connection, without: Collection[int]) -> int | None:
    found = _summaries(connection, f"{_not_in(without)} ORDER BY played DESC LIMIT 1", ())
    return found[0].id if found else None


def summary(connection: Connection, game_id: int) -> Summary | None:
    found = _summaries(connection, "id = ?", (game_id,))
    return found[0] if found else None


def count(connection: Connection, without: Collection[int]) -> int:
    return int(
        connection.execute(f"SELECT count(*) FROM games WHERE {_not_in(without)}").fetchone()[0]
    )


def _summaries(connection: Connection, where: str, values: tuple[int, ...]) -> list[Summary]:
    rows = connection.execute(
        f"SELECT id, continued, header_checksum, header FROM games WHERE {where}", values
    ).fetchall()
    summaries = []
    for game_id, continued, checksum, blob in rows:
        if not isinstance(blob, bytes) or crc32(blob) != checksum:
            raise Damaged
        summaries.append(decode(blob, Header).summary(game_id, continued=bool(continued)))
    return summaries


def _not_in(ids: Collection[int]) -> str:
    return f"id NOT IN ({','.join(map(str, ids))})"


def _last_id(connection: Connection) -> int:
    """The highest id that a game has ever had, even if it has been deleted since."""
    (last,) = connection.execute(
        """SELECT max(coalesce(max(id), 0),
            (SELECT coalesce(max(seq + 0), 0) FROM sqlite_sequence)) FROM games"""
    ).fetchone()
    return int(last)
