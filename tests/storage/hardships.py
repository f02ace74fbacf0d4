"""Real limits on what this process may write, and a recovery that takes its time."""

import os
import sys
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

# An ordinary user may not be able to import these when the store first needs them.
import supertrash.storage.recovery
import supertrash.storage.sqlite.upgrade  # noqa: F401
from supertrash.storage import recovery, repairs
from tests.waiting import PATIENCE

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")

_NOBODY = 65534


@contextmanager
def ordinary_user():
    """Yields a scratch folder, as a user whom permissions bind. They do not bind root."""
    user = os.geteuid()
    with tempfile.TemporaryDirectory(dir="/tmp") as scratch:
        if user == 0:
            os.chown(scratch, _NOBODY, -1)
            os.seteuid(_NOBODY)
        try:
            yield Path(scratch)
        finally:
            os.seteuid(user)


@contextmanager
def read_only(folder):
    modes = {path: path.stat().st_mode for path in [*folder.iterdir(), folder]}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def paused_recovery(monkeypatch):
    """Recovery is never brief, and stops before its first game until the event is set."""
    go_on, restore = threading.Event(), recovery._restore_game
    monkeypatch.setattr(repairs, "BRIEF_SECONDS", 0)
    monkeypatch.setattr(
        recovery, "_restore_game", lambda *call: go_on.wait(PATIENCE) and restore(*call)
    )
    try:
        yield go_on
    finally:
        go_on.set()


@contextmanager
def full_disk(room=0):
    """The system refuses to write past the first `room` bytes of any file."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
