"""Where saved data lives, and who may read it."""

import os
from contextlib import suppress
from pathlib import Path

OWNER_ONLY = 0o700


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


def _shut_others_out(path: Path) -> None:
    """It changes nothing on Windows, or on a file system that has no permissions."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & ~0o077)
