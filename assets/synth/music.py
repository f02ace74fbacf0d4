"""Plays a score as a seamless loop."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from synth.instruments import bass, run, ukulele
from synth.signals import Signal, gain, hertz, limit, mix, room, samples

Part = Iterator[tuple[float, Signal]]
Player = Callable[[float, float], Signal]
"""Plays a pitch for so many seconds."""
Bars = tuple[tuple[str, str], ...]
"""Each is a chord and its quavers: "-" holds the note before it, and "." is a rest."""

_CHORDS = {
    # name: (the bass's two notes, the ukulele's strings)
    "C": ("C3 G2", "G4 C4 E4"),
    "C7": ("C3 G2", "A#4 C4 E4"),
    "Dm": ("D3 A2", "A4 D4 F4"),
    "D7": ("D3 A2", "A4 C4 F#4"),
    "Em": ("E3 B2", "G4 B3 E4"),
    "E7": ("E3 B2", "G#4 D4 E4"),
    "F": ("F2 C3", "A4 C4 F4"),
    "G": ("G2 D3", "G4 B3 D4"),
    "G7": ("G2 B2", "G4 B3 F4"),
    "Am": ("A2 E3", "A4 C4 E4"),
    "A7": ("A2 E3", "G4 C#4 E4"),
}


class Score(NamedTuple):
    """A pattern has a mark for each quaver of a bar: "X" is strong, "x" weak and "." a rest."""

    beat: float
    """Seconds."""
    verses: tuple[tuple[Bars, Player], ...]
    bass: str
    strum: str
    junk: tuple[tuple[str, Signal], ...]
    """Patterns, and what each is beaten on. One may be several bars long."""
    swing: float = 0.5
    """How far through a beat its second quaver falls."""
    loudness: float = -24
    """The RMS of the whole loop, in dBFS."""

    def time(self, quaver: int) -> float:
        return self.beat * (quaver // 2 + self.swing * (quaver % 2))


def perform(score: Score) -> Signal:
    """What still rings at the loop's end is added to its start, so that it has no seam."""
    bars = [(bar, player) for verse, player in score.verses for bar in verse]
    width = len(score.bass)
    parts: list[tuple[float, Signal]] = []
    for number, ((chord, quavers), player) in enumerate(bars):
        assert len(quavers.split()) == width, quavers
        parts += _melody(score, number * width, quavers.split(), player)
        parts += _backing(score, number * width, chord)
    parts += _junk(score, len(bars) * width)
    played = room(mix(*parts), wet=0.25, seconds=0.9)
    length = samples(score.time(len(bars) * width))
    loop = mix((0, played[:length]), (0, played[length:]))
    loop *= gain(score.loudness) / loop.std()
    # The encoder blurs a file's ends, so they go at the stillest moment before the first beat.
    leads = range(samples(0.025), samples(0.06))
    lead = min(leads, key=lambda lead: np.abs(loop[-lead - 8 : -lead + 8]).max())
    return np.roll(limit(loop), lead)


def _melody(score: Score, first: int, quavers: list[str], player: Player) -> Part:
    for note in re.finditer(r"[A-G]-*", "".join(quaver[0] for quaver in quavers)):
        start, end = score.time(first + note.start()), score.time(first + note.end())
        accent = 0.8 if note.start() % 2 else 1
        yield start, accent * player(hertz(quavers[note.start()]), end - start)


def _backing(score: Score, first: int, chord: str) -> Part:
    low_notes, strings = _CHORDS[chord]
    for count, (quaver, strength) in enumerate(_hits(score.bass)):
        note = low_notes.split()[count % 2]
        yield score.time(first + quaver), 0.42 * strength * bass(hertz(note))
    for quaver, strength in _hits(score.strum):
        yield score.time(first + quaver), 0.26 * strength * _strum(strings)


def _junk(score: Score, quavers: int) -> Part:
    luck = np.random.default_rng(quavers)
    for pattern, sound in score.junk:
        for quaver, strength in _hits((pattern * quavers)[:quavers]):
            yield score.time(quaver), strength * luck.uniform(0.7, 1) * sound


def _hits(pattern: str) -> list[tuple[int, float]]:
    return [(at, 1 if mark == "X" else 0.45) for at, mark in enumerate(pattern) if mark != "."]


@cache
def _strum(strings: str) -> Signal:
    return run(ukulele, strings, 0.013)
