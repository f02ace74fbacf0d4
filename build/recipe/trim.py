"""What stays out of the bundle. A one-file app unpacks every byte of itself at every start."""

import sys
from fnmatch import fnmatch
from itertools import starmap
from pathlib import PurePath
from typing import Any

_PYGAME = (
    "_camera _debug _render _sdl2.controller_old _sdl2.mixer _sdl2.touch "
    "camera ftfont geometry gfxdraw midi pypm sndarray surfarray"
)
# Native modules that are never reached or have a fallback, and their wrappers.
_STANDARD = (
    "_bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _csv _decimal "
    "_hashlib _lzma _multibytecodec _ssl _uuid _zstd bz2 compression.zstd csv curses lzma pyexpat "
    "readline ssl tkinter"
)
# Other pure Python stays: one version of the standard library may import what another does not.
_NETWORKS_AND_ARCHIVES = (
    "email ftplib http importlib.metadata tarfile tomllib urllib.request xml xmlrpc"
)
_TOOLS = "numpy packaging pkg_resources setuptools"

EXCLUDED_MODULES = [
    *(f"pygame.{name}" for name in _PYGAME.split()),
    *_STANDARD.split(),
    *_NETWORKS_AND_ARCHIVES.split(),
    *_TOOLS.split(),
]
if sys.platform == "win32":
    # Windows names folders and consoles in these encodings in East Asia.
    EXCLUDED_MODULES = [name for name in EXCLUDED_MODULES if "codec" not in name]

# The player's own copies must be used. On Linux, bundled ones would be forced on the system's
# graphics and sound drivers too, which may need newer. Windows 10 has its own C runtime.
_SYSTEM_LIBRARIES = (
    *("libexpat.so*", "libgcc_s.so*", "libstdc++.so*", "libz.so*"),
    *("api-ms-win-*", "bcryptprimitives.dll", "ucrtbase.dll"),
)
# On Windows, SDL loads a format's library only to read such a file. The game has just SVG and Opus.
_UNUSED_FILES = (
    *("freesansbold.ttf", "portmidi.dll"),
    *("libjpeg*.dll", "libtiff*.dll", "libwavpack*.dll", "libwebp*.dll", "libxmp*.dll"),
)

_UNUSED_HOOKS = ("pyi_rth_inspect", "pyi_rth_pkgutil")
_PUT_OFF_HOOK = "pyi_rth_multiprocessing"  # entry.py imports it when it is needed.


def trim(analysis: Any) -> None:
    """Takes unwanted files and start-up hooks out of PyInstaller's `Analysis`."""
    binaries = {entry[0]: entry for entry in starmap(_placed_once, analysis.binaries)}
    analysis.binaries = [entry for entry in binaries.values() if _is_wanted(entry[0])]
    analysis.datas = [entry for entry in analysis.datas if _is_wanted(entry[0])]
    for name, source, kind in list(analysis.scripts):
        if name in (*_UNUSED_HOOKS, _PUT_OFF_HOOK):
            analysis.scripts.remove((name, source, kind))
        if name == _PUT_OFF_HOOK:
            analysis.pure.append((name, source, "PYMODULE"))


def _placed_once(destination: str, source: str, kind: str) -> tuple[str, str, str]:
    """pygame's DLLs are collected both at the top and beside it. It looks for them beside it."""
    file = PurePath(source)
    if file.suffix == ".dll" and file.parent.name == "pygame":
        return str(PurePath("pygame", file.name)), source, kind
    return destination, source, kind


def _is_wanted(destination: str) -> bool:
    name = PurePath(destination).name.lower()
    return not any(fnmatch(name, pattern) for pattern in _SYSTEM_LIBRARIES + _UNUSED_FILES)
