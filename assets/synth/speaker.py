"""Reads lines aloud in a voice, a little differently in each take."""

import hashlib
import re
from pathlib import Path
from typing import Protocol

import numpy as np

from synth.signals import RATE, Signal, band, mix, resample, room, trim

_PACES = (1.0, 1.1, 1.05, 1.15, 0.95)
"""How much each take is slowed down, in turn."""
_PAUSE = 0.22
_FLOOR = -45
_SHOUT_PITCH = 1.16


class Voice(Protocol):
    counting_pace: float
    """The pace at which it counts to ten at about two numbers a second."""

    def phonemes(self, text: str) -> str:
        """How `text` sounds."""

    def say(self, sentence: str, pace: float, take: int) -> Signal:
        """A reading that depends on `take`."""


def sentences(line: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+(?=.*\w)", line)


class Speaker:
    """Keeps the sentences that were heard right in `folder`, for retakes and for other lines."""

    def __init__(self, voice: Voice, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._voice, self._folder = voice, folder
        self._latest: dict[str, Signal] = {}

    def read(self, line: str, take: int) -> Signal:
        parts, start = [], 0.0
        for sentence in sentences(line):
            path = self._path(sentence)
            speech = np.load(path) if path.exists() else self._record(sentence, take)
            self._latest[sentence] = speech
            parts.append((start, speech))
            start += len(speech) / RATE + _PAUSE
        return mix(*parts)

    def keep(self, good: list[str]) -> None:
        """Keeps these sentences of the line just read, and forgets its others."""
        for sentence, speech in self._latest.items():
            if sentence in good:
                np.save(self._path(sentence), speech.astype(np.float32))
            else:
                self.forget(sentence)
        self._latest.clear()

    def forget(self, sentence: str) -> None:
        self._path(sentence).unlink(missing_ok=True)

    def count(self, line: str, take: int) -> Signal:
        """Brisk, to keep up with hops."""
        return self._record(line, take, stretch=self._voice.counting_pace)

    def shout(self, line: str, take: int) -> Signal:
        """Higher, more drawn out and with an echo."""
        speech = self._record(line, take, stretch=1.1 * _SHOUT_PITCH)
        return trim(room(resample(speech, 1 / _SHOUT_PITCH), wet=0.2, seconds=0.6))

    def _path(self, sentence: str) -> Path:
        return self._folder / f"{hashlib.sha256(sentence.encode()).hexdigest()}.npy"

    def _record(self, sentence: str, take: int, stretch: float = 1) -> Signal:
        # Capitals would be spelt out, and with no full stop the voice trails off.
        sentence = re.sub(r"[A-Z]{3,}", lambda word: word[0].lower(), " ".join(sentence.split()))
        speech = self._voice.say(
            sentence + "." if sentence[-1].isalnum() else sentence,
            stretch * _PACES[take % len(_PACES)],
            take,
        )
        return trim(band(speech, 90, RATE), _FLOOR)
