"""Gathers the licences of what is in the bundle.

Python and its packages carry their own. pygame-ce's wheels leave out those of the native
libraries inside them, and AccessKit's those of its Rust packages, so these are kept
in build/licences/.
"""

import importlib.metadata
import re
import sys
import sysconfig
import textwrap
from collections.abc import Iterable
from pathlib import Path

from recipe import BuildError
from recipe.project import BUILD

_PACKAGES = {
    "AccessKit": ("accesskit", "LICENSE-MIT"),
    "AccessKit-Apache": ("accesskit", "LICENSE-APACHE"),
    "AccessKit-Chromium": ("accesskit", "LICENSE.chromium"),
    "msgspec": ("msgspec", "LICENSE"),
    "Nunito": ("fontpkg-nunito", "LICENSE"),
    "platformdirs": ("platformdirs", "LICENSE"),
    "pygame-ce": ("pygame-ce", "LGPL.txt"),
    "PyInstaller": ("pyinstaller", "COPYING.txt"),
}
# Each native library's name, and how its file names begin once any "lib" is taken off.
LIBRARIES = {
    "Brotli": "brotli",
    "FLAC": "flac",
    "FluidSynth": "fluidsynth",
    "FreeType": "freetype|sdl2_ttf",
    "HarfBuzz": "harfbuzz|sdl2_ttf",
    "libffi": "ffi",
    "libjpeg": "jpeg",
    "libpng": "png",
    "libsndfile": "sndfile",
    "libtiff": "tiff",
    "libwebp": "webp|sharpyuv",
    "libxmp": "xmp",
    "mpg123": "mpg123",
    "Ogg-Vorbis": "ogg|vorbis",
    "Opus": r"opus\b",
    "opusfile": "opusfile",
    "Python": "python",
    "SDL": r"sdl2\b",
    "SDL_image": "sdl2_image",
    "SDL_mixer": "sdl2_mixer",
    "SDL_ttf": "sdl2_ttf",
    "SQLite": "sqlite",
    "Visual-C++-runtime": "vcruntime",
    "WavPack": "wavpack",
    "yuv2rgb": r"sdl2\b",
    "zlib": r"z\b|zlib",
}
SAME_TEXT = {"FluidSynth": "pygame-ce", "libsndfile": "pygame-ce"}  # All under LGPL 2.1.
LGPL_SOURCES = {
    "FluidSynth": "https://github.com/FluidSynth/fluidsynth",
    "libsndfile": "https://github.com/libsndfile/libsndfile",
    "libxmp": "https://github.com/libxmp/libxmp",
    "mpg123": "https://www.mpg123.de",
    "pygame-ce": "https://github.com/pygame-community/pygame-ce",
}
_CREDITS = {
    "FreeType": (
        "This software is based in part on the work of the FreeType Team. Portions of this "
        "software are copyright \u00a9 1996-2026 The FreeType Project (www.freetype.org). "
        "All rights reserved."
    ),
    "libjpeg": "This software is based in part on the work of the Independent JPEG Group.",
}
_VOICES = (
    "The voices are synthetic, and no speech model is part of the game. The English one was made "
    "with Piper (https://github.com/OHF-Voice/piper1-gpl), by a model trained on the "
    "public-domain LJ Speech Dataset (https://keithito.com/LJ-Speech-Dataset/).",
    "The others were made with hexgrad's Kokoro-82M (https://huggingface.co/hexgrad/Kokoro-82M), "
    "which is under the Apache License 2.0. Its training used the SIWIS French Speech Synthesis "
    "Database, by Pierre-Edouard Honnet, Alexandros Lazaridis, Philip N. Garner and Junichi "
    "Yamagishi (https://datashare.ed.ac.uk/handle/10283/2353), which is under CC BY 4.0 "
    "(https://creativecommons.org/licenses/by/4.0/), and recordings from Koniwa "
    "(https://github.com/koniwa/koniwa), which are under CC BY 3.0.",
)
_LGPL_OPENING = (
    "These parts are under the GNU Lesser General Public License (LGPL). They are not modified, "
    "and come from the package of pygame-ce {version}. Their source code is at:"
)
_LGPL_RIGHTS = (
    "In pygame-ce's repository, the tag {version} is the source of this copy, and its buildconfig "
    "folder gives the version of each library and how it was built.",
    "You may replace any of these parts with your own version, and may modify the game for your "
    "own use and reverse engineer it to debug such a change. Each part is a separate library, "
    "loaded when the game starts. To replace one, install the game from its source with pip, "
    "install your own pygame-ce (built with your own libraries) over the usual one, and run "
    "supertrash.",
)
_INSIDE_OTHERS = ("AccessKit-Rust", "Python", "SQLite", "zlib")
"""Always given, as they may be linked into a module and have no file of their own."""


def owners(library: str) -> list[str]:
    """The projects whose code is in the native library with this file name."""
    stem = library.lower().removeprefix("lib")
    return [name for name, start in LIBRARIES.items() if re.match(start, stem)]


def texts(libraries: Iterable[str]) -> dict[str, str]:
    """The notices and then the licences, by name, for a bundle with these native libraries."""
    names = {*_PACKAGES, *_INSIDE_OTHERS, *(n for each in libraries for n in owners(each))}
    ordered = sorted(names, key=str.lower)
    found = {name: _file(name).read_text(encoding="utf-8") for name in ordered}
    return {"Acknowledgements": _notices(ordered), **found}


def _notices(names: list[str]) -> str:
    """What the licences of these parts ask to be said, besides their own texts."""
    version = importlib.metadata.version("pygame-ce")
    paragraphs = [
        *(_CREDITS[name] for name in names if name in _CREDITS),
        *_VOICES,
        _LGPL_OPENING.format(version=version),
        *(f"{name}: {LGPL_SOURCES[name]}" for name in names if name in LGPL_SOURCES),
        *(paragraph.format(version=version) for paragraph in _LGPL_RIGHTS),
    ]
    return "\n\n".join(textwrap.fill(each, 79, break_on_hyphens=False) for each in paragraphs)


def as_one_text(licences: dict[str, str]) -> str:
    rule = "=" * 79
    return "\n\n".join(f"{rule}\n{name}\n{rule}\n\n{text}" for name, text in licences.items())


def _file(name: str) -> Path:
    name = SAME_TEXT.get(name, name)
    if name == "Python":
        found = [
            Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
            Path(sys.base_prefix, "LICENSE.txt"),
            Path(sys.base_prefix, "LICENSE_PYTHON.txt"),
        ]
    elif name in _PACKAGES:
        package, file_name = _PACKAGES[name]
        files = importlib.metadata.files(package) or []
        found = [Path(file.locate()) for file in files if file.name == file_name]
    else:
        found = [BUILD / "licences" / f"{name}.txt"]
    for path in found:
        if path.is_file():
            return path
    raise BuildError(f"The licence of {name} was not found.")
