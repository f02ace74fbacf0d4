"""The records table: small values, each under a kind and a key.

Settings, players, progress and deletions are kinds of record. A new kind needs no migration, and
has its checksum and its recovery from here.
"""

import os
from collections.abc import Mapping
from sqlite3 import Connection

from supertrash.storage.codec import Damaged, checksum_of
from supertrash.storage.sqlite.schema import check_integrity


def read(connection: Connection, kind: str) -> dict[str, bytes]:
    """The bodies of one kind by key, in the order that they were first written."""
    check_integrity(connection, "records")
    rows = connection.execute(
        "SELECT key, checksum, body FROM records WHERE kind = ? ORDER BY rowid", (kind,)
    ).fetchall()
    if any(checksum != checksum_of(kind, key, body) for key, checksum, body in rows):
        raise Damaged
    return {key: body for key, _, body in rows}


def write(
    connection: Connection, kind: str, bodies: Mapping[str, bytes | None], table: str = "records"
) -> None:
    """Adds or replaces each record. A body of None deletes it."""
    for key, body in bodies.items():
        if body is None:
            connection.execute(f"DELETE FROM {table} WHERE kind = ? AND key = ?", (kind, key))
        else:
            connection.execute(
                f"""INSERT INTO {table} VALUES (?, ?, ?, ?) ON CONFLICT (kind, key)
                DO UPDATE SET checksum = excluded.checksum, body = excluded.body""",
                (kind, key, checksum_of(kind, key, body), body),
            )


def new_id() -> int:
    """Random, so that a record can have an id before the database can be asked for one.

    48 bits will not repeat, and survive a tool that reads JSON numbers as doubles.
    """
    return 1 + int.from_bytes(os.urandom(6))
