"""Finds bundled files in a checkout, an installed wheel or the frozen app. Internal."""

from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).parent
_BUNDLED = _PACKAGE / "_assets"
_ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent / "assets"


def asset(name: str) -> Path:
    """The file or folder at `name`, such as "art/logo.svg", under the assets folder."""
    return _ROOT / name


def unpacked(name: str) -> Path:
    """Like `asset`, for a file that a one-file app keeps in an archive named after its folder.

    It is written into the app's own temporary folder, as SDL must read sound from a path: given a
    Python file, it would wait for the GIL while holding the audio lock.
    """
    path = asset(name)
    archive = path.parent.with_suffix(".zip")
    if not path.exists() and archive.exists():
        from zipfile import BadZipFile, ZipFile  # A launch does not pay for this import.

        with suppress(KeyError, BadZipFile), ZipFile(archive) as packed:
            packed.extract(path.name, path.parent)
    return path


def licence_files() -> list[Path]:
    """None in a checkout or a wheel, where each dependency brings its own."""
    return sorted(asset("licences").glob("*.txt"), key=lambda path: path.stem.lower())
