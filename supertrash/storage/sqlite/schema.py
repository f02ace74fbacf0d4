"""The tables of the database, and the path from each version of them to the next."""

from collections.abc import Callable
from contextlib import closing
from functools import cache
from sqlite3 import Connection, connect

from supertrash.storage.codec import Damaged, checksum_of, decode
from supertrash.storage.entries import Header
from supertrash.storage.sqlite import journal

PAGE_SIZE = 4096
LAST_VERSION = 1000
"""No release will go beyond this, so a higher version is damage."""

RESULT_CHECKSUM = """(player % 2147483647 * 3 + played * 1009 + game * 100003 + won * 7
    + chain * 101 + match_won * 31
    + CASE mode WHEN 'learner' THEN 1 WHEN 'standard' THEN 20011 WHEN 'advanced' THEN 400009 END
    ) % 2147483647"""
"""A sum in SQL, which checks the results of 10,000 games in the time that a screen can spare."""

MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value BLOB NOT NULL)",
        """CREATE TABLE players (
            position INTEGER PRIMARY KEY,
            id INTEGER NOT NULL UNIQUE,
            body BLOB NOT NULL)""",
        """CREATE TABLE entries (
            game INTEGER NOT NULL,
            number INTEGER NOT NULL,
            played INTEGER NOT NULL,
            checksum INTEGER NOT NULL,
            body BLOB NOT NULL,
            UNIQUE (game, number))""",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            played INTEGER NOT NULL,
            continued INTEGER NOT NULL DEFAULT 0,
            checksum INTEGER NOT NULL,
            header_checksum INTEGER NOT NULL,
            header BLOB NOT NULL)""",
        "CREATE INDEX games_by_played ON games (played)",
        """CREATE TABLE results (
            player INTEGER NOT NULL,
            played INTEGER NOT NULL,
            game INTEGER NOT NULL,
            mode TEXT NOT NULL,
            won INTEGER NOT NULL,
            chain INTEGER NOT NULL,
            match_won INTEGER NOT NULL,
            PRIMARY KEY (player, played, game)) WITHOUT ROWID""",
        "CREATE INDEX results_by_game ON results (game)",
    ),
    (
        """CREATE TABLE records (
            kind TEXT NOT NULL,
            key TEXT NOT NULL,
            checksum INTEGER NOT NULL,
            body BLOB NOT NULL,
            UNIQUE (kind, key))""",
        """CREATE TABLE spares (
            kind TEXT NOT NULL,
            key TEXT NOT NULL,
            checksum INTEGER NOT NULL,
            body BLOB NOT NULL,
            UNIQUE (kind, key))""",
        """INSERT INTO records SELECT 'setting', name, checksum_of('setting', name, value), value
            FROM settings""",
        """INSERT INTO records SELECT 'player', id, checksum_of('player', id, body), body
            FROM players ORDER BY position""",
        "DROP TABLE settings",
        "DROP TABLE players",
        # A row that fails its old checksum keeps it, and so fails the new one.
        """UPDATE games SET header_checksum = checksum_of(id, played, continued, checksum, header)
            WHERE header_checksum = checksum_of(header)""",
        "ALTER TABLE games ADD COLUMN resumable INTEGER",
        "UPDATE games SET resumable = is_resumable(header, continued)",
        "CREATE INDEX games_to_resume ON games (played) WHERE resumable",
        "ALTER TABLE results ADD COLUMN checksum INTEGER",
        f"UPDATE results SET checksum = {RESULT_CHECKSUM}",
    ),
    (
        "DROP INDEX games_to_resume",
        "CREATE INDEX games_to_continue ON games (played) WHERE resumable",
    ),
]
"""Item n takes a database from version n to n + 1. Add to the end; never edit a released item.

Each must add or drop a table or an index, because their names confirm the version's number.
"""


class TooOld(Exception):
    """The database must be upgraded before it is used."""


class TooNew(Exception):
    """The database is from a newer release, and must be left alone."""


def version_of(connection: Connection) -> int:
    """The version of the database, which is 0 if it is empty. Raises TooNew or Damaged."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if not 0 <= version <= LAST_VERSION:
        raise Damaged
    latest, names = len(MIGRATIONS), _names_in(connection)
    if version <= latest and names == _names_after(*MIGRATIONS[:version]):
        return version
    for actual in range(1, latest + 1):
        # With this release's tables, a higher number is believed unless it is one bit out.
        is_believed = actual == latest < version and (version ^ actual).bit_count() > 1
        if not is_believed and names == _names_after(*MIGRATIONS[:actual]):
            raise Damaged
    if version > latest:
        raise TooNew
    return version


def check_integrity(connection: Connection, table: str | None = None) -> None:
    """Raises Damaged unless `table`, or the whole database, is well formed and fits its indexes."""
    if connection.execute(f"PRAGMA integrity_check({table or 1})").fetchall() != [("ok",)]:
        raise Damaged


def migrate(connection: Connection, then: Callable[[Connection, int], None] | None = None) -> None:
    """Brings the database up to this release's version, in one transaction.

    `then` does the part that is not SQL. It is given the version that the database had.
    """
    connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        version = version_of(connection)
        journal.stamp(connection)
        if version == 1:
            for table in "settings", "players":  # They are about to be copied and dropped.
                check_integrity(connection, table)
        _run(connection, *MIGRATIONS[version:])
        if then:
            then(connection, version)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _run(connection: Connection, *migrations: tuple[str, ...]) -> None:
    connection.create_function("checksum_of", -1, checksum_of)
    connection.create_function("is_resumable", 2, _is_resumable)
    for migration in migrations:
        for statement in migration:
            connection.execute(statement)


def _names_in(connection: Connection) -> frozenset[str]:
    """Those of the tables and indexes, other than SQLite's own."""
    found = connection.execute("SELECT name FROM sqlite_master WHERE name NOT LIKE 'sqlite%'")
    return frozenset(name for (name,) in found)


@cache
def _names_after(*migrations: tuple[str, ...]) -> frozenset[str]:
    with closing(connect(":memory:")) as empty:
        _run(empty, *migrations)
        return _names_in(empty)


def _is_resumable(header: bytes, continued: int) -> bool:
    try:
        found: Header = decode(header, Header)
    except Damaged:
        return True  # So the row is soon read, and its damage is found.
    return found.summary(0, continued=bool(continued)).resumable
