"""Deletions, as records. What one names stays stored, but hidden, until it expires."""

from collections.abc import Collection, Iterable
from sqlite3 import Connection
from typing import NamedTuple

from supertrash.model.deletions import Deletion
from supertrash.storage.codec import decode, encode
from supertrash.storage.sqlite import records

DELETION = "deletion"


class Hidden(NamedTuple):
    """The stored games that a query must leave out: those in `ids`, and all as far as `up_to`."""

    ids: Collection[int]
    up_to: int

    def leaves(self, column: str) -> str:
        """An SQL condition on a column of game ids. The plus keeps it from choosing an index."""
        return f"+{column} > {self.up_to} AND {column} NOT IN ({','.join(map(str, self.ids))})"

    def covers(self, game_id: int) -> bool:
        return game_id <= self.up_to or game_id in self.ids


def hidden_by(deletions: Collection[Deletion], others: Iterable[int] = ()) -> Hidden:
    return Hidden(
        {*others, *(each.game for each in deletions if each.game is not None)},
        max((each.games_up_to or 0 for each in deletions), default=0),
    )


def read_deletions(connection: Connection) -> dict[int, Deletion]:
    """Every deletion by id, oldest first."""
    found = (decode(body, Deletion) for body in records.read(connection, DELETION).values())
    return {deletion.id: deletion for deletion in found}


def add_deletion(connection: Connection, deletion: Deletion) -> None:
    records.write(connection, DELETION, {str(deletion.id): encode(deletion)})


def remove_deletion(connection: Connection, deletion_id: int) -> None:
    records.write(connection, DELETION, {str(deletion_id): None})
