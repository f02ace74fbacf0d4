"""Plays the effects, the music and the voice, or nothing while there is no sound device.

Some of the mixer's functions can deadlock: see `stage/mixer.py` before using another.
"""

import contextlib
import math
from collections.abc import Iterator
from concurrent.futures import Future, wait

import pygame
from pygame import mixer

from supertrash.locate import asset
from supertrash.stage.input.events import SIGNS_OF_LIFE
from supertrash.stage.mixer import SoundEffects, close_mixer, decode, open_mixer
from supertrash.words import Text
from supertrash.words.speech import clip_paths
from supertrash.worker import Worker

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


class Announcer:
    def __init__(self) -> None:
        self.is_listening = False
        """Whether the system's accessibility service is on. Nothing is kept while it is not."""
        self.has_reader = False
        """Whether the system last said that a screen reader is running."""
        self.keeps_voice = False
        """Whether the family wants the game's voice as well as the reader's."""
        self.was_asked = False
        """Whether the player has asked to be read to. The writing on the screen is read again."""
        self._told: list[Text] = []
        self._voiced: list[Text] = []

    @property
    def replaces_voice(self) -> bool:
        return self.has_reader and not self.keeps_voice

    def tell(self, *lines: Text) -> None:
        """For a reader alone. Each line is a whole sentence or label."""
        if self.is_listening:
            self._told += lines

    def overhear(self, line: Text) -> None:
        """The voice was asked to say `line`."""
        if self.is_listening:
            self._voiced.append(line)

    def take(self) -> tuple[list[Text], list[Text]]:
        """What has been told, and what has been overheard, since the last call."""
        taken = self._told, self._voiced
        self._told, self._voiced = [], []
        return taken


RETRY_AFTER = 3.0
"""Seconds between tries of a device that is missing."""
STALE_AFTER = 2.5
"""Seconds for which a line may wait its turn."""
MUSIC_DUCKED, EFFECTS_DUCKED = 0.4, 0.45
"""The share of its volume that each keeps under the voice."""
REST_AFTER = 30.0
"""Seconds with no input or effect, by which the music has faded and the device is closed."""
_TIME_FOR_A_LINE = 12.0
"""Seconds for which a spoken line keeps the device open."""

_PATIENCE = 1.0
"""Seconds for which starting and quitting wait for the device."""
_FADE_TO_REST = 3.0
_SETTLE = 0.5
"""Seconds from losing a device to the first try for another."""
_VOICE_CHANNEL = 0
_DUCK_SECONDS = 0.06
_RECOVER_SECONDS = 0.8


