# /// script
# requires-python = ">=3.11"
# dependencies = [
#     "ctranslate2",
#     "huggingface-hub",
#     "kokoro-onnx",
#     "num2words",
#     "numpy",
#     "onnx",
#     "piper-tts[alignment]>=1.8",
#     "soundfile",
#     "supertrash",
#     "torch",
#     "transformers",
# ]
# [tool.uv.sources]
# supertrash = { path = "..", editable = true }
# ///
"""Checks that a language's clips say the right numbers: `uv run assets/check_numbers.py es`.

It listens with recognisers that chose none of the takes, and only to what has changed since it last
ran. A clip that fails is marked as misheard, so that `make_voice.py --retake` records it again.
"""

import argparse
from typing import NamedTuple

import numpy as np
from make_voice import HEARD, Entry, read_entries, reader_of, voiced_languages, write_entries
from synth import listener
from synth.numerals import Recording, numbers_in, recordings

from supertrash.words.languages import set_language
from supertrash.words.speech import PAUSE, voice_of


class Check(NamedTuple):
    digest: str
    heard: str
    confirmed_by: str | None
    """The recogniser that heard the right numbers, if one did."""
    failures: int
    """How many recordings of it have failed, with this one."""


class Checker:
    def __init__(self, voice: str) -> None:
        self._voice = voice
        self._ear = listener.Ear(voice, reader_of(voice).phonemes)
        self._listeners = [listener.Listener(each, voice) for each in listener.CHECKERS]

    def check(self, recording: Recording, failures: int) -> Check:
        clips = (listener.decode(path.read_bytes()) for path in recording.clips)
        pause = int(PAUSE * listener.RATE)
        speech = np.concatenate([np.pad(clip, (pause, 0)) for clip in clips])[pause:]
        for each in self._listeners:
            heard = each.hear(speech)
            if self._agree(recording.said, heard):
                return Check(recording.digest, heard, each.name.rpartition("-")[2], failures)
        return Check(recording.digest, heard, None, failures + 1)

    def _agree(self, said: str, heard: str) -> bool:
        """The same numbers in the same order, or else all the same sounds, as "2" and "too"."""
        same_numbers = numbers_in(said, self._voice) == numbers_in(heard, self._voice)
        return same_numbers or self._ear.likeness(said, heard) == 1


def mark_for_retake(voice: str, recording: Recording, heard: str) -> None:
    """Marks its clip or, of a reading's clips, the numbers that were not heard."""
    ledger = HEARD / f"{voice}.json"
    entries = read_entries(ledger, Entry)
    for name in (path.stem for path in recording.clips):
        said, _, takes = entries[name]
        lost = set(numbers_in(said, voice)) - set(numbers_in(heard, voice))
        if lost or len(recording.clips) == 1:
            entries[name] = Entry(said, heard, max(takes, 1))
    write_entries(ledger, entries)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=voiced_languages())
    language = parser.parse_args().language
    set_language(language)
    voice = voice_of(language)
    ledger, wanted = HEARD / "numbers" / f"{voice}.json", recordings(voice)
    checks = {name: each for name, each in read_entries(ledger, Check).items() if name in wanted}
    write_entries(ledger, checks)

    due = [n for n in wanted if n not in checks or checks[n].digest != wanted[n].digest]
    if due:
        checker = Checker(voice)
    for done, name in enumerate(due, start=1):
        checks[name] = checker.check(wanted[name], checks[name].failures if name in checks else 0)
        if not checks[name].confirmed_by:
            mark_for_retake(voice, wanted[name], checks[name].heard)
        write_entries(ledger, checks)
        print(f"{done}/{len(due)} {checks[name].confirmed_by} {checks[name].heard}", flush=True)

    failed = {name: each for name, each in checks.items() if not each.confirmed_by}
    for name, each in sorted(failed.items()):
        print(f"  {name}: {wanted[name].said!r} was heard as {each.heard!r}")
    clean = sum(not each.failures for each in checks.values())
    print(f"{len(checks) - len(failed)} of {len(checks)} are confirmed, {clean} never failed")


if __name__ == "__main__":
    main()
