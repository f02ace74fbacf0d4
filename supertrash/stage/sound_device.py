"""Opens and closes the mixer. Either may wait on a sound server, so call them on a worker."""

import contextlib
import functools
import sys
from typing import Any

import pygame
from pygame import mixer

RATE = 48_000
"""Samples a second. Opus always decodes to this rate, so the music is not resampled."""

_BUFFER = 2048 if sys.platform == "linux" else 1024
"""Samples mixed at a time. PulseAudio wakes the game many times for each: see docs/sound.md."""
_CHANNELS = 12
_SDL_INIT_AUDIO, _SDL_AUDIO_S16 = 0x10, 0x8010
# PyInstaller bundles any library that is named inside a call of `CDLL`. These must not be.
_PULSE, _ALSA = "libpulse.so.0", "libasound.so.2"
_WINDOWS_LIBRARIES = "SDL2.dll", "SDL2_mixer.dll"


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
    try:
        sdl, sdl_mixer = _libraries()
    except (ImportError, OSError, AttributeError):
        return True  # `mixer.init` will have to find out.
    _prepare_linux_drivers()
    if sdl.SDL_InitSubSystem(_SDL_INIT_AUDIO) != 0:
        return False
    opened = bool(sdl_mixer.Mix_OpenAudio(RATE, _SDL_AUDIO_S16, 1, _BUFFER) == 0)
    if opened:
        sdl_mixer.Mix_CloseAudio()
    sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)
    return opened


@functools.cache
def _libraries() -> tuple[Any, Any]:
    """The copies of SDL and SDL_mixer that pygame has loaded."""
    import ctypes

    if sys.platform == "win32":
        sdl, sdl_mixer = map(ctypes.CDLL, _WINDOWS_LIBRARIES)
    else:  # Here a module also gives the functions of the libraries that it links to.
        sdl = sdl_mixer = ctypes.CDLL(mixer.__file__)
    sdl.SDL_QuitSubSystem.restype = sdl_mixer.Mix_CloseAudio.restype = None
    return sdl, sdl_mixer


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
