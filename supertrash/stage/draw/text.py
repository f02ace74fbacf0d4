"""Fits any string into a box: it wraps, then shrinks, and only then is cut short."""

import bisect
import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

import pygame

from supertrash.stage.draw import fonts
from supertrash.stage.draw.cache import cached
from supertrash.stage.draw.theme import INK, Size
from supertrash.words import Message, Text

Align = Literal["left", "centre", "right"]
_Split = Callable[[str], list[str]]

_SMALLEST = 0.5
"""The smallest scale that text shrinks to. At this scale a one-line box holds two lines."""
_ELLIPSIS = "…"
_NAME_WIDTHS = (17, 12, 8, 5)
"""The widths in ems to which a name is cut, tried in turn. The first holds about 30 letters."""
_SPACES = re.compile(r"[^\S\u00a0\u202f]+")
"""All but the no-break spaces, which French needs before its marks."""
_WORD = re.compile(r" ?[^ ](?:[^ -]*-(?=\w)|[^ ]*)")
"""A word with the space before it, or its part up to a hyphen."""


def tidied(text: Text) -> str:
    """`text` as it is drawn: on one line, with single spaces."""
    single = _SPACES.sub(" ", str(text)).strip().replace("\u202f", "\u00a0")
    return unicodedata.normalize("NFC", single)


def fit(text: Text, box: Size, size: int, heavy: bool = False) -> tuple[list[str], int]:
    """The lines and the size in pixels at which `text` fits in `box`.

    A word is split between lines only if no size holds it whole. If that is not enough, the names
    in a message are cut short before the sentence round them is.
    """
    largest = max(1, min(size, int(box[1] / fonts.HEIGHT)))
    for wording, split in _attempts(text):
        for size in _sizes(largest):
            room = max(1, int(box[1] / (size * fonts.HEIGHT)))
            rows = _wrapped(wording, split, box[0], room, size, heavy)
            if len(rows) <= room and all(fonts.width(row, size, heavy) <= box[0] for row in rows):
                return rows, size
    is_too_wide = any(fonts.width(word, size, heavy) > box[0] for word in wording.split(" "))
    split = fonts.letters_of if is_too_wide else _WORD.findall
    rows = _wrapped(wording, split, box[0], room, size, heavy)
    if len(rows) > room:
        rows[room - 1 :] = [rows[room - 1] + _ELLIPSIS]
    return [_shortened(row, box[0], size, heavy) for row in rows], size


def _attempts(text: Text) -> Iterator[tuple[str, _Split]]:
    """Each wording to try, with where it may be broken between lines."""
    whole = tidied(text)
    yield whole, _WORD.findall
    yield whole, fonts.letters_of
    if isinstance(text, Message):
        cuts = (tidied(text.with_names(partial(_cut_name, ems=ems))) for ems in _NAME_WIDTHS)
        yield from ((cut, _WORD.findall) for cut in cuts if cut != whole)


def _cut_name(name: str, ems: int) -> str:
    return _shortened(tidied(name), ems * 20, 20)


def _shortened(line: str, width: int, size: int, heavy: bool = False) -> str:
    """`line`, or as much of it as fits in `width` before an ellipsis."""
    if fonts.width(line, size, heavy) <= width:
        return line
    letters = fonts.letters_of(line)

    def cut(count: int) -> str:
        return "".join(letters[:count]).rstrip() + _ELLIPSIS

    counts = range(1, len(letters))
    return cut(bisect.bisect(counts, width, key=lambda n: fonts.width(cut(n), size, heavy)))


def _sizes(largest: int) -> Iterator[int]:
    size, smallest = largest, max(1, int(largest * _SMALLEST))
    while size > smallest:
        yield size
        size = int(size * 0.93)
    yield smallest


def _wrapped(text: str, split: _Split, width: int, room: int, size: int, heavy: bool) -> list[str]:
    """The text broken into rows. What does not fit in `room` rows makes one more."""
    if fonts.width(text, size, heavy) <= width:
        return [text]
    pieces = split(text)
    rows: list[str] = []

    def row(count: int) -> str:
        return "".join(pieces[:count]).strip(" ")

    while pieces and len(rows) < room:
        counts = range(2, min(len(pieces), 4 * width // size) + 1)
        count = 1 + bisect.bisect(counts, width, key=lambda n: fonts.width(row(n), size, heavy))
        rows.append(row(count))
        del pieces[:count]
    return [*rows, row(len(pieces))] if pieces else rows


@cached
def lettering(
    text: Text,
    box: Size,
    size: int,
    colour: str = INK,
    *,
    heavy: bool = False,
    align: Align = "centre",
    outline: str | None = None,
) -> pygame.Surface:
    """`text` at `size` pixels or as near as fits, on a surface no larger than `box`."""
    edge = max(1, round(size / 10)) if outline else 0
    rows, size = fit(text, (box[0] - 2 * edge, box[1] - 2 * edge), size, heavy)
    widths = [fonts.width(line, size, heavy) for line in rows]
    height = int(len(rows) * size * fonts.HEIGHT)
    letters = pygame.Surface((max(1, *widths), height), pygame.SRCALPHA)
    letters.fill((*pygame.Color(colour)[:3], 0))
    for row, (line, width) in enumerate(zip(rows, widths, strict=True)):
        spare = letters.width - width
        x = {"left": 0, "centre": spare // 2, "right": spare}[align]
        fonts.draw(letters, (x, row * size * fonts.HEIGHT), line, colour, size, heavy)
    return _outlined(letters, outline, edge) if outline else letters


def _outlined(letters: pygame.Surface, colour: str, edge: int) -> pygame.Surface:
    shade = letters.copy()
    shade.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shade.fill((*pygame.Color(colour)[:3], 0), special_flags=pygame.BLEND_RGBA_ADD)
    whole = pygame.Surface((letters.width + 2 * edge, letters.height + 2 * edge), pygame.SRCALPHA)
    for step in range(16):
        angle = math.tau * step / 16
        whole.blit(
            shade, (round(edge * (1 + math.cos(angle))), round(edge * (1 + math.sin(angle))))
        )
    whole.blit(letters, (edge, edge))
    return whole
