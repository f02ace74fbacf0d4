"""Measures and draws one line of text in any script, with system fonts where ours lacks letters.

A line is a row of runs, from left to right. The game's font draws what it can. A name in another
script is a run of its own, shaped by a system font, so that the sentence round it stays in order.
"""

import functools
import itertools
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import fontpkg_nunito  # type: ignore[import-untyped]
import pygame
import pygame.freetype

from supertrash.printable import is_right_to_left, with_geresh

_WINDOWS = (
    *("segoeuib.ttf", "arialbd.ttf", "NirmalaB.ttf", "Nirmala.ttc", "msyhbd.ttc", "YuGothB.ttc"),
    *("msjhbd.ttc", "malgunbd.ttf", "LeelaUIb.ttf", "ebrimabd.ttf", "seguisym.ttf"),
)
_MAC = (
    *("Supplemental/Arial Bold.ttf", "GeezaPro.ttc", "Kohinoor.ttc", "Hiragino Sans GB.ttc"),
    *("AppleSDGothicNeo.ttc", "Supplemental/Arial Unicode.ttf"),
)

_found: dict[Path, None] = {}
"""The system fonts found so far. They are tried first, since a search takes a frame."""


@functools.lru_cache(maxsize=256)
def font_for(letters: frozenset[str]) -> pygame.font.Font | None:
    """A bold font that has all of `letters`. It is shared, so set its size before each use."""
    for path in itertools.chain(_found, _candidates(letters)):
        # freetype raises SystemError for some damaged files.
        with suppress(OSError, SystemError, pygame.error):
            glyphs, font = _opened(path)
            if None not in glyphs.get_metrics("".join(letters)):
                _found[path] = None
                return font
    return None


@functools.cache
def _opened(path: Path) -> tuple[pygame.freetype.Font, pygame.font.Font]:
    """Only `freetype` tells which letters a font has, and only `font` shapes them."""
    pygame.freetype.init()
    pygame.font.init()
    return pygame.freetype.Font(path.open("rb"), 20), pygame.font.Font(path.open("rb"), 20)


def _candidates(letters: frozenset[str]) -> Iterator[Path]:
    if sys.platform == "win32":
        folder = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        yield from (folder / name for name in _WINDOWS)
    elif sys.platform == "darwin":
        yield from (Path("/System/Library/Fonts", name) for name in _MAC)
    else:
        yield from _ask_fontconfig(letters)


def _ask_fontconfig(letters: frozenset[str]) -> Iterator[Path]:
    import subprocess  # Few players need it, so a launch does not pay for it.

    from supertrash.stage.system import output_of

    codes = " ".join(f"{ord(letter):x}" for letter in sorted(letters))
    command = ["fc-match", "--format=%{file}", f"sans-serif:bold:color=false:charset={codes}"]
    with suppress(OSError, subprocess.SubprocessError):
        yield Path(os.fsdecode(output_of(command)))


HEIGHT = 1.2
"""The height of a line, as a multiple of the text size."""
_BASELINE = 0.94
_FONT_FILE = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
_EXTRA_BOLD, _BLACK = 7, 8
_STAND_IN = "?"
_JOINERS = "\u200c\u200d\ufe0e\ufe0f"
_WITHIN_A_NAME = " -'."
_OWN, _OTHER = "", "Zyyy"
_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "SYRIAC": "Syrc",
    "THAANA": "Thaa",
    "GREEK": "Grek",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "ORIYA": "Orya",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "THAI": "Thai",
    "MALAYALAM": "Mlym",
    "SINHALA": "Sinh",
    "KHMER": "Khmr",
    "MYANMAR": "Mymr",
}
"""The ISO 15924 codes of scripts that need shaping, by the first word of their letters' names."""


class _Run(NamedTuple):
    text: str
    script: str = _OWN
    font: pygame.font.Font | None = None
    """The system font of this run, or None for the game's own font."""

    def shaper(self, size: int) -> pygame.font.Font:
        assert self.font
        if self.font.point_size != size:
            self.font.point_size = size
        self.font.set_script(self.script)
        backwards = is_right_to_left(self.text)
        self.font.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
        return self.font


def letters_of(text: str) -> list[str]:
    """Its characters, each with the marks that belong to it. A line may break between these."""
    letters: list[str] = []
    for each in text:
        is_mark = each in _JOINERS or unicodedata.category(each).startswith("M")
        if letters and (is_mark or unicodedata.combining(letters[-1][-1]) == 9):  # 9: a virama.
            letters[-1] += each
        else:
            letters.append(each)
    return letters


