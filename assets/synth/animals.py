"""The animals' wordless voices: each has a throat of its own, and all know the same four calls."""

from typing import NamedTuple

import numpy as np

from synth.signals import RATE, Signal, clock, curve, fade, hertz, mix, noise


class Throat(NamedTuple):
    note: str
    """Where its calls begin."""
    formants: tuple[tuple[float, ...], ...]
    """The path, in hertz, that each resonance of its mouth takes during a syllable."""
    bend: tuple[float, ...]
    """The path that its pitch takes during a syllable, in semitones."""
    shake: tuple[float, float]
    """How many times a second its voice shakes, and how deeply, from 0 to 1."""
    breath: float
    pace: float
    """Seconds to a beat."""


THROATS = {
    # A rolled chirrup.
    "raccoon": Throat(
        "G4", ((500, 750, 600), (1500, 2100, 2300)), (-3, 0, 1), (31, 0.8), 0.03, 0.13
    ),
    # A sleepy coo.
    "possum": Throat(
        "E4", ((300, 480, 330), (750, 950, 800)), (-2, 0, 0, 0), (6, 0.15), 0.06, 0.17
    ),
    # A bright "kee-ah".
    "seagull": Throat(
        "G5", ((1900, 1500, 1100), (3200, 2500)), (-5, 1, 0, -1), (70, 0.3), 0.05, 0.15
    ),
    # A quick squeak.
    "rat": Throat("E6", ((1500, 1900), (3000, 3600)), (-4, 0, 2), (14, 0.1), 0.02, 0.085),
    # A bleat.
    "goat": Throat(
        "C4", ((300, 700, 720, 650), (1200, 1850, 1800)), (-1, 0, 0), (11, 0.7), 0.04, 0.2
    ),
    # A rubbery "bwoop".
    "worm": Throat("C5", ((300, 700, 500), (700, 1300, 900)), (-12, -2, 0, 2), (17, 0.25), 0, 0.12),
}

_CALLS = {
    # Each syllable's beats, and the semitones that it runs through. All end higher than they
    # start, because a falling voice sounds sad.
    "hello": ((1, 0, 0), (1.8, 4, 5)),
    "cheer": ((0.9, 0, 2), (0.9, 4, 5), (2.4, 7, 9, 9)),
    "oh": ((2, -2, -1, 3, 7),),
    "win": ((1, 0, 0), (1, 4, 4), (1, 7, 7), (1.6, 9, 9), (1, 7, 7), (3.4, 9, 12, 12, 12)),
}
_GAP = 0.03


def calls() -> dict[str, Signal]:
    """Every call of every animal, by names such as "goat-hello"."""
    return {
        f"{animal}-{name}": _call(throat, syllables)
        for animal, throat in THROATS.items()
        for name, syllables in _CALLS.items()
    }


def _call(throat: Throat, syllables: tuple[tuple[float, ...], ...]) -> Signal:
    parts, start = [], 0.0
    for beats, *semitones in syllables:
        parts.append((start, _syllable(throat, beats * throat.pace, semitones)))
        start += beats * throat.pace + _GAP
    return mix(*parts)


def _syllable(throat: Throat, seconds: float, semitones: list[float]) -> Signal:
    """A buzz whose harmonics swell as the mouth's resonances pass over them."""
    rate, depth = throat.shake
    shake = depth * np.sin(2 * np.pi * rate * clock(seconds))
    steps = curve(seconds, *semitones) + curve(seconds, *throat.bend) + 0.6 * shake
    pitch = hertz(throat.note) * 2 ** (steps / 12)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    formants = [curve(seconds, *path) for path in throat.formants]
    tone = np.zeros(len(pitch))
    for number in range(1, int(0.35 * RATE / pitch.max()) + 1):
        resonance = sum(1 / (1 + (5 * (number * pitch / each - 1)) ** 2) for each in formants)
        tone += (0.3 / number**2 + resonance / number**0.7) * np.sin(number * phase)
    voiced = tone / np.abs(tone).max() + throat.breath * noise(seconds, 900, 4000)
    return fade(voiced * (1 + shake) * curve(seconds, 0.8, 1, 0.7), 0.018, seconds / 3)
