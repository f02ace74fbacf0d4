"""Settings, as a record for each field, so that two copies can change different ones."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import asdict, fields

from supertrash.model.seating import Seating
from supertrash.model.settings import Settings
from supertrash.storage.codec import Damaged, decode, encode

SETTING = "setting"
_LARGEST_WINDOW = 16_384
_FURTHEST_WINDOW = 1_000_000


def decode_settings(stored: Mapping[str, bytes]) -> Settings:
    """The stored settings, with the default for any that is missing or makes no sense."""
    values = {}
    for field in fields(Settings):
        with suppress(KeyError, Damaged):
            value = decode(stored[field.name], field.type)
            if _makes_sense(field.name, value):
                values[field.name] = value
    return Settings(**values)


def changed_settings(old: Settings, new: Settings) -> dict[str, bytes]:
    """The records that turn `old` into `new`."""
    return {name: encode(v) for name, v in asdict(new).items() if v != getattr(old, name)}


def _makes_sense(name: str, value: Any) -> bool:
    match value:
        case float(volume):
            return 0 <= volume <= 1
        case (int(left), int(top)) if name == "window_at":
            return max(abs(left), abs(top)) <= _FURTHEST_WINDOW
        case (int(width), int(height)):
            return 0 < width <= _LARGEST_WINDOW and 0 < height <= _LARGEST_WINDOW
        case Seating():
            return value.is_playable
    return True
