"""What the build needs to know about the project, read from where it is already written."""

import runpy
import tomllib
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent
ROOT = BUILD.parent
DIST = ROOT / "dist"

_SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))

NAME = "SuperTrash"
TITLE = "SUPER TRASH!"
VERSION: str = runpy.run_path(str(ROOT / _SETTINGS["tool"]["hatch"]["version"]["path"]))[
    "__version__"
]
_GAME, _GROUPS = _SETTINGS["project"]["dependencies"], _SETTINGS["dependency-groups"]
REQUIREMENTS: list[str] = [*_GAME, *_GROUPS["package"]]
TEST_REQUIREMENTS: list[str] = [*_GAME, *_GROUPS["dev"]]
ASSETS: dict[str, str] = _SETTINGS["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
"""Each folder of assets, and where it goes: the same in the frozen app as in a wheel."""
SCREEN_MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in sorted((ROOT / "supertrash/scenes").rglob("[!_]*.py"))
]
"""The router imports screens by name, which PyInstaller cannot follow."""
