"""How values are stored: as JSON in blobs, with a checksum.

The standard library writes the JSON, because a name may hold a lone surrogate, which neither
msgspec nor an SQLite text column accepts.
"""

import json
from binascii import crc32
from typing import Any

import msgspec

_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


class Damaged(Exception):
    """What was read is not what was written."""


def as_count(number: int) -> int:
    """The nearest number to `number` that SQLite accepts as an id or a count."""
    return min(max(number, 0), 2**63 - 1)


def checksum_of(*values: object) -> int:
    """The CRC-32 of a row's values, joined by NULs. Any but a blob counts as its UTF-8 text."""
    return crc32(b"\0".join(v if isinstance(v, bytes) else str(v).encode() for v in values))


def encode(value: object) -> bytes:
    return _ENCODER.encode(msgspec.to_builtins(value)).encode(errors="surrogatepass")


def decode(blob: Any, kind: Any) -> Any:
    """The value of type `kind` in `blob`, which may be anything at all. Raises Damaged."""
    try:
        return msgspec.convert(json.loads(blob), kind, str_keys=True)
    except (ValueError, TypeError, RecursionError, msgspec.ValidationError) as error:
        raise Damaged from error
