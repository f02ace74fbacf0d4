"""Opens and closes the mixer. Either may wait on a sound server, so call them on a worker."""

import contextlib
import functools
import sys

import pygame
from pygame import mixer

from supertrash.stage.desktop import linked_library

RATE = 48_000
"""Samples a second. Opus always decodes to this rate, so the music is not resampled."""

_BUFFER = 2048 if sys.platform == "linux" else 1024
"""Samples mixed at a time. PulseAudio wakes the game many times for each: see docs/sound.md."""
_CHANNELS = 12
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
