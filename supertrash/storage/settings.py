"""The settings table: a row for each field, so that two copies can change different ones."""

from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from msgspec.structs import asdict, fields

from supertrash.model.seating import Seating
from supertrash.model.settings import Settings
from supertrash.storage.codec import Damaged, decode, encode

_LARGEST_WINDOW = 16_384


def read(connection: Connection) -> Settings:
    """The stored settings, with the default for any that is missing or makes no sense."""
    stored = dict(connection.execute("SELECT name, value FROM settings"))
    values = {}
    for field in fields(Settings):
        with suppress(KeyError, Damaged):
            value = decode(stored[field.name], field.type)
            if _makes_sense(value):
                values[field.name] = value
    return Settings(**values)


def differences(old: Settings, new: Settings) -> dict[str, bytes]:
    """The rows that turn `old` into `new`."""
    return {name: encode(v) for name, v in asdict(new).items() if v != getattr(old, name)}


def write(connection: Connection, rows: dict[str, bytes]) -> None:
    connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows.items())


def _makes_sense(value: Any) -> bool:
    match value:
        case float(volume):
            return 0 <= volume <= 1
        case (int(width), int(height)):
            return 0 < width <= _LARGEST_WINDOW and 0 < height <= _LARGEST_WINDOW
        case Seating():
            return value.is_playable
    return True
