"""The data folder: where it is, who may read it, writing files safely, and the crash log."""

import os
import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from supertrash import __version__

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


_ABANDONED_SECONDS = 3600
_OWNER_ONLY = 0o600


def sync(path: Path) -> None:
    """Waits until what was written to `path` would survive a power cut."""
    with path.open("r+b", buffering=0) as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":
            import fcntl

            # There fsync stops at the drive's cache. Not every file system can go further.
            with suppress(OSError):
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)


@contextmanager
def draft_beside(path: Path, mode: int = _OWNER_ONLY) -> Iterator[Path]:
    """A new empty file in the folder of `path`. It is removed at the end unless renamed."""
    draft = path.with_name(f".supertrash-{os.urandom(6).hex()}.tmp")
    draft.touch(mode, exist_ok=False)
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def remove_old_drafts(folder: Path) -> None:
    """Removes the drafts that a killed game left behind."""
    with suppress(OSError):
        for draft in folder.glob(".supertrash-*.tmp"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()


def rename_all(renames: Iterable[tuple[Path, Path]]) -> None:
    """Makes each (old, new) rename, or raises OSError and takes back those already made.

    Windows will not rename a file that another program, such as a virus scanner, has open.
    """
    with ExitStack() as on_failure:
        for old, new in renames:
            old.rename(new)
            on_failure.callback(new.rename, old)
        on_failure.pop_all()


def write_new(path: Path, data: bytes) -> None:
    """Creates `path` with all of `data`, unless another program creates it first."""
    with draft_beside(path) as draft:
        draft.write_bytes(data)
        sync(draft)
        try:
            path.hardlink_to(draft)  # Unlike a rename, this never replaces a file.
        except OSError:
            if not path.exists():  # The file system has no links.
                draft.rename(path)


def write_whole(path: Path, data: bytes, mode: int = _OWNER_ONLY) -> None:
    """Gives `path` all of `data`, or raises OSError and leaves it. A new file gets `mode`."""
    with draft_beside(path, mode) as draft:
        draft.write_bytes(data)
        sync(draft)
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        draft.replace(path)


MAX_LOG_BYTES = 256_000
_MAX_REPORT_BYTES = 32_000


def write_crash(folder: Path, error: BaseException) -> Path | None:
    """Adds `error` to the log in `folder` and returns the log, or None if it can't be written."""
    path = folder / "crash.log"
    try:
        make_folder(folder)
        earlier = path.read_bytes() if path.is_file() else b""
        write_whole(path, (earlier + _report(error))[-MAX_LOG_BYTES:])
    except OSError:
        return None
    return path


def _report(error: BaseException) -> bytes:
    import traceback  # Only a crash pays for this import.

    heading = (
        f"--- {time.strftime('%Y-%m-%d %H:%M:%S')}, supertrash {__version__}, "
        f"Python {sys.version.split()[0]}, {sys.platform}\n"
    )
    report = "".join([heading, *traceback.format_exception(error), "\n"])
    data = report.encode(errors="backslashreplace")
    if len(data) <= _MAX_REPORT_BYTES:
        return data
    half = _MAX_REPORT_BYTES // 2
    return data[:half] + b"\n[...]\n" + data[-half:]
