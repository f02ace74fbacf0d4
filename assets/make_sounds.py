# /// script
# requires-python = ">=3.11"
# dependencies = ["numpy"]
# ///
"""Synthesises every effect and tune: `uv run assets/make_sounds.py`. Needs `opusenc`."""

from pathlib import Path

from synth import opus
from synth.effects import effects
from synth.music import perform
from synth.scores import SCORES
from synth.signals import RATE, Signal, gain, limit, loudness, mix, room, trim

ASSETS = Path(__file__).parent
EFFECT_KILOBITS, MUSIC_KILOBITS = 40, 36
LEAD_IN = 0.006
"""Seconds of silence before an effect: Opus smears an attack backwards, which would click."""


def save(name: str, signal: Signal, kilobits: int) -> None:
    encoded = opus.encode(signal, RATE, kilobits)
    (ASSETS / f"{name}.opus").write_bytes(encoded)
    print(f"{name:22} {len(signal) / RATE:5.2f} s {len(encoded):7,} bytes")


def main() -> None:
    for name, (decibels, signal) in effects().items():
        effect = mix((LEAD_IN, trim(room(signal))))
        save(f"sounds/{name}", limit(effect * gain(decibels) / loudness(effect)), EFFECT_KILOBITS)
    for name, score in SCORES.items():
        save(f"music/{name}", perform(score), MUSIC_KILOBITS)


if __name__ == "__main__":
    main()
