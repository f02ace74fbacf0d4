"""Where saved data lives, and who may read it."""

import os
import re
from contextlib import suppress
from pathlib import Path

DATABASE_NAMES = r"saves(-(damaged|replaced|leftover)-\d+)?\.db(-journal|-wal|-shm)?"
_OUR_FILES = rf"{DATABASE_NAMES}|crash\.log|window\.(lock|wanted)|\.supertrash-\w+\.tmp"
_ALSO_IN_OUR_FOLDER = {"exports", ".DS_Store"}


def data_folder() -> Path:
    """The user's data folder, or SUPERTRASH_HOME if that is set. It may not exist yet."""
    if override := os.environ.get("SUPERTRASH_HOME"):
        # Path.expanduser would raise for a "~name" that is nobody's.
        return Path(os.path.expanduser(override)).absolute()  # noqa: PTH111
    import platformdirs

    return platformdirs.user_data_path("supertrash", appauthor=False)


def make_folder(folder: Path) -> None:
    """Creates `folder` for its owner alone, unless it exists. Raises OSError."""
    if not folder.is_dir():
        # Given a mode, mkdir on Windows would shut the user out of a folder made while elevated.
        folder.mkdir(parents=True, exist_ok=True)
        _shut_others_out(folder)


def make_private(folder: Path) -> None:
    """Keeps other accounts from our files in `folder`, and from the folder if it is ours.

    The usual folder is ours. One that SUPERTRASH_HOME names is ours if it holds nothing else.
    """
    with suppress(OSError):
        names = {path.name for path in folder.iterdir()}
        ours = {name for name in names if re.fullmatch(_OUR_FILES, name)}
        for name in ours:
            _shut_others_out(folder / name)
        is_usual = not os.environ.get("SUPERTRASH_HOME") and folder == data_folder()
        if is_usual or (ours and names <= ours | _ALSO_IN_OUR_FOLDER):
            _shut_others_out(folder)


def _shut_others_out(path: Path) -> None:
    """It changes nothing on Windows, or on a file system that has no permissions."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & ~0o077)
