"""Brings an older database up to date: out of write-ahead mode, and through the migrations."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from supertrash.storage.codec import Damaged
from supertrash.storage.sqlite import games, progress, records, schema
from supertrash.storage.sqlite.connections import connect, in_memory, is_damage
from supertrash.storage.sqlite.files import DatabaseFiles

_READ_FAULTS = (sqlite3.Error, UnicodeDecodeError, Damaged)


def upgrade(files: DatabaseFiles) -> None:
    """Fails, and loses nothing, if the files can't be written or an older release has them open."""
    files.path.open("r+b").close()  # Or SQLite would open it read-only, and leave files behind.
    if files.log.exists():
        signature = files.signature()
        if _is_stale(*files.read_with_log()) and signature == files.signature():
            files.set_aside(files.log)
    for companion in files.log, files.log_index:
        with suppress(OSError):  # They are read-only if they were made while the database was.
            companion.chmod(files.path.stat().st_mode)
    with connect(files.path) as connection:
        schema.version_of(connection)
        if connection.execute("PRAGMA journal_mode = DELETE").fetchone() != ("delete",):
            raise OSError("the database is still in write-ahead mode")
        schema.migrate(connection, _upgrade_rows)


def upgraded_copy(files: DatabaseFiles) -> Connection:
    """The database, upgraded in memory, to read from while the file itself can't be upgraded."""
    database, log = files.read_with_log()
    copy = in_memory(database if _is_stale(database, log) else with_log_applied(database, log))
    schema.migrate(copy, _upgrade_rows)
    return copy


def with_log_applied(database: bytes, log: bytes) -> bytes:
    """The file that SQLite makes of a version 1 database and its write-ahead log."""
    if not log:
        return database
    with TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy.db")
        copy.write_bytes(database.ljust(schema.PAGE_SIZE, b"\0"))  # Or the log would be dropped.
        Path(f"{copy}-wal").write_bytes(log)
        try:
            with connect(copy) as connection:
                connection.execute("PRAGMA wal_checkpoint")
        except _READ_FAULTS as fault:
            if not is_damage(fault):  # Closing applies the log even to a damaged database.
                raise
        return copy.read_bytes()


def _upgrade_rows(connection: Connection, version: int) -> None:
    if version == 1:
        progress.start_from_history(connection)
    if version < 3:
        games.summarise_unfinished_again(connection)
        keep_the_guests_animal(connection)


def keep_the_guests_animal(connection: Connection) -> None:
    """Until version 3 the guest was the first one at the last table, in the guest's clothes."""
    old = records.decode_settings(records.read(connection, records.SETTING))
    if seated := [each for each in old.seating.people if each.player is None]:
        new = replace(old, guest=seated[0].dressed_like(old.guest))
        records.write(connection, records.SETTING, records.changed_settings(old, new))


def _is_stale(database: bytes, log: bytes) -> bool:
    """Whether `log` was left by another database, in whose place a backup has been put.

    Nothing in a log names its database. But a database's own log leaves it sound, and takes
    nothing from it but whole games. Raises TooNew if the log is a newer release's.
    """
    if not log:
        return False
    with (
        closing(in_memory(database)) as alone,
        closing(in_memory(with_log_applied(database, log))) as with_log,
    ):
        with suppress(*_READ_FAULTS):
            schema.version_of(with_log)
        if not _is_sound_version_1(alone):
            return False
        try:
            schema.check_integrity(with_log)
            return not _follows(with_log, alone)
        except _READ_FAULTS:
            return True


def _is_sound_version_1(connection: Connection) -> bool:
    with suppress(*_READ_FAULTS):
        schema.check_integrity(connection)
        return schema.version_of(connection) == 1
    return False


def _follows(later: Connection, earlier: Connection) -> bool:
    """Whether playing on can have turned the version 1 database `earlier` into `later`."""
    last_id = "SELECT coalesce(max(seq + 0), 0) FROM sqlite_sequence"
    players = "SELECT id FROM players"
    if later.execute(last_id).fetchone() < earlier.execute(last_id).fetchone():
        return False
    if not set(earlier.execute(players)) <= set(later.execute(players)):
        return False
    # The checksum of a game's last entry covers all of its entries.
    ends = "SELECT game, max(number), checksum FROM entries GROUP BY game"
    entry = "SELECT 1 FROM entries WHERE game = ? AND number = ? AND checksum = ?"
    games = {game for (game,) in later.execute("SELECT id FROM games")}
    return all(
        later.execute(entry, end).fetchone() for end in earlier.execute(ends) if end[0] in games
    )
