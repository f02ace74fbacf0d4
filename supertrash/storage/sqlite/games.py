"""The tables of games: their entries, a summary of each, and each player's result."""

from binascii import crc32
from collections.abc import Iterable, Iterator, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from supertrash.game.cards import Mode
from supertrash.game.rules import result_of
from supertrash.game.turns import longest_chain
from supertrash.model.history import Summary, on_time
from supertrash.model.seats import Player, Score
from supertrash.storage.codec import Damaged, checksum_of, decode, encode
from supertrash.storage.credit import Attendance
from supertrash.storage.entries import Entry, Header, Reseated, header_of, surviving_line
from supertrash.storage.sqlite.records import Hidden
from supertrash.storage.sqlite.schema import RESULT_CHECKSUM


class PlayerResult(Struct, frozen=True):
    """How one game went for one remembered player."""

    player: int
    mode: Mode
    won: bool
    chain: int
    match_won: bool

    def added_to(self, score: Score) -> Score:
        return Score(
            score.player,
            played=score.played + 1,
            won=score.won + self.won,
            streak=score.streak + 1 if self.won else 0,
            longest_chain=max(score.longest_chain, self.chain),
            matches_won=score.matches_won + self.match_won,
        )


def results_of(header: Header, entries: Sequence[Entry]) -> list[PlayerResult]:
    """One result for each remembered player for whom a game counts, alone or in a team."""
    seating, events = header.seating, [] if header.winner is None else surviving_line(entries)
    result = result_of(events)
    if result is None:
        return []
    ends_match = header.standings.is_match and header.standings.is_decided
    seats_of: dict[int, list[int]] = {}
    attendance = Attendance(entries)
    for index, seat in enumerate(attendance.finishers):
        for member in on_time(seat, index, header.latecomers):
            if member.player is not None and index not in header.stand_ins:
                seats_of.setdefault(member.player, []).append(index)
    results = []
    for player, seats in seats_of.items():
        won = any(seat in result.credited for seat in seats)
        # In the first release a bot's play counted as that of the player whom it stood in for.
        chain = max(
            longest_chain(
                events if attendance.finishers[seat].is_bot else attendance.played_by(seat, player),
                seat,
            )
            for seat in seats
        )
        match_won = ends_match and result.winner in seats
        results.append(PlayerResult(player, seating.mode, won, chain, match_won))
    return results


def scores(connection: Connection, players: Iterable[Player], hidden: Hidden) -> dict[int, Score]:
    _check(connection)
    return {player.id: _score(connection, player, hidden) for player in players}


def _check(connection: Connection) -> None:
    """Raises Damaged if a row fails its checksum, or has dropped out of its page."""
    sound = f"SELECT count(*), total(game) FROM results WHERE checksum = {RESULT_CHECKSUM}"
    listed = "SELECT count(*), total(game) FROM results INDEXED BY results_by_game"
    if connection.execute(sound).fetchone() != connection.execute(listed).fetchone():
        raise Damaged


def _score(connection: Connection, player: Player, hidden: Hidden) -> Score:
    counted = f"FROM results WHERE player = :player AND {hidden.leaves('game')}"
    totals = connection.execute(
        f"""SELECT count(*), total(won),
            (SELECT count(*) {counted} AND played > coalesce(
                (SELECT played {counted} AND NOT won ORDER BY played DESC LIMIT 1), 0)),
            max(chain), total(match_won) {counted}""",
        {"player": player.id},
    ).fetchone()
    return Score(player, *(int(total or 0) for total in totals))


_ENTRY_DECODER: "msgspec.json.Decoder[Entry]" = msgspec.json.Decoder(Entry)


class SavePoint(Struct, frozen=True):
    """How much of a game is stored. `checksum` covers all its entries, so any change shows."""

    id: int
    entries: int = 0
    checksum: int = 0


class _GameRow(NamedTuple):
    """A row of the games table, without the checksum that covers it."""

    id: int
    played: int
    continued: int
    checksum: int
    header: bytes

    def summary(self) -> Summary:
        header: Header = decode(self.header, Header)
        return header.summary(self.id, continued=bool(self.continued))


def save(
    connection: Connection,
    point: SavePoint,
    header: Header,
    entries: Sequence[Entry],
    deleted: Hidden,
) -> SavePoint:
    """Stores the entries after `point`; or all of them as a new game, if `point` is out of date."""
    row = None if deleted.covers(point.id) else _row_at(connection, point)
    if row is None:
        # After a recovery, a deletion may be all that remembers an id.
        point = SavePoint(max(last_id(connection), deleted.up_to, *deleted.ids) + 1)
    added = entries[point.entries :]
    played, continued = 1 + last_played(connection), False
    if row and all(isinstance(entry, Reseated) for entry in added):
        # Nothing was played, so the game keeps its place in streaks and in Continue.
        played, continued = row.played, bool(row.continued)
    point = append_entries(connection, point, map(encode, added), played)
    summarise(connection, point, header, entries, played, continued)
    return point


def append_entries(
    connection: Connection, point: SavePoint, bodies: Iterable[bytes], played: int
) -> SavePoint:
    """`played` is a counter that orders games by when they were last played."""
    checksum, rows = point.checksum, []
    for number, body in enumerate(bodies, point.entries):
        checksum = crc32(body, checksum)
        rows.append((point.id, number, played, checksum, body))
    connection.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", rows)
    return SavePoint(point.id, point.entries + len(rows), checksum)


