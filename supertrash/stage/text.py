"""Draws any string safely, wrapped and shrunk to fit its box."""

import functools
import math
import unicodedata
from typing import Literal

import fontpkg_nunito  # type: ignore[import-untyped]
import pygame
import pygame.freetype

from supertrash.stage.cache import cached
from supertrash.stage.geometry import Size
from supertrash.stage.theme import INK
from supertrash.words import Text

Align = Literal["left", "centre", "right"]

_FONT_FILE = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
_EXTRA_BOLD, _BLACK = 7, 8
_LINE_HEIGHT = 1.2
_BASELINE = 0.94
_SMALLEST = 0.6
"""Text shrinks to this much of its size before it is cut short."""
_STAND_IN = "?"
_ELLIPSIS = "…"


@functools.cache
def _font(heavy: bool) -> pygame.freetype.Font:
    pygame.freetype.init()
    weight = _BLACK if heavy else _EXTRA_BOLD
    # Opened by Python, since FreeType cannot open every folder name on Windows.
    font = pygame.freetype.Font(_FONT_FILE.open("rb"), 20, font_index=weight << 16)
    font.origin = True
    return font


@functools.lru_cache(maxsize=1024)
def _can_draw(character: str) -> bool:
    if unicodedata.category(character).startswith("C"):
        return False
    return character == " " or _font(False).get_metrics(character)[0] is not None


def undrawable(text: str) -> list[str]:
    """The characters of `text` that the font lacks. They are drawn as question marks."""
    return [each for each in unicodedata.normalize("NFC", text) if not _can_draw(each)]


def _drawable(text: str) -> str:
    composed = unicodedata.normalize("NFC", " ".join(text.split()))
    return "".join(each if _can_draw(each) else _STAND_IN for each in composed)


@functools.lru_cache(maxsize=512)
def _width(line: str, size: int, heavy: bool) -> int:
    return _font(heavy).get_rect(line, size=size).right if line else 0


def _wrapped(text: str, width: int, size: int, heavy: bool) -> list[str]:
    if _width(text, size, heavy) <= width:
        return [text]
    lines: list[str] = []
    for word in text.split():
        if lines and _width(f"{lines[-1]} {word}", size, heavy) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _shortened(line: str, width: int, size: int, heavy: bool) -> str:
    line = line[: 4 * width // size + 1]
    while line and _width(line + _ELLIPSIS, size, heavy) > width:
        line = line[:-1]
    return line.rstrip() + _ELLIPSIS


def fit(text: Text, box: Size, size: int, heavy: bool = False) -> tuple[list[str], int]:
    """The lines and the size in pixels at which `text` fits in `box`."""
    text = _drawable(str(text))
    size = max(1, min(size, int(box[1] / _LINE_HEIGHT)))
    smallest = max(1, round(size * _SMALLEST))
    while True:
        lines = _wrapped(text, box[0], size, heavy)
        room = max(1, int(box[1] / (size * _LINE_HEIGHT)))
        too_wide = [_width(line, size, heavy) > box[0] for line in lines]
        if len(lines) <= room and not any(too_wide):
            return lines, size
        if size == smallest:
            break
        size = max(smallest, int(size * 0.93))
    too_wide[room - 1 :] = [True]
    return [
        _shortened(line, box[0], size, heavy) if cut else line
        for line, cut in zip(lines[:room], too_wide, strict=False)
    ], size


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
    lines, size = fit(text, (box[0] - 2 * edge, box[1] - 2 * edge), size, heavy)
    widths = [_width(line, size, heavy) for line in lines]
    height = int(len(lines) * size * _LINE_HEIGHT)
    letters = pygame.Surface((max(1, *widths), height), pygame.SRCALPHA)
    letters.fill((*pygame.Color(colour)[:3], 0))
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        spare = letters.width - width
        x = {"left": 0, "centre": spare // 2, "right": spare}[align]
        baseline = round(size * (row * _LINE_HEIGHT + _BASELINE))
        if line:
            _font(heavy).render_to(letters, (x, baseline), line, colour, size=size)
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
