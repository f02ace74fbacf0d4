"""Makes, shapes, mixes and measures mono signals."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Signal: TypeAlias = NDArray[np.float64]

RATE = 22_050
"""Samples a second: the rate of the game's mixer."""
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def hertz(note: str) -> float:
    """The frequency of a note such as "A4" or "F#5"."""
    semitone = _SEMITONES[note[0]] + note.count("#") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds)) / RATE


def curve(seconds: float, *values: float) -> Signal:
    """Runs through `values` in evenly spaced straight lines."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def fade(signal: Signal, attack: float = 0.002, release: float = 0.01) -> Signal:
    """Rounds off both ends, so that neither clicks."""
    time = np.arange(len(signal)) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return signal * np.sin(ramp * np.pi / 2) ** 2


def decay(signal: Signal, seconds: float) -> Signal:
    """Dies away by a factor of e every `seconds`."""
    return fade(signal * np.exp(-np.arange(len(signal)) / RATE / seconds))


def glide(frequency: Signal, *harmonics: float) -> Signal:
    """A tone that follows `frequency`, with these strengths of harmonic from the first up."""
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    tone = np.zeros(len(phase))
    for number, strength in enumerate(harmonics, start=1):
        if number * frequency.max() < RATE / 2:
            tone += strength * np.sin(number * phase)
    return tone


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keeps what lies between two frequencies, with gentle slopes."""
    frequency = np.fft.rfftfreq(len(signal), 1 / RATE) + 1e-9
    gain = ((1 + (low / frequency) ** 4) * (1 + (frequency / high) ** 6)) ** -0.5
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """A band of noise that peaks near 1. The same arguments always give the same noise."""
    hiss = band(np.random.default_rng(seed).standard_normal(samples(seconds)), low, high)
    return hiss / (3 * hiss.std())


def sweep(seconds: float, *centres: float) -> Signal:
    """Noise whose pitch moves through `centres`, like rushing air."""
    octave = np.log2(curve(seconds, *centres))
    air = np.zeros(len(octave))
    for seed, step in enumerate(np.arange(6.5, 13, 0.5)):
        nearness = np.exp(-(((octave - step) / 0.5) ** 2))
        air += nearness * noise(seconds, 2 ** (step - 0.25), 2 ** (step + 0.25), seed)
    return air


def convolve(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size), size)[:length]


def resample(signal: Signal, ratio: float) -> Signal:
    """The same sound in `ratio` times as many samples."""
    return np.fft.irfft(np.fft.rfft(signal), round(len(signal) * ratio)) * ratio


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Adds signals together, each starting at its own time in seconds."""
    total = np.zeros(max(samples(start) + len(part) for start, part in parts))
    for start, part in parts:
        total[samples(start) : samples(start) + len(part)] += part
    return total


def room(signal: Signal, wet: float = 0.15, seconds: float = 0.35) -> Signal:
    """Adds the soft echo of a small room."""
    echo = decay(noise(seconds, 250, 3500), seconds / 6)
    return mix((0, signal), (0.012, wet * convolve(signal, echo / np.linalg.norm(echo))))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def loudness(signal: Signal) -> float:
    """The RMS of the loudest tenth of a second, as a share of full scale."""
    window = samples(0.1)
    energy = np.cumsum(np.pad(signal, window) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def limit(signal: Signal) -> Signal:
    """Rounds off the highest peaks, to leave room for whatever plays at the same time."""
    ceiling = gain(-6.5)
    return signal / (1 + (signal / ceiling) ** 4) ** 0.25


def trim(signal: Signal, floor: float = -50) -> Signal:
    """Drops what is at either end and `floor` decibels or more below the peak."""
    audible = np.flatnonzero(np.abs(signal) > np.abs(signal).max() * gain(floor))
    margin = samples(0.015)
    return fade(signal[max(0, audible[0] - margin) : audible[-1] + margin], attack=0.001)
