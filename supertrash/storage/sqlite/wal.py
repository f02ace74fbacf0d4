"""Reads the write-ahead log that a version 1 database has beside it after a kill."""

import struct
from collections.abc import Iterator

from supertrash.storage.sqlite.schema import PAGE_SIZE

_LOG_HEADER, _FRAME_HEADER = 32, 24
_FRAME_SIZE = _FRAME_HEADER + PAGE_SIZE


def committed_pages(log: bytes) -> dict[int, bytes]:
    """The latest committed content of each page in `log`, by its number from 1."""
    committed: dict[int, bytes] = {}
    uncommitted: dict[int, bytes] = {}
    for frame in _frames(log):
        number, commits, salt = struct.unpack_from(">II8s", frame)
        if salt != log[16:24]:
            break  # The log was begun again, and the rest is from its earlier use.
        uncommitted[number] = frame[_FRAME_HEADER:]
        if commits:
            committed.update(uncommitted)
            uncommitted.clear()
    return committed


def pages_of(database: bytes, log: bytes) -> dict[int, bytes]:
    """Each page of `database` by its number from 1, with those of `log` laid over them."""
    starts = range(0, len(database), PAGE_SIZE)
    pages = {n: database[start : start + PAGE_SIZE] for n, start in enumerate(starts, 1)}
    return pages | committed_pages(log)


def applied(database: bytes, log: bytes) -> bytes:
    """The file that SQLite would make of `database` and `log`."""
    pages = pages_of(database, _verified(log))
    return b"".join(pages.get(n) or bytes(PAGE_SIZE) for n in range(1, len(pages) + 1))


def _frames(log: bytes) -> Iterator[bytes]:
    for start in range(_LOG_HEADER, len(log) - _FRAME_SIZE + 1, _FRAME_SIZE):
        yield log[start : start + _FRAME_SIZE]


def _verified(log: bytes) -> bytes:
    """`log` up to the first frame that fails its checksum, as a power cut may leave the last."""
    words = ">II" if int.from_bytes(log[:4]) & 1 else "<II"
    end, sums = _LOG_HEADER, (int.from_bytes(log[24:28]), int.from_bytes(log[28:32]))
    for frame in _frames(log):
        first, second = sums
        for even, odd in struct.iter_unpack(words, frame[:8] + frame[_FRAME_HEADER:]):
            first = (first + even + second) & 0xFFFFFFFF
            second = (second + odd + first) & 0xFFFFFFFF
        if (sums := (first, second)) != struct.unpack_from(">II", frame, 16):
            break
        end += _FRAME_SIZE
    return log[:end]
