"""Takes chance, the date and the machine's speed out of a test, so that it has one outcome."""

import itertools
import random
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from supertrash.game import shuffle
from supertrash.play import host
from supertrash.scenes.table.sources import game
from supertrash.stage import audio
from supertrash.storage import repairs, saver
from supertrash.storage.sqlite import connections, journal, records
from tests.waiting import PATIENCE

NOW = time.mktime((2025, 9, 28, 20, 48, 0, 0, 0, -1))
"""In local time, so that it reads the same in every time zone."""
_STEPS_IN_A_SLICE = 50


def _be_patient(patch):
    """No wait for the disk or the sound device runs out because the machine is busy."""
    patch.setattr(saver, "PATIENCE_SECONDS", PATIENCE)
    patch.setattr(saver, "LATE_SECONDS", PATIENCE)
    patch.setattr(saver, "_CLOSING_SECONDS", PATIENCE)
    patch.setattr(repairs, "BRIEF_SECONDS", PATIENCE)
    patch.setattr(audio, "_PATIENCE", PATIENCE)
    patch.setattr(saver, "RETRY_SECONDS", 0.1)
    patch.setattr(saver, "LEAVING_SECONDS", 0)
    patch.setattr(connections, "SYNCHRONOUS", "OFF")


@contextmanager
def no_luck(seed):
    """Deals, ids and `random` begin the same for a `seed`, and thinking is sliced by count."""
    with pytest.MonkeyPatch.context() as patch:
        random.seed(seed)
        for module in shuffle, records, journal:
            chance = random.Random(f"{module.__name__} {seed}")
            patch.setattr(module, "os", SimpleNamespace(urandom=chance.randbytes))
        ticks = itertools.count(step=host.SLICE / _STEPS_IN_A_SLICE)
        for module in host, game:
            patch.setattr(module, "time", SimpleNamespace(perf_counter=ticks.__next__))
        patch.setattr(time, "time", lambda: NOW)
        _be_patient(patch)
        yield
