"""Tells a database's own rollback journal from one that another database left behind.

SQLite rolls back any journal that it finds, which would ruin a backup restored after a kill.
So each transaction first writes a stamp into the file's header: the low half of the stamp before
it, then a random half. That puts the old header in the journal, and ties the new one to it.
"""

import os
import struct
from sqlite3 import Connection

HEADER_SIZE = 100
MODE = slice(18, 20)
"""The bytes of a database's header that say which kind of journal it uses."""
ROLLBACK, WRITE_AHEAD = b"\1\1", b"\2\2"

_MAGIC = bytes.fromhex("d9d505f920a163d7")
_JOURNAL_HEADER = struct.Struct(">8s8xIII")
_CHANGE_COUNTER, _STAMP = slice(24, 28), slice(68, 72)


def stamp(connection: Connection) -> None:
    (before,) = connection.execute("PRAGMA application_id").fetchone()
    after = (before & 0x7FFF) << 16 | int.from_bytes(os.urandom(2)) & 0x7FFF
    connection.execute(f"PRAGMA application_id = {after}")


def is_stale(journal: bytes, header: bytes) -> bool:
    """Whether rolling back `journal` would harm the database that starts with `header`."""
    if len(journal) < _JOURNAL_HEADER.size or not journal.startswith(_MAGIC):
        return False  # SQLite will not roll it back.
    _, pages_before, sector_size, page_size = _JOURNAL_HEADER.unpack_from(journal)
    for start in range(sector_size, len(journal) - 4 - HEADER_SIZE, page_size + 8):
        if int.from_bytes(journal[start : start + 4]) == 1:
            before = journal[start + 4 : start + 4 + HEADER_SIZE]
            return header != before and not _is_next(before, header)
    return not pages_before  # Rolling that back would empty the file.


def _is_next(before: bytes, after: bytes) -> bool:
    """Whether one transaction can have turned the header `before` into `after`."""
    commits = int.from_bytes(after[_CHANGE_COUNTER]) - int.from_bytes(before[_CHANGE_COUNTER])
    old, new = before[_STAMP], after[_STAMP]
    # Another program's transaction leaves the stamp as it was.
    return commits == 1 and (new[:2] == old[2:] or new == old)
