"""Reads rows straight from the pages of an SQLite file, for when SQLite itself no longer can.

SQLite reaches a row only through the file's header, its schema and the upper pages of a tree,
so one bad page can hide everything. Here each leaf page is read alone. The layout is that of
SQLite's documented file format.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache

from supertrash.storage.sqlite.schema import PAGE_SIZE

Value = int | str | bytes | None

_TABLE_LEAF = 13
_MOST_IN_PAGE = PAGE_SIZE - 35
_LEAST_IN_PAGE = (PAGE_SIZE - 12) * 32 // 255 - 23
_Reader = Callable[[bytes], Value]
# No number of ours is negative, so none is read as signed.
_FIXED_SIZE_TYPES: dict[int, tuple[_Reader, int]] = {
    0: (lambda _: None, 0),
    **{kind: (int.from_bytes, size) for kind, size in enumerate((1, 2, 3, 4, 6, 8), 1)},
    8: (lambda _: 0, 0),
    9: (lambda _: 1, 0),
}


def pages_of(database: bytes) -> dict[int, bytes]:
    """Each page by its number, from 1."""
    starts = range(0, len(database), PAGE_SIZE)
    return {number: database[start : start + PAGE_SIZE] for number, start in enumerate(starts, 1)}


def rows_in(page: bytes, pages: dict[int, bytes]) -> Iterator[tuple[int, list[Value]]]:
    """The rowid and values of each readable row in `page`. A long row runs on into `pages`."""
    if page[0] == _TABLE_LEAF:
        cells = int.from_bytes(page[3:5])
        for pointer in range(8, min(8 + 2 * cells, len(page)), 2):
            try:
                yield _row(page, int.from_bytes(page[pointer : pointer + 2]), pages)
            except (LookupError, ValueError):
                continue


def _row(page: bytes, at: int, pages: dict[int, bytes]) -> tuple[int, list[Value]]:
    size, at = _varint(page, at)
    rowid, at = _varint(page, at)
    if size <= _MOST_IN_PAGE:
        return rowid, _values(page[at : at + size])
    here = _LEAST_IN_PAGE + (size - _LEAST_IN_PAGE) % (PAGE_SIZE - 4)
    if here > _MOST_IN_PAGE:
        here = _LEAST_IN_PAGE
    payload, link = bytearray(page[at : at + here]), page[at + here : at + here + 4]
    followed = set()
    while len(payload) < size and link not in followed:
        followed.add(link)
        overflow = pages[int.from_bytes(link)]
        link = overflow[:4]
        payload += overflow[4:]
    return rowid, _values(bytes(payload[:size]))


def _values(record: bytes) -> list[Value]:
    return [read(record[span]) for read, span in _columns(record[: _varint(record, 0)[0]])]


@lru_cache(maxsize=4096)
def _columns(header: bytes) -> list[tuple[_Reader, slice]]:
    """How to read each value of a record. Raises LookupError for a type that we never store."""
    start, at = _varint(header, 0)
    columns = []
    while at < len(header):
        kind, at = _varint(header, at)
        read: _Reader
        if kind >= 12:
            read, size = bytes.decode if kind % 2 else bytes, (kind - 12) // 2
        else:
            read, size = _FIXED_SIZE_TYPES[kind]
        columns.append((read, slice(start, start + size)))
        start += size
    return columns


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number at `at`, and where it ends. None of ours needs the nine-byte form."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError("number too long")
