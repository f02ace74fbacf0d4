"""Records the mixer's real output and measures how loud each part of it is.

Run it with `uv run --with pyloudnorm python -m tests.bench.mix`. One script of sounds is played
at the default volumes through SDL's disk driver: whole, and then with each part alone.
"""

import os
import tempfile
import time
from pathlib import Path

import numpy as np
import pyloudnorm

from supertrash.model.settings import Settings
from supertrash.stage.audio import Audio
from supertrash.stage.mixer import RATE
from supertrash.words.names import SHOUT

SCRIPT = (
    (12.0, Audio.play, "chain-3"),
    (15.0, Audio.play, "chain-7"),
    (18.0, Audio.say, SHOUT),
    (18.5, Audio.play, "fanfare"),
)
SECONDS = 21
MEASURES = {
    "music alone": ("music", 0, 12),
    "chain of three": ("effects", 12, 15),
    "chain of seven": ("effects", 15, 18),
    "the shout": ("voice", 18.5, 19.3),
    "fanfare under it": ("effects", 18.5, 19.3),
    "music under it": ("music", 18.5, 19.3),
}
PARTS = "effects", "music", "voice"
UNHEARD = 0.001
"""A level that the mixer rounds to nothing, though a voice at it still lowers the rest."""


def record(heard, path):
    """The clock is the length of the recording, so a busy machine does not shift the script."""
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(path))
    audio = Audio()
    levels = (getattr(Settings(), part) if part in heard else UNHEARD for part in PARTS)
    audio.set_levels(*levels, muted=False)
    audio.open()
    now = 0
    while now < SECONDS:
        time.sleep(0.01)
        before, now = now, path.stat().st_size / 2 / RATE
        for at, call, what in SCRIPT:
            if before < at <= now:
                call(audio, what)
        audio.update(now - before)
    audio.close()
    return np.fromfile(path, np.int16) / 32768


def main():
    with tempfile.TemporaryDirectory() as folder:
        whole = record(PARTS, Path(folder, "whole"))
        alone = {part: record([part], Path(folder, part)) for part in PARTS}
    meter = pyloudnorm.Meter(RATE)
    for what, (part, start, end) in MEASURES.items():
        stretch = alone[part][round(start * RATE) : round(end * RATE)]
        print(f"{what:18} {meter.integrated_loudness(stretch):6.1f} LUFS")
    print(f"{'highest peak':18} {20 * np.log10(np.abs(whole).max()):6.1f} dBFS")


if __name__ == "__main__":
    main()
