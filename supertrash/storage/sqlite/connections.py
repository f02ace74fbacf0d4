"""Opens connections, and sorts their faults.

A connection to the file lasts for one transaction. So between transactions the game holds no
lock, and the next one sees whatever file, with whatever permissions, is there by then.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from supertrash.storage.codec import Damaged
from supertrash.storage.sqlite import journal, schema

SYNCHRONOUS = "EXTRA"
"""Deleting the journal is the commit, and only this level syncs the folder afterwards."""
_BUSY_SECONDS = 0.05

# SQLite reports a malformed schema in the schema's own bytes, which may not be text.
FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError, Damaged, schema.TooOld, schema.TooNew)
_DAMAGE_CODES = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # a table or column is missing
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
)


@contextmanager
def connect(path: Path, options: str = "mode=rw") -> Iterator[Connection]:
    # SQLite takes a network share as part of the path, where as_uri() makes it the host.
    location = path.as_uri().removeprefix("file://")
    uri = f"file://{'' if location.startswith('/') else '//'}{location}?{options}"
    with closing(_open(uri)) as connection:
        connection.execute(f"PRAGMA synchronous = {SYNCHRONOUS}")
        connection.execute("PRAGMA fullfsync = ON")  # macOS's fsync stops at the drive's cache.
        connection.execute("PRAGMA secure_delete = ON")  # Or recovery would revive deleted games.
        yield connection


def in_memory(content: bytes = b"") -> Connection:
    """A database in memory, which starts as a copy of the file `content`."""
    connection = _open(":memory:")
    if content:
        image = bytearray(content)
        image[journal.MODE] = journal.ROLLBACK  # A database in memory can have no log.
        connection.deserialize(image)
    return connection


def empty_database() -> Connection:
    """A database in memory that has every table and no rows."""
    connection = in_memory()
    schema.migrate(connection)
    return connection


@contextmanager
def transaction(connection: Connection, *, writing: bool) -> Iterator[None]:
    """All or nothing, on a database of this release's version. Raises TooOld or TooNew."""
    connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    try:
        with connection:
            if schema.version_of(connection) < len(schema.MIGRATIONS):
                raise schema.TooOld
            if writing:
                journal.stamp(connection)
            yield
    except sqlite3.Error as error:
        # Deleting the journal is a commit's last step, so if it is gone the commit is complete.
        if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_IOERR_DELETE_NOENT:
            raise


def is_damage(fault: BaseException) -> bool:
    primary_code = getattr(fault, "sqlite_errorcode", 0) & 0xFF
    return isinstance(fault, Damaged | UnicodeDecodeError) or primary_code in _DAMAGE_CODES


def _open(uri: str) -> Connection:
    connection = sqlite3.connect(
        uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection
