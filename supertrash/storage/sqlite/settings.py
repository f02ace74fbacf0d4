"""Settings, as a record for each field, so that two copies can change different ones."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import asdict, fields

from supertrash.model.seating import Seating
from supertrash.model.settings import Settings
from supertrash.storage.codec import Damaged, decode, encode

KIND = "setting"
_LARGEST_WINDOW = 16_384


def decoded(stored: Mapping[str, bytes]) -> Settings:
    """The stored settings, with the default for any that is missing or makes no sense."""
    values = {}
    for field in fields(Settings):
        with suppress(KeyError, Damaged):
            value = decode(stored[field.name], field.type)
            if _makes_sense(value):
                values[field.name] = value
    return Settings(**values)


def differences(old: Settings, new: Settings) -> dict[str, bytes]:
    """The records that turn `old` into `new`."""
    return {name: encode(v) for name, v in asdict(new).items() if v != getattr(old, name)}


def _makes_sense(value: Any) -> bool:
    match value:
        case float(volume):
            return 0 <= volume <= 1
        case (int(width), int(height)):
            return 0 < width <= _LARGEST_WINDOW and 0 < height <= _LARGEST_WINDOW
        case Seating():
            return value.is_playable
    return True