def summarise(
    connection: Connection,
    point: SavePoint,
    header: Header,
    entries: Sequence[Entry],
    played: int,
    continued: bool,
) -> None:
    """Writes a game's row and its results. For `continued`, see `Header.summary`."""
    _write_row(
        connection, _GameRow(point.id, played, int(continued), point.checksum, encode(header))
    )
    connection.execute("DELETE FROM results WHERE game = ?", (point.id,))
    connection.executemany(
        f"""INSERT INTO results (game, played, player, mode, won, chain, match_won, checksum)
        SELECT *, {RESULT_CHECKSUM} FROM (SELECT ? AS game, ? AS played, ? AS player,
            ? AS mode, ? AS won, ? AS chain, ? AS match_won)""",
        [(point.id, played, *astuple(result)) for result in results_of(header, entries)],
    )


def summarise_unfinished_again(connection: Connection) -> None:
    """For an upgrade, after which a header holds more."""
    for row in _rows(connection, "WHERE resumable"):
        if row.summary().winner is None and (found := read(connection, row.id)):
            _write_row(connection, row._replace(header=encode(header_of(found[1]))))


def mark_continued(connection: Connection, game_id: int) -> None:
    for row in _rows(connection, "WHERE id = ?", game_id):
        _write_row(connection, row._replace(continued=1))


def erase(connection: Connection, hidden: Hidden) -> None:
    for table, column in ("entries", "game"), ("results", "game"), ("games", "id"):
        connection.execute(f"DELETE FROM {table} WHERE {column} <= ?", (hidden.up_to,))
        connection.executemany(f"DELETE FROM {table} WHERE {column} = ?", zip(hidden.ids))


def read(connection: Connection, game_id: int) -> tuple[SavePoint, list[Entry]] | None:
    found = _rows(connection, "WHERE id = ?", game_id)
    rows = connection.execute(
        "SELECT checksum, body FROM entries WHERE game = ? ORDER BY number", (game_id,)
    ).fetchall()
    if not found and not rows:
        return None
    entries = list(sound_entries(rows))
    if not (found and rows) or len(entries) < len(rows) or found[0].checksum != rows[-1][0]:
        raise Damaged
    return SavePoint(game_id, len(entries), found[0].checksum), entries


def sound_entries(rows: Iterable[tuple[Any, Any]]) -> Iterator[Entry]:
    """The entries in a game's (checksum, body) rows, up to the first that is damaged."""
    running = 0
    for checksum, body in rows:
        if not isinstance(body, bytes) or (running := crc32(body, running)) != checksum:
            return
        try:
            yield _ENTRY_DECODER.decode(body)
        except (msgspec.DecodeError, UnicodeDecodeError):  # It is quick, but takes no surrogate.
            yield decode(body, Entry)


def newest(connection: Connection, hidden: Hidden, limit: int | None, offset: int) -> list[Summary]:
    _check_none_is_lost(connection)
    page = f"WHERE {hidden.leaves('id')} ORDER BY id DESC LIMIT ? OFFSET ?"
    return [
        row.summary() for row in _rows(connection, page, -1 if limit is None else limit, offset)
    ]


def unfinished(connection: Connection, hidden: Hidden, limit: int) -> list[Summary]:
    latest = f"WHERE resumable AND {hidden.leaves('id')} ORDER BY played DESC LIMIT ?"
    return [row.summary() for row in _rows(connection, latest, limit)]


def summary(connection: Connection, game_id: int) -> Summary | None:
    found = _rows(connection, "WHERE id = ?", game_id)
    return found[0].summary() if found else None


def count(connection: Connection, hidden: Hidden) -> int:
    query = f"SELECT count(*) FROM games WHERE {hidden.leaves('id')}"
    return int(connection.execute(query).fetchone()[0])


def last_played(connection: Connection) -> int:
    return sum(last.played for last in _rows(connection, "ORDER BY played DESC LIMIT 1"))


def played_by(connection: Connection, played: int) -> tuple[int, list[Entry]]:
    """The counter and entries of the last game played by then, deleted or not; or 0 and none."""
    for row in _rows(connection, "WHERE played <= ? ORDER BY played DESC LIMIT 1", played):
        if found := read(connection, row.id):
            return row.played, found[1]
    return 0, []


def last_id(connection: Connection) -> int:
    """The highest id that a game has ever had, even if it has been deleted since."""
    (last,) = connection.execute(
        """SELECT max(coalesce(max(id), 0),
            (SELECT coalesce(max(seq + 0), 0) FROM sqlite_sequence)) FROM games"""
    ).fetchone()
    return int(last)


def _rows(connection: Connection, clauses: str, *values: int) -> list[_GameRow]:
    found = connection.execute(
        f"SELECT header_checksum, {', '.join(_GameRow._fields)} FROM games {clauses}", values
    ).fetchall()
    if any(checksum != checksum_of(*row) for checksum, *row in found):
        raise Damaged
    return [_GameRow(*row) for _, *row in found]


def _row_at(connection: Connection, point: SavePoint) -> _GameRow | None:
    """The row of a game, if it is stored exactly as far as `point`."""
    found = _rows(connection, "WHERE id = ?", point.id)
    return found[0] if found and found[0].checksum == point.checksum else None


def _write_row(connection: Connection, row: _GameRow) -> None:
    connection.execute(
        f"""REPLACE INTO games (header_checksum, resumable, {", ".join(_GameRow._fields)})
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (checksum_of(*row), row.summary().is_worth_continuing, *row),
    )


def _check_none_is_lost(connection: Connection) -> None:
    """No checksum shows a row that has dropped out of its page, but the index still lists it."""
    totals = "SELECT count(*), total(id) FROM games"
    in_table = connection.execute(f"{totals} NOT INDEXED").fetchone()
    if in_table != connection.execute(f"{totals} INDEXED BY games_by_played").fetchone():
        raise Damaged
