"""Decodes sound effects on a thread, plays them, and keeps the latest."""

from concurrent.futures import Future

import pygame
from pygame import mixer

from supertrash.locate import unpacked
from supertrash.worker import Worker

_KEPT = 24
"""Decoded, all of them together would take 8 MB."""
_SAME_MOMENT = 0.03
"""Seconds within which an effect does not repeat: copies that start together add up and clip."""


def decode(path: str) -> mixer.Sound | None:
    """None if the file is missing or damaged, or the mixer is closed."""
    try:
        return mixer.Sound(unpacked(path))
    except (pygame.error, OSError):
        return None


class SoundEffects:
    """The effects player. Whatever starts a sound or sets its volume needs an open mixer."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self.kept: dict[str, mixer.Sound] = {}
        """The latest used last."""
        self._decoding: dict[str, Future[mixer.Sound | None]] = {}
        self._last_played: dict[str, float] = {}

    def play(self, name: str, now: float, volume: float) -> None:
        """Starts it if it is kept, or else has it decoded for `take_decoded`."""
        if name in self._last_played and now - self._last_played[name] < _SAME_MOMENT:
            return
        self._last_played[name] = now
        if name in self.kept:
            self.start(name, self.kept.pop(name), volume)
        elif name not in self._decoding:
            self._decoding[name] = self._worker.submit(decode, f"sounds/{name}.opus")

    def take_decoded(self) -> dict[str, mixer.Sound]:
        """Those that have been decoded since the last call."""
        done = {name: job.result() for name, job in self._decoding.items() if job.done()}
        self._decoding = {name: job for name, job in self._decoding.items() if name not in done}
        return {name: sound for name, sound in done.items() if sound is not None}

    def start(self, name: str, sound: mixer.Sound, volume: float) -> None:
        self.kept[name] = sound
        if len(self.kept) > _KEPT:
            del self.kept[next(iter(self.kept))]
        sound.set_volume(volume)
        sound.play()

    def set_volume(self, volume: float) -> None:
        for sound in self.kept.values():
            sound.set_volume(volume)

    def clear(self) -> None:
        self.kept.clear()
        self._decoding.clear()
