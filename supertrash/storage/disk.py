"""Writes and renames files so that a failure leaves none half done."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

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
