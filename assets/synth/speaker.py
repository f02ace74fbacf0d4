"""Reads lines aloud in a voice, a little differently in each take."""

import functools
import re
from typing import Protocol

from synth.signals import RATE, Signal, band, mix, resample, room, trim

_PACES = (1.05, 1.15, 1.1, 1.25)
"""How much each take is slowed down, in turn."""
_SHORT = 3
"""The most words in a short sentence, which a voice may slur."""
_PAUSE = 0.22
_FLOOR = -40
_SHOUT_PITCH = 1.16


class Voice(Protocol):
    def phonemes(self, text: str) -> str:
        """How `text` sounds."""

    def say(self, sentence: str, pace: float, short_take: int | None) -> Signal:
        """`short_take` counts the takes of a short sentence, and is None for a long one."""


class Speaker:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._sentence = functools.lru_cache(maxsize=512)(self._record)  # Lines share sentences.

    def read(self, line: str, take: int) -> Signal:
        parts, start = [], 0.0
        for sentence in re.split(r"(?<=[.!?])\s+(?=.*\w)", line):
            speech = self._sentence(sentence, take)
            parts.append((start, speech))
            start += len(speech) / RATE + _PAUSE
        return mix(*parts)

    def shout(self, line: str, take: int) -> Signal:
        """Higher, more drawn out and with an echo."""
        speech = self._record(line, take, stretch=1.1 * _SHOUT_PITCH)
        return trim(room(resample(speech, 1 / _SHOUT_PITCH), wet=0.2, seconds=0.6))

    def sounds(self, text: str) -> str:
        """The bare sounds of `text`, which are the same for "2", "two" and "too"."""
        words = re.findall(r"[\w']+", text.replace("\u2019", "'"))
        return re.sub(r"\W|[ˈˌː]", "", self._voice.phonemes(". ".join(words).lower()))

    def _record(self, sentence: str, take: int, stretch: float = 1) -> Signal:
        # Capitals would be spelt out, and with no full stop the voice trails off.
        sentence = re.sub(r"[A-Z]{3,}", lambda word: word[0].lower(), " ".join(sentence.split()))
        is_short = len(re.findall(r"[\w']+", sentence)) <= _SHORT
        speech = self._voice.say(
            sentence + "." if sentence[-1].isalnum() else sentence,
            stretch * _PACES[take % len(_PACES)],
            take if is_short else None,
        )
        return trim(band(speech, 90, RATE), _FLOOR)
