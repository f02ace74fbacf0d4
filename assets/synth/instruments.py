"""Toy instruments and junk. Most are a handful of ringing modes and the knock that starts them."""

from collections.abc import Callable

import numpy as np

from synth.signals import RATE, Signal, clock, curve, decay, fade, glide, hertz, mix, noise

Mode = tuple[float, float, float]
"""A way of ringing: its frequency as a multiple of the pitch, its strength, its life in seconds."""


def ring(pitch: float, *modes: Mode) -> Signal:
    time = clock(6 * max(life for _, _, life in modes))
    tone = np.zeros(len(time))
    for ratio, strength, life in modes:
        if pitch * ratio < 0.45 * RATE:
            tone += strength * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time / life)
    return fade(tone, attack=0.0015)


def tap(low: float, high: float, life: float, seed: int = 0) -> Signal:
    """A puff of noise: a mallet's touch, a card's edge or a crease in paper."""
    return decay(noise(6 * life + 0.01, low, high, seed), life)


def marimba(pitch: float) -> Signal:
    life = 0.17 * (440 / pitch) ** 0.4
    bar = ring(pitch, (1, 1, life), (2, 0.08, life / 2), (4, 0.25, life / 4), (9.2, 0.05, 0.012))
    return mix((0, bar), (0, 0.12 * tap(500, 2500, 0.005)))


def chime(pitch: float) -> Signal:
    """A music-box tine."""
    return ring(pitch, (1, 0.8, 0.3), (1.003, 0.2, 0.3), (2, 0.15, 0.16), (5.4, 0.06, 0.04))


def ukulele(pitch: float) -> Signal:
    """A nylon string, plucked a fifth of the way along."""
    return ring(pitch, *((n, np.sin(n * np.pi / 5) / n**1.3, 0.2 / n**0.7) for n in range(1, 10)))


def bass(pitch: float) -> Signal:
    """A tea-chest bass, with overtones enough to carry on a laptop's speakers."""
    return ring(pitch, (1, 1, 0.2), (2, 0.7, 0.16), (3, 0.35, 0.11), (4, 0.16, 0.07))


def wood(pitch: float) -> Signal:
    block = ring(pitch, (1, 1, 0.018), (1.6, 0.4, 0.011), (2.7, 0.2, 0.006))
    return mix((0, block), (0, 0.25 * tap(800, 3500, 0.003)))


def tin(pitch: float, life: float) -> Signal:
    """A can or a bin lid: its modes are out of tune with each other, and beat in pairs."""
    ratios = (1, 1.02, 1.59, 2.14, 2.3, 2.65, 3.16, 3.5, 4.15, 5.4, 6.8)
    body = ring(pitch, *((ratio, 0.3 / ratio**0.7, life / ratio**0.5) for ratio in ratios))
    return mix((0, body), (0, 0.2 * tap(600, 4000, 0.006)))


def drum(pitch: float, life: float) -> Signal:
    """An upturned bucket, whose pitch sags after the blow."""
    return decay(glide(pitch * (1 + 0.7 * np.exp(-clock(6 * life) / 0.02)), 1, 0.5, 0.25), life)


def bubble(low: float, high: float, seconds: float = 0.09) -> Signal:
    return decay(glide(curve(seconds, low, high, high * 1.1), 1, 0.12), seconds / 3)


def _breath(pitch: float, seconds: float) -> Signal:
    """A blown note's frequency: it scoops up to pitch, then wavers."""
    time = clock(seconds)
    waver = 0.005 * np.sin(2 * np.pi * 5.5 * time) * np.minimum(time / 0.4, 1)
    return pitch * (1 + waver - 0.025 * np.exp(-time / 0.025))


def ocarina(pitch: float, seconds: float) -> Signal:
    air = 0.05 * noise(seconds, pitch, 3 * pitch)
    tone = glide(_breath(pitch, seconds), 1, 0.1, 0.07) + air
    return fade(tone * curve(seconds, 1, 0.9, 0.7), attack=0.03, release=0.07)


def horn(pitch: float, seconds: float) -> Signal:
    """A mellow toy trumpet, brightest just after the note starts."""
    frequency = _breath(pitch, seconds)
    brightness = fade(curve(seconds, 1, 0.7, 0.5), attack=0.05)
    tone = glide(frequency, 0.7, 0.3) + brightness * glide(frequency, 0, 0.3, 0.4, 0.2, 0.1, 0.04)
    return fade(tone, attack=0.018, release=seconds / 3)


def run(instrument: Callable[[float], Signal], notes: str, gap: float) -> Signal:
    """Plays `notes`, such as "C5 E5 G5", one every `gap` seconds."""
    return mix(*((i * gap, instrument(hertz(note))) for i, note in enumerate(notes.split())))


def crackle(seconds: float, count: int, low: float, high: float) -> Signal:
    """Many small snaps at uneven times: paper being crushed, or a fire."""
    luck = np.random.default_rng(count)
    starts = np.linspace(0, seconds, count) + luck.uniform(0, seconds / count, count)
    snaps = (luck.uniform(0.25, 1) * tap(low, high, 0.005, seed) for seed in range(count))
    return mix(*zip(starts - starts[0], snaps, strict=True))


def steel_pan(pitch: float) -> Signal:
    """An oil drum, tuned: its octave is nearly as strong as its note, and beats against itself."""
    modes = (1, 1, 0.22), (2, 0.5, 0.2), (2.008, 0.3, 0.2), (3, 0.25, 0.09), (4.02, 0.1, 0.05)
    return fade(ring(pitch, *modes), attack=0.006)


def squeezebox(pitch: float, seconds: float) -> Signal:
    """Two reeds, a little out of tune with each other."""
    reed = (0.5, 0.25, 0.28, 0.1, 0.12, 0.04, 0.04)
    tone = sum(glide(curve(seconds, pitch * ratio, pitch * ratio), *reed) for ratio in (1, 1.005))
    return fade(tone * curve(seconds, 0.8, 1, 0.7), attack=0.025, release=0.06)


def pipe(pitch: float) -> Signal:
    """A length of drainpipe, slapped on its end: only the odd harmonics sound."""
    body = ring(pitch, (1, 1, 0.11), (3, 0.4, 0.06), (5, 0.18, 0.035), (7, 0.07, 0.02))
    return mix((0, body), (0, 0.2 * tap(300, 1500, 0.006)))
