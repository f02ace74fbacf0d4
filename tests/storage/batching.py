"""Sets games up quickly: a test that only needs them stored need not wait for each move."""

from concurrent.futures import Future
from contextlib import contextmanager
from unittest import mock

from supertrash.storage.saver import Saver
from tests.waiting import PATIENCE


@contextmanager
def in_one_write():
    """What is saved meanwhile is written at the end, as a backlog is on a slow disk."""
    waiting, done = set(), Future()
    done.set_result(None)
    with mock.patch.object(Saver, "start", lambda saver: waiting.add(saver) or done):
        yield
    for saver in waiting:
        saver.start().result(PATIENCE)
