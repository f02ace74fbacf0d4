"""Finds bundled files in a checkout, an installed wheel or the frozen app. Internal."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_BUNDLED = _PACKAGE / "_assets"
_ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent / "assets"


def asset(name: str) -> Path:
    """The file or folder at `name`, such as "art/logo.svg", under the assets folder."""
    return _ROOT / name


def licence_files() -> list[Path]:
    """None in a checkout or a wheel, where each dependency brings its own."""
    return sorted(asset("licences").glob("*.txt"), key=lambda path: path.stem.lower())
