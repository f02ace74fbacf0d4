"""Measures shipped sound files as the game's mixer decodes them."""

import contextlib
import itertools
import math
import operator
from array import array

from pygame import mixer

from supertrash.stage.mixer import RATE

FULL_SCALE = 32768


@contextlib.contextmanager
def open_mixer():
    mixer.quit()  # Another test may have left it open at another rate.
    mixer.init(RATE, size=-16, channels=1, allowedchanges=0)
    try:
        yield
    finally:
        mixer.quit()


def decode(path):
    return array("h", mixer.Sound(path).get_raw())


def decibels(amplitude):
    return 20 * math.log10(max(amplitude, 1) / FULL_SCALE)


def peak(samples):
    return decibels(max(max(samples), -min(samples)))


def loudness(samples):
    """The RMS of the loudest tenth of a second, in dBFS. Every third sample is plenty."""
    samples, window = samples[::3], RATE // 30
    energy = list(itertools.accumulate(map(operator.mul, samples, samples), initial=0))
    return decibels(math.sqrt(max(map(operator.sub, energy[window:], energy)) / window))
