"""The database file: opening it, and standing between its faults and everything else."""

import re
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from sqlite3 import Connection
from threading import RLock
from typing import TypeVar

from supertrash.storage import disk, schema
from supertrash.storage.codec import Damaged
from supertrash.storage.schema import NewerRelease
from supertrash.words import Message
from supertrash.words import storage as words

FILE_NAME = "saves.db"

_BUSY_SECONDS = 0.05
_RECOVERY_PAUSE_SECONDS = 30
_CHECKPOINT_BYTES = 4_000_000
# SQLite reports a malformed schema in the schema's own bytes, which may not be text.
_FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError, Damaged, NewerRelease)
_PASSING_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_DAMAGE_CODES = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # a table or column is missing
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
)

_Answer = TypeVar("_Answer")


class Unavailable(Exception):
    """The database can't be used just now, and nothing in it has changed."""


class Database:
    """One connection, made when first needed and again after a fault. Threads take turns."""

    def __init__(self, folder: Path) -> None:
        self.lock = RLock()
        self.notices: deque[Message] = deque()
        self.last_read_failed = False
        self._path = folder.absolute() / FILE_NAME
        self._log = self._path.with_name(f"{FILE_NAME}-wal")
        self._connection: Connection | None = None
        self._opened: tuple[int, int] | None = None
        self._told: set[Message] = set()
        self._next_recovery = 0.0

    def read(self, query: Callable[[Connection], _Answer], default: _Answer) -> _Answer:
        """What `query` finds, or `default` if there is nothing to read. Creates nothing."""
        with self.lock:
            self.last_read_failed = False
            if _is_missing(self._path):
                return default
            with suppress(Unavailable):
                return self._run(query, writing=False)
            # An ordinary reader writes an index of the log. These do not, and the last takes no
            # lock and ignores the log.
            with_log = ["mode=ro&readonly_shm=1"] if _identity(self._log) else []
            for options in *with_log, "immutable=1":
                with suppress(*_FAULTS), closing(_connect(self._path, options)) as reader:
                    schema.known_version(reader)
                    return query(reader)
            self.last_read_failed = True
            return default

    def write(self, change: Callable[[Connection], _Answer]) -> _Answer:
        """Runs `change` as one transaction, or raises Unavailable."""
        with self.lock:
            return self._run(change, writing=True)

    def flush(self) -> None:
        """Makes what was written safe from a power cut. It is slow, so it holds up no writer."""
        if self._connection is None:
            return
        with suppress(*_FAULTS):
            disk.sync(self._log)
            # A new database is itself synced only by its first checkpoint.
            is_new = self._path.stat().st_size <= schema.PAGE_SIZE
            if is_new or self._log.stat().st_size > _CHECKPOINT_BYTES:
                with closing(_connect(self._path, "mode=rw")) as connection:
                    schema.known_version(connection)
                    connection.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        with self.lock:
            if self._connection is not None:
                self._connection.close()
                self._connection = None

    def _run(self, work: Callable[[Connection], _Answer], *, writing: bool) -> _Answer:
        while True:
            try:
                connection = self._connected(create=writing)
                with schema.transaction(connection, writing=writing):
                    return work(connection)
            except _FAULTS as fault:
                if isinstance(fault, NewerRelease):
                    self._tell_once(words.NEWER_RELEASE)
                # On a full disk a new connection might read less than this one, so it is kept.
                if _code(fault) not in _PASSING_CODES:
                    self.close()
                if not (_is_damage(fault) and self._recover()):
                    raise Unavailable from fault

    def _connected(self, *, create: bool) -> Connection:
        if self._connection is not None and _identity(self._path) == self._opened:
            return self._connection
        self.close()
        if create:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        self._opened = _identity(self._path)
        if self._opened and self._log.exists():
            # Closing any other kind of connection would fold a newer release's log into its file.
            with closing(_connect(self._path, "mode=ro")) as reader:
                schema.known_version(reader)
        with ExitStack() as on_failure:
            connection = _connect(self._path, "mode=rwc" if create else "mode=rw")
            on_failure.callback(connection.close)
            self._opened = self._opened or _identity(self._path)
            _prepare(connection)
            on_failure.pop_all()
        self._connection = connection
        return connection

    def _recover(self) -> bool:
        """Puts a rebuilt database in place of the damaged one. Says whether that worked."""
        if time.monotonic() < self._next_recovery:
            return False
        try:
            self._swap_for_rebuilt()
        except _FAULTS:
            self._tell_once(words.DAMAGED)
            return False
        finally:
            self._next_recovery = time.monotonic() + _RECOVERY_PAUSE_SECONDS
        return True

    def _swap_for_rebuilt(self) -> None:
        from supertrash.storage.recovery import rebuild  # Only damage pays for this import.

        with disk.draft_beside(self._path) as draft:
            database = self._path.read_bytes()
            log = self._log.read_bytes() if self._log.exists() else b""
            with closing(_connect(draft, "mode=rw")) as connection:
                rebuild(connection, database, log)
            if _identity(self._path) != self._opened:
                return  # Another copy got there first.
            kept = self._name_for_damaged()
            kept_log = [(self._log, Path(f"{kept}-wal"))] if self._log.exists() else []
            self._path.with_name(f"{FILE_NAME}-shm").unlink(missing_ok=True)
            disk.rename_all([(self._path, kept), *kept_log, (draft, self._path)])
        self.notices.append(words.RECOVERED.format(name=kept.name))

    def _name_for_damaged(self) -> Path:
        number = 1
        while (path := self._path.with_stem(f"{self._path.stem}-damaged-{number}")).exists():
            number += 1
        return path

    def _tell_once(self, notice: Message) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)


def is_saved_data(path: Path) -> bool:
    """Whether `path` is named like the database, its log, or a damaged one that was kept."""
    return re.fullmatch(r"saves(-damaged-\d+)?\.db(-wal|-shm)?", path.name.lower()) is not None


def _is_missing(path: Path) -> bool:
    """A file in a folder that may not be looked in could well be there."""
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _identity(path: Path) -> tuple[int, int] | None:
    """Which file has this name now, if any: another copy may have put a new one there."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _connect(path: Path, options: str) -> Connection:
    # SQLite takes a network share as part of the path, where as_uri() makes it the host.
    location = path.as_uri().removeprefix("file://")
    connection = sqlite3.connect(
        f"file://{'' if location.startswith('/') else '//'}{location}?{options}",
        uri=True,
        timeout=_BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _prepare(connection: Connection) -> None:
    """Sets up a connection whose commits go to a write-ahead log and never wait for the disk."""
    if schema.known_version(connection) == 0:
        connection.execute("PRAGMA synchronous = OFF")  # There is nothing to lose yet.
    for pragma in (
        f"page_size = {schema.PAGE_SIZE}",
        "journal_mode = WAL",
        "synchronous = NORMAL",
        "wal_autocheckpoint = 0",  # `Database.flush` does that.
        f"journal_size_limit = {_CHECKPOINT_BYTES}",
        "secure_delete = ON",  # Or recovery would bring deleted games back.
    ):
        connection.execute(f"PRAGMA {pragma}")
    schema.migrate(connection)


def _is_damage(fault: Exception) -> bool:
    return isinstance(fault, Damaged | UnicodeDecodeError) or _code(fault) in _DAMAGE_CODES


def _code(fault: Exception) -> int:
    """SQLite's primary result code for `fault`, or 0."""
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF
