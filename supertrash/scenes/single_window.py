"""Leads a second launch to the window that is already open on the same data folder.

The open window holds a lock on a file, which the system releases however the process ends. A second
launch creates another file, and the open window deletes that as it comes to the front.
"""

import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from supertrash.storage.folder import make_folder

PATIENCE_SECONDS = 10.0
"""How long a second launch waits for a window that is still starting, or is closing or hung."""
_POLL_SECONDS = 0.05
_ANY_PROCESS = -1


class SingleWindow:
    """Where the folder cannot be written or locked, every launch opens a window of its own."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._request = folder, folder / "window.wanted"
        self._lock: BinaryIO | None = None

    def claim(self) -> bool:
        """Takes the lock if it is free. Returns False if another window has it."""
        if self._lock is None:
            with suppress(OSError):
                make_folder(self._folder)
                file = (self._folder / "window.lock").open("ab")
                try:
                    _lock(file)
                    self._lock = file
                except OSError as error:
                    file.close()
                    # Wine gives no reason. Elsewhere, another error means a disk with no locks.
                    return not (sys.platform == "win32" or isinstance(error, BlockingIOError))
        return True

    def raise_other(self) -> bool:
        """Asks the window that has the lock to come to the front, and returns whether it did."""
        if self.claim():
            return False
        if sys.platform == "win32":  # Only the program that was just started may grant this.
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        deadline = time.monotonic() + PATIENCE_SECONDS
        with suppress(OSError):
            self._request.touch()
            while self._request.exists():
                if self.claim() or time.monotonic() > deadline:
                    self._request.unlink()
                    return False
                time.sleep(_POLL_SECONDS)
            return True
        return False

    def take_request(self) -> bool:
        """Whether another launch has asked for this window since the last call."""
        if self.claim() and self._lock:
            with suppress(OSError):
                self._request.unlink()
                return True
        return False

    def close(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None


def _lock(file: BinaryIO) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
