"""Finds a font on the player's system for letters that the game's own font lacks."""

import functools
import itertools
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import pygame
import pygame.freetype

_WINDOWS = (
    *("segoeuib.ttf", "arialbd.ttf", "NirmalaB.ttf", "Nirmala.ttc", "msyhbd.ttc", "YuGothB.ttc"),
    *("msjhbd.ttc", "malgunbd.ttf", "LeelaUIb.ttf", "ebrimabd.ttf", "seguisym.ttf"),
)
_MAC = (
    *("Supplemental/Arial Bold.ttf", "GeezaPro.ttc", "Kohinoor.ttc", "Hiragino Sans GB.ttc"),
    *("AppleSDGothicNeo.ttc", "Supplemental/Arial Unicode.ttf"),
)

_found: dict[Path, None] = {}
"""The fonts that have served, in order. They are tried first, since a search takes a frame."""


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

    from supertrash.stage.programs import output_of

    codes = " ".join(f"{ord(letter):x}" for letter in sorted(letters))
    command = ["fc-match", "--format=%{file}", f"sans-serif:bold:color=false:charset={codes}"]
    with suppress(OSError, subprocess.SubprocessError):
        yield Path(os.fsdecode(output_of(command)))