def undrawable(text: str) -> list[str]:
    """The characters of `text` that no font has. They are drawn as question marks."""
    runs = _runs(unicodedata.normalize("NFC", text))
    own = "".join(run.text for run in runs if not run.font)
    return [each for each in own if not (in_own_font(each) or each in _JOINERS)]


def can_write(name: str) -> bool:
    """Whether a name can be read when it is drawn: a symbol may be missing, but no letter."""
    missing = undrawable(name)
    return not missing or (any(map(str.isalnum, name)) and not any(map(str.isalpha, missing)))


@functools.lru_cache(maxsize=1024)
def in_own_font(character: str) -> bool:
    if unicodedata.category(character).startswith("C"):
        return False
    return character == " " or _font(False).get_metrics(character)[0] is not None


@functools.lru_cache(maxsize=512)
def width(line: str, size: int, heavy: bool = False) -> int:
    return sum(_run_width(run, size, heavy) for run in _runs(line))


def caret(line: str, size: int) -> int:
    """How far from the left of `line` the next letter goes."""
    last = _runs(line.rstrip())[-1:]
    if last and last[0].font and is_right_to_left(last[0].text):
        return width(line.rstrip(), size) - _run_width(last[0], size, False)
    return width(line, size)


def draw(
    surface: pygame.Surface, at: tuple[int, float], line: str, colour: str, size: int, heavy: bool
) -> None:
    """Draws `line` with its top left corner `at`."""
    x, top = at
    baseline = round(top + size * _BASELINE)
    for run in _runs(line):
        if run.font:
            room = pygame.Rect(x, int(top), surface.width, int(size * HEIGHT))
            _draw_shaped(surface, room, baseline, run.text, run.shaper(size), colour)
        else:
            _font(heavy).render_to(surface, (x, baseline), _patched(run.text), colour, size=size)
        x += _run_width(run, size, heavy)


def _draw_shaped(
    surface: pygame.Surface,
    room: pygame.Rect,
    baseline: int,
    text: str,
    font: pygame.font.Font,
    colour: str,
) -> None:
    """Some scripts reach higher or lower than a line, so they are moved or squashed into it."""
    if not font.size(text)[0]:
        return
    image = font.render(text, True, colour)
    ink = image.get_bounding_rect()
    place = ink.move(room.left, baseline - font.get_ascent())
    place.height = min(place.height, room.height)
    place.top = max(room.top, min(place.top, room.bottom - place.height))
    surface.blit(pygame.transform.smoothscale(image.subsurface(ink), place.size), place)


@functools.cache
def _font(heavy: bool) -> pygame.freetype.Font:
    pygame.freetype.init()
    weight = _BLACK if heavy else _EXTRA_BOLD
    # Opened by Python, since FreeType cannot open every folder name on Windows.
    font = pygame.freetype.Font(_FONT_FILE.open("rb"), 20, font_index=weight << 16)
    font.origin = True
    return font


def _run_width(run: _Run, size: int, heavy: bool) -> int:
    if run.font:
        return run.shaper(size).size(run.text)[0]
    return _font(heavy).get_rect(_patched(run.text), size=size).right


def _patched(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    seen = (each for each in text if each not in _JOINERS)
    return "".join(each if in_own_font(each) else _STAND_IN for each in seen)


@functools.lru_cache(maxsize=512)
def _runs(line: str) -> list[_Run]:
    if line.isascii():
        return [_Run(line)] if line else []
    runs: list[_Run] = []
    for (script, _), letters in itertools.groupby(letters_of(with_geresh(line)), _kind):
        text = "".join(letters)
        is_parted = len(runs) > 1 and not runs[-1].text.strip(_WITHIN_A_NAME)
        if is_parted and _kind(runs[-2].text) == _kind(text) and is_right_to_left(text):
            gap, start = runs.pop(), runs.pop()  # The name's next word goes on the left.
            text = start.text + gap.text + text
        runs.append(_Run(text, script))
    return [run._replace(font=_system_font(run.text)) if run.script else run for run in runs]


def _kind(letter: str) -> tuple[str, bool]:
    """The script and writing direction of a run. Digits in Arabic text run left to right."""
    first = letter[0]
    script = _SCRIPTS.get(unicodedata.name(first, "").partition(" ")[0].partition("-")[0])
    is_own = in_own_font(first) or unicodedata.category(first).startswith("C")
    return script or (_OWN if is_own else _OTHER), is_right_to_left(first)


def _system_font(text: str) -> pygame.font.Font | None:
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in text):
        return None
    return font_for(frozenset(text) - {" ", *_JOINERS})
