"""Puts a rebuilt database in the place of a damaged one."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from supertrash.storage import disk
from supertrash.storage.recovery.rebuild import rebuild
from supertrash.storage.repairs import Report
from supertrash.storage.sqlite.connections import FAULTS, connect
from supertrash.storage.sqlite.files import DatabaseFiles
from supertrash.storage.sqlite.upgrade import with_log_applied


def replace_with_rebuilt(files: DatabaseFiles, report: Report) -> Path | None:
    """Returns the damaged file's new name, or None if another copy has changed it meanwhile."""
    files.release()  # Windows will not rename an open file.
    with disk.draft_beside(files.path) as draft:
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
        disk.rename_all([(files.path, kept), *present, (draft, files.path)])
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