class Audio:
    """All of the game's sound. Every method is safe, and silent, without a working device."""

    def __init__(self) -> None:
        self.announcer = Announcer()
        self.stuck = False
        """Whether `close` gave up waiting for a sound server that does not answer."""
        self._is_open = False
        self._clock = 0.0
        self._opening: Future[bool] | None = None
        self._retry_at = math.inf
        self._chosen_levels = (1.0, 1.0, 1.0)
        self._silenced = False
        self._effects_level = self._music_level = self._voice_level = 1.0
        self._music, self._tune = Music(), "title"
        self._duck = 0.0
        """How far the other sounds have made way for the voice, from 0 to 1."""
        self._untouched = 0.0
        self._resting = self._waking = False
        # A long sound takes most of a frame to decode, so a thread does it. No line is kept.
        # The same thread opens and closes the mixer, which therefore outlives any decoding.
        self._worker = Worker("sound")
        self._effects = SoundEffects(self._worker)
        self._clip: Future[mixer.Sound | None] | None = None
        self._line_ends = 0.0
        self._line_waiting: Text | None = None
        self._waiting_ends = 0.0

    def open(self) -> None:
        """Starts the sound, at once or whenever there is a device. Draw a frame first."""
        if not self._is_open:
            self._opening = self._opening or self._worker.submit(open_mixer)
            wait([self._opening], _PATIENCE)
            self._follow_device()

    def close(self) -> None:
        """Stops everything and lets go of the device."""
        self._let_go()
        self._retry_at, self._resting = math.inf, False
        self.stuck = not self._worker.close(_PATIENCE)

    def handle(self, event: pygame.Event) -> None:
        """Wakes at any input, and notices a lost device, which the mixer does not report."""
        if event.type in SIGNS_OF_LIFE:
            self._wake()
        # SDL gives 0 for a device that was not in use.
        removed = event.type == pygame.AUDIODEVICEREMOVED and event.which and not event.iscapture
        if removed and self._is_open:
            self._let_go()

    def set_levels(self, effects: float, music: float, voice: float, muted: bool) -> None:
        """Sets each volume, from 0 to 1. Sounds that are already playing change too."""
        self._chosen_levels = (0.0, 0.0, 0.0) if muted else (effects, music, voice)
        self._apply_levels()

    def set_silenced(self, silenced: bool) -> None:
        """Silences everything, or goes back to the levels that were set."""
        if silenced != self._silenced:
            self._silenced = silenced
            self._apply_levels()

    def set_tune(self, name: str) -> None:
        """Fades to the loop `assets/music/<name>.opus`, unless that is playing already."""
        self._tune = name

    def play(self, name: str) -> None:
        """Plays the effect `assets/sounds/<name>.opus`."""
        self._wake()
        if self._can_decode and self._effects_level:
            with self._device():
                self._effects.play(name, self._clock, self._effects_volume)

    def say(self, line: Text) -> None:
        """Says `line` now, cutting off any other. A line with no clip is silent."""
        self._wake(_TIME_FOR_A_LINE)
        self.hush()
        self.announcer.overhear(line)
        if self._can_decode and self._voice_level and not self.announcer.replaces_voice:
            paths = [f"{path}.ogg" for path in clip_paths(line)]
            self._clip = self._worker.submit(decode, *paths)

    def say_next(self, line: Text) -> None:
        """Says `line` once the voice is free, unless it goes stale or a newer line comes first."""
        if self.speaking:
            self._line_waiting = line
            self._waiting_ends = self._clock + STALE_AFTER
        else:
            self.say(line)

    def hush(self) -> None:
        """Stops the voice, and drops any line that is waiting."""
        if self._clip is not None:
            self._clip.cancel()
        self._clip = self._line_waiting = None
        self._line_ends = 0.0
        if self._is_open:
            with self._device():
                mixer.Channel(_VOICE_CHANNEL).stop()

    @property
    def speaking(self) -> bool:
        """Whether a line is being said. It goes by the clock, so a stuck device cannot hold it."""
        return self._clip is not None or self._clock < self._line_ends

    def update(self, dt: float) -> None:
        """Moves on by `dt` real seconds. Call it every frame, drawn or not."""
        self._clock += dt
        self._follow_device()
        if self._opening is None:
            self._start_decoded_line()
            self._start_decoded_effects()
        if self._line_waiting is not None:
            if self._clock > self._waiting_ends:
                self._line_waiting = None
            elif not self.speaking:
                self.say(self._line_waiting)
        self._make_way_for_voice(dt)
        self._update_music(dt)
        self._untouched += dt
        if self._untouched >= REST_AFTER and self._is_open:
            # An open device costs nearly as much silent as it does playing.
            self._let_go()
            self._retry_at, self._resting = math.inf, True

    @property
    def _can_decode(self) -> bool:
        """Whether the mixer is open, or is being opened after a rest by the thread that decodes."""
        return self._is_open or self._waking

    def _wake(self, seconds: float = REST_AFTER) -> None:
        """Puts off the rest for at least `seconds`."""
        self._untouched = min(self._untouched, REST_AFTER - seconds)
        if self._resting:
            self._resting, self._waking = False, True
            self._opening = self._worker.submit(open_mixer)

    def _follow_device(self) -> None:
        if self._opening is None:
            audible = self._effects_level or self._music_level or self._voice_level
            if audible and self._clock >= self._retry_at:
                self._opening = self._worker.submit(open_mixer)
        elif self._opening.done():
            self._is_open, self._opening = self._opening.result(), None
            self._waking = False
            self._retry_at = math.inf if self._is_open else self._clock + RETRY_AFTER
            if self._is_open:
                self._music = Music()
                self._apply_levels()

    def _let_go(self) -> None:
        """Closes the mixer, to be opened again shortly."""
        self._is_open, self._waking, self._opening = False, False, None
        self._retry_at = self._clock + _SETTLE
        self.hush()
        self._effects.clear()
        self._worker.submit(close_mixer)

    def _start_decoded_line(self) -> None:
        if self._clip is None or not self._clip.done():
            return
        sound, self._clip = self._clip.result(), None
        if sound is not None:
            with self._device():
                channel = mixer.Channel(_VOICE_CHANNEL)
                channel.play(sound)
                channel.set_volume(self._voice_level)
                self._line_ends = self._clock + sound.get_length()

    def _start_decoded_effects(self) -> None:
        for name, sound in self._effects.take_decoded().items():
            if self._is_open:
                with self._device():
                    self._effects.start(name, sound, self._effects_volume)

    @property
    def _effects_volume(self) -> float:
        return self._effects_level * self._share(EFFECTS_DUCKED)

    def _make_way_for_voice(self, dt: float) -> None:
        seconds = _DUCK_SECONDS if self.speaking else -_RECOVER_SECONDS
        duck = min(max(self._duck + dt / seconds, 0.0), 1.0)
        if duck != self._duck:
            self._duck = duck
            self._apply_levels()

    def _share(self, ducked: float) -> float:
        return 1 - self._duck * (1 - ducked)

    def _update_music(self, dt: float) -> None:
        if self._is_open:
            awake = min(max((REST_AFTER - self._untouched) / _FADE_TO_REST, 0.0), 1.0)
            volume = self._music_level * self._share(MUSIC_DUCKED) * awake
            with self._device():
                self._music.update(dt, self._tune, volume)

    def _apply_levels(self) -> None:
        self._effects_level, self._music_level, self._voice_level = (
            0.0 if self._silenced else min(max(level, 0.0), 1.0) for level in self._chosen_levels
        )
        if not self._voice_level:
            self.hush()
        if not self._is_open:
            return
        with self._device():
            self._effects.set_volume(self._effects_volume)
            mixer.Channel(_VOICE_CHANNEL).set_volume(self._voice_level)
        self._update_music(0)

    @contextlib.contextmanager
    def _device(self) -> Iterator[None]:
        """Guards calls to the mixer: if it has gone away, the game carries on in silence."""
        try:
            yield
        except pygame.error:
            self._let_go()
