"""Opens and closes the mixer, decodes sounds and keeps the effects. All are done on a thread.

When a sound ends, SDL's audio thread holds the audio lock and waits for the GIL. So a call that
takes that lock without letting go of the GIL can hang the game for good. From the source of
pygame-ce 2.5.9, and of the SDL_mixer in its Linux wheel:

- These hold the GIL: `music.pause` and `music.unpause` (never use them), `mixer.quit` (only after
  `mixer.stop`) and `mixer.init` (safe, as nothing is playing yet).
- These let go of it: making, playing and freeing a `Sound`; `Channel.play`, `stop` and
  `set_volume`; `music.load`, `play`, `stop`, `set_volume` and `get_busy`; `mixer.stop` and
  `set_num_channels`.
- These take no lock: `Sound.set_volume`, `get_length` and `get_raw`; making a `Channel`;
  `mixer.get_init` and `set_reserved`.

Load music by its path: given a Python file, the audio thread would need the GIL for every read.
`tests/stage/test_audio_deadlocks.py` makes a sound end just before each call that the game makes.
"""

import contextlib
import functools
import sys
from concurrent.futures import Future

import pygame
from pygame import mixer

from supertrash.locate import unpacked
from supertrash.stage.window import linked_library
from supertrash.words.speech import PAUSE
from supertrash.worker import Worker

RATE = 48_000
"""Samples a second. Opus always decodes to this rate, so the music is not resampled."""

_BUFFER = 2048 if sys.platform == "linux" else 1024
"""Samples mixed at a time. PulseAudio wakes the game many times for each: see docs/sound.md."""
_CHANNELS = 12
_SAMPLE_BYTES = 2
_SDL_INIT_AUDIO, _SDL_AUDIO_S16 = 0x10, 0x8010
# PyInstaller bundles any library that is named inside a call of `CDLL`. These must not be.
_PULSE, _ALSA = "libpulse.so.0", "libasound.so.2"


def open_mixer() -> bool:
    """Returns whether there was a device to open. Channel 0 is reserved."""
    if not _device_answers():
        return False
    try:
        mixer.init(RATE, size=-16, channels=1, buffer=_BUFFER, allowedchanges=0)
        mixer.set_num_channels(_CHANNELS)
        mixer.set_reserved(1)
    except pygame.error:
        return False
    return True


def close_mixer() -> None:
    if mixer.get_init():
        # `quit` takes the audio lock while it holds the GIL, which a sound that ends would want.
        mixer.stop()
        mixer.quit()


def _device_answers() -> bool:
    """Tries the device through ctypes, which lets go of the GIL.

    `mixer.init` keeps it, so would stop the frames for as long as it took to fail.
    """
    sdl, sdl_mixer = linked_library(mixer, "SDL2.dll"), linked_library(mixer, "SDL2_mixer.dll")
    _prepare_linux_drivers()
    if sdl.SDL_InitSubSystem(_SDL_INIT_AUDIO) != 0:
        return False
    opened = bool(sdl_mixer.Mix_OpenAudio(RATE, _SDL_AUDIO_S16, 1, _BUFFER) == 0)
    if opened:
        sdl_mixer.Mix_CloseAudio()
    sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)
    return opened


def _prepare_linux_drivers() -> None:
    """Keeps them loaded, which makes a failed try cheap, and stops ALSA printing at each one."""
    if sys.platform == "linux":
        import ctypes

        with contextlib.suppress(OSError):
            ctypes.CDLL(_PULSE)
        with contextlib.suppress(OSError, AttributeError):
            # The handler serves this thread alone.
            ctypes.CDLL(_ALSA).snd_lib_error_set_local(_handler_that_does_nothing())


@functools.cache
def _handler_that_does_nothing() -> object:
    import ctypes

    return ctypes.CFUNCTYPE(None)(lambda: None)


_KEPT = 24
"""Decoded, all of them together would take 8 MB."""
_SAME_MOMENT = 0.03
"""Seconds within which an effect does not repeat: copies that start together add up and clip."""


def decode(*paths: str) -> mixer.Sound | None:
    """The files as one sound. None if any is missing or damaged, or the mixer is closed."""
    silence = bytes(_SAMPLE_BYTES * round(PAUSE * RATE))
    try:
        parts = [mixer.Sound(unpacked(path)).get_raw() for path in paths]
        return mixer.Sound(buffer=silence.join(parts))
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
