"""Makes and keeps the environments that builds, and the tests under Wine, run in.

A build's holds only the game's dependencies and PyInstaller, which bundles whatever it finds.
"""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from recipe import BuildError
from recipe.project import REQUIREMENTS

CACHE = Path(os.environ.get("SUPERTRASH_BUILD_CACHE") or Path.home() / ".cache/supertrash-build")

_CONDA_PYTHON = "3.11"  # Wine 8 cannot run 3.12.
# pip judges "only on Windows" requirements by the system that it runs on, so it misses these.
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
# Rust code, as in AccessKit and grimp, needs a DLL that Wine 8 lacks. Ours forwards its one call.
_MISSING_DLL = "LIBRARY bcryptprimitives.dll\nEXPORTS ProcessPrng = advapi32.SystemFunction036\n"
_LEAKY_SETTINGS = ("PYTHONHOME", "PYTHONPATH", "VIRTUAL_ENV")


@dataclass(frozen=True)
class Toolchain:
    python: tuple[str | Path, ...]
    platform: str
    """The `sys.platform` that it builds for."""
    settings: Mapping[str, str] = field(default_factory=dict)

    @property
    def environment(self) -> dict[str, str]:
        return _environment(self.settings)

    def freeze(self, spec: Path, work: Path) -> Path:
        """Runs PyInstaller in the empty folder `work`, and returns the folder of its results."""
        _run(
            *self.python,
            *("-B", "-s", "-m", "PyInstaller", "--log-level=WARN"),
            *("--workpath=scratch", "--distpath=made", spec),
            cwd=work,
            settings={"PYINSTALLER_CONFIG_DIR": "settings", **self.settings},
        )
        return work / "made"


def native() -> Toolchain:
    """A virtual environment of the Python that is running."""

    def make(folder: Path) -> None:
        if importlib.util.find_spec("ensurepip") is None and shutil.which("uv"):  # As on Debian.
            _run("uv", "venv", "--quiet", "--seed", "--python", sys.executable, folder)
        else:
            _run(sys.executable, "-m", "venv", folder)
        _install(folder / python, *REQUIREMENTS)

    python = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
    folder = _kept("native", make, sys.base_prefix, sys.version, *REQUIREMENTS)
    return Toolchain((folder / python,), sys.platform)


def portable_linux() -> Toolchain:
    """conda-forge's Python, which is compiled against a far older glibc than a distribution's."""

    def make(folder: Path) -> None:
        _conda_python(folder)
        _install(folder / "bin/python", *REQUIREMENTS)

    folder = _kept("portable", make, _CONDA_PYTHON, *REQUIREMENTS)
    return Toolchain((folder / "bin/python",), "linux")


def wine(requirements: Sequence[str] = REQUIREMENTS) -> Toolchain:
    """conda-forge's Python for Windows, run by Wine."""

    def make(folder: Path) -> None:
        _conda_python(folder, "--platform=win-64")
        _install(
            native().python[0],
            *(f"--target={folder / 'Lib/site-packages'}", "--upgrade", "--platform=win_amd64"),
            *(f"--python-version={_CONDA_PYTHON}", "--no-compile", *_WINDOWS_ONLY),
            *requirements,
        )
        (folder / "stand-in.def").write_text(_MISSING_DLL, encoding="ascii")
        link = "ld -m i386pep --shared --entry=0 --output=bcryptprimitives.dll stand-in.def"
        _run(*link.split(), cwd=folder)

    folder = _kept("windows", make, _CONDA_PYTHON, *requirements)
    settings = {
        "WINEPREFIX": str(CACHE / "wine"),
        "WINEPATH": f"Z:{folder / 'Library/bin'}".replace("/", "\\"),
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=d",  # No offers to install, no debugger.
        "WINEDEBUG": "-all",
    }
    return Toolchain(("wine", folder / "python.exe"), "win32", settings)


def _kept(name: str, make: Callable[[Path], None], *identity: str) -> Path:
    """A folder filled by `make`: afresh if `identity` changed or it was left half made."""
    digest = hashlib.sha256(repr(identity).encode()).hexdigest()
    folder = CACHE.resolve() / f"{name}-{digest[:8]}"
    finished = folder / "finished"
    if not finished.exists():
        print(f"Setting up {folder}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        make(folder)
        finished.touch()
    return folder


def _conda_python(folder: Path, *options: str) -> None:
    _run(
        *("micromamba", "create", "--quiet", "--yes", f"--prefix={folder}", *options),
        *("--override-channels", "--channel=conda-forge", f"python={_CONDA_PYTHON}", "pip"),
    )


def _install(python: str | Path, *arguments: str) -> None:
    _run(python, "-sm", "pip", "install", "--quiet", "--only-binary=:all:", *arguments)


def _environment(settings: Mapping[str, str]) -> dict[str, str]:
    kept = {key: value for key, value in os.environ.items() if key not in _LEAKY_SETTINGS}
    return kept | dict(settings)


def _run(
    *command: str | Path, cwd: Path | None = None, settings: Mapping[str, str] | None = None
) -> None:
    """Shows the command's output only if it fails. Python under Wine needs pipes for all three."""
    env = _environment(settings or {})
    try:
        done = subprocess.run(command, cwd=cwd, env=env, input=b"", capture_output=True)
    except FileNotFoundError:
        raise BuildError(f"{command[0]} is not installed. See docs/building.md.") from None
    if done.returncode:
        sys.stderr.buffer.write(done.stdout + done.stderr)
        raise BuildError(f"`{' '.join(map(str, command))}` ended with status {done.returncode}.")
