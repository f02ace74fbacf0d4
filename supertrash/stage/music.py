"""Streams one tune at a time, and fades from each to the next."""

import contextlib

import pygame
from pygame import mixer

from supertrash.locate import asset

FADE = 0.4
"""Seconds in which one tune fades out before the next begins."""


class Music:
    """The music player. It needs an open mixer, and avoids `pause` and `unpause`: they deadlock."""

    def __init__(self) -> None:
        self._playing: str | None = None
        self._fade = 1.0
        self._volume = -1.0

    def update(self, dt: float, tune: str, volume: float) -> None:
        """Moves towards playing `tune`. At a volume of 0 nothing is left running."""
        if self._playing is not None:
            change = dt / FADE if tune == self._playing else -dt / FADE
            self._fade = min(max(self._fade + change, 0.0), 1.0)
            if not volume or (tune != self._playing and not self._fade):
                mixer.music.stop()
                self._playing, self._fade = None, 1.0
        if volume * self._fade != self._volume:
            self._volume = volume * self._fade
            mixer.music.set_volume(self._volume)
        if volume and self._playing is None:
            self._playing = tune
            with contextlib.suppress(pygame.error, OSError):  # A damaged tune is silent.
                mixer.music.load(asset(f"music/{tune}.opus"))
                mixer.music.play(loops=-1)
