"""The database as files in a folder, which anyone may delete, replace or damage at any time."""

import itertools
import os
import re
import sqlite3
from contextlib import closing, suppress
from io import FileIO
from pathlib import Path

from supertrash.storage import folder
from supertrash.storage.codec import Damaged
from supertrash.storage.folder import DATABASE_NAMES, make_folder
from supertrash.storage.sqlite import journal, schema
from supertrash.storage.sqlite.connections import connect, empty_database

FILE_NAME = "saves.db"

_MAGIC = b"SQLite format 3\0"
_VERSION = slice(60, 64)
_JOURNAL_START_BYTES = 256_000


class DatabaseFiles:
    """`saves.db` and the files beside it.

    The database is kept open for reading, so that it can be put back if it is deleted. Closing a
    file drops all of a process's POSIX locks on it, so use no method during a transaction.
    """

    def __init__(self, folder: Path) -> None:
        self._named = folder.absolute() / FILE_NAME
        self._held: FileIO | None = None

    @property
    def path(self) -> Path:
        """Links are followed, because SQLite keeps its journal beside the real file."""
        return Path(os.path.realpath(self._named))

    @property
    def log(self) -> Path:
        return Path(f"{self.path}-wal")

    @property
    def log_index(self) -> Path:
        return Path(f"{self.path}-shm")

    @property
    def journal(self) -> Path:
        return Path(f"{self.path}-journal")

    def exists(self) -> bool:
        """Raises OSError if there is no telling, as in a folder that may not be looked in."""
        try:
            self._named.stat()
        except (FileNotFoundError, NotADirectoryError):
            return False
        return True

    def signature(self) -> object:
        """A value that changes whenever the database or its permissions do."""
        with suppress(OSError):
            status = self._named.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return None

    def create(self) -> None:
        with closing(empty_database()) as empty:
            self._put_in_place(empty.serialize())

    def put_back_if_deleted(self) -> bool:
        """Returns whether the database in use had been deleted."""
        if self._held is None or self.exists():
            return False
        self._put_in_place(_content_of(self._held))
        self.release()
        self._held = FileIO(self._named)
        return True

    def keep_if_replaced(self) -> Path | None:
        """Saves a copy of the database in use if another has taken its name, and returns it."""
        kept = None
        if self._held and not self.is_held():
            if os.fstat(self._held.fileno()).st_nlink == 0:
                kept = self.spare_name("replaced")
                folder.write_whole(kept, _content_of(self._held))
            self.release()
        return kept

    def is_held(self) -> bool:
        """Whether the file last checked is still the database."""
        if self._held is None or not self.exists():
            return False
        return os.path.samestat(os.fstat(self._held.fileno()), self._named.stat())

    def check(self) -> None:
        """Makes the files safe for SQLite to open. Raises Damaged, TooOld or TooNew."""
        start_of_journal = self._start_of_journal()
        header = self._header()
        is_database = header.startswith(_MAGIC)
        version = int.from_bytes(header[_VERSION])
        if is_database and len(schema.MIGRATIONS) < version <= schema.LAST_VERSION:
            # Opened in any other way, a newer release's files might be changed.
            with suppress(sqlite3.Error), connect(self.path, "immutable=1") as reader:
                schema.version_of(reader)
            raise schema.TooNew
        # A journal that has changed meanwhile is that of another copy, which is writing.
        is_stale = journal.is_stale(start_of_journal, header)
        if is_stale and start_of_journal == self._start_of_journal():
            self.set_aside(self.journal)
        if not is_database or header[journal.MODE] not in (journal.ROLLBACK, journal.WRITE_AHEAD):
            raise Damaged
        if header[journal.MODE] == journal.WRITE_AHEAD:
            raise schema.TooOld
        self.set_aside(self.log)

    def read_with_log(self) -> tuple[bytes, bytes]:
        return self.path.read_bytes(), self.log.read_bytes() if self.log.exists() else b""

    def set_aside(self, companion: Path) -> None:
        """Renames a journal or log that is not this database's, if there is one."""
        if companion.exists():
            ending = companion.name.removeprefix(self.path.name)
            companion.rename(f"{self.spare_name('leftover')}{ending}")
            self.log_index.unlink(missing_ok=True)

    def spare_name(self, reason: str) -> Path:
        """The first of saves-REASON-1.db, saves-REASON-2.db and so on that is not in use."""
        names = (f"saves-{reason}-{number}.db" for number in itertools.count(1))
        folder = self.path.parent
        return folder / next(name for name in names if not any(folder.glob(f"{name}*")))

    def release(self) -> None:
        if self._held:
            self._held.close()
            self._held = None

    def _header(self) -> bytes:
        self._held = self._held or FileIO(self._named)
        self._held.seek(0)
        return self._held.read(journal.HEADER_SIZE)

    def _start_of_journal(self) -> bytes:
        with suppress(FileNotFoundError), self.journal.open("rb") as file:
            return file.read(_JOURNAL_START_BYTES)
        return b""

    def _put_in_place(self, content: bytes) -> None:
        """The file appears whole, so an empty one is always damage."""
        make_folder(self.path.parent)
        folder.write_new(self.path, content)


def has_reserved_name(path: Path) -> bool:
    """Whether `path` is named like the database, a file beside it, or one that was set aside."""
    return re.fullmatch(DATABASE_NAMES, path.name.lower()) is not None


def _content_of(file: FileIO) -> bytes:
    file.seek(0)
    return file.readall()
