"""Encodes Ogg Opus with `opusenc`, so that the same signal always gives the same bytes."""

import subprocess

from synth.signals import Signal


def encode(signal: Signal, rate: int, kilobits: int, *, speech: bool = False) -> bytes:
    raw = ["--raw", "--raw-chan=1", f"--raw-rate={rate}"]
    bare = ["--serial=1", "--padding=0", "--discard-comments"]
    kind = ["--speech", "--framesize=60"] if speech else ["--music"]
    command = ["opusenc", "--quiet", *kind, *raw, *bare, f"--bitrate={kilobits}", "-", "-"]
    samples: bytes = (32767 * signal.clip(-1, 1)).round().astype("<i2").tobytes()
    return subprocess.run(command, input=samples, stdout=subprocess.PIPE, check=True).stdout
