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
"""Records a language's spoken lines into assets/voice: `uv run assets/make_voice.py es`.

It records the lines that are new or changed, and deletes the clips that no line needs. It may be
stopped at any moment, and goes on from there when it is run again.
"""

import argparse
import json
import time
from collections.abc import Callable, Mapping
from gettext import NullTranslations
from pathlib import Path
from typing import NamedTuple, TypeVar

from synth import kokoro, listener, opus
from synth.listener import CACHE
from synth.piper import Piper
from synth.signals import RATE, Signal, gain, loudness, mix, resample
from synth.speaker import Speaker, Voice, sentences

from supertrash.words import Spoken
from supertrash.words.languages import available_languages, set_language
from supertrash.words.message import ENGLISH, translations
from supertrash.words.names import SHOUT
from supertrash.words.speech import clip_name, spoken_lines, voice_of
from supertrash.words.sums import COUNT

CLIPS = Path(__file__).parent / "voice"
HEARD = Path(__file__).parent / "heard"
"""For each voice, what every clip says and, if it differs in sound, what the recogniser heard."""
LOUDNESS = -16
PEAK = -4
CREST = 16
"""A take whose peak is more decibels than this above its loudness has a click in it."""
KILOBITS = 14
LEAD_IN = 0.04
"""Seconds of silence before a clip, as the encoder blurs whatever comes first."""

Row = TypeVar("Row")


class Take(NamedTuple):
    likeness: float
    """How alike the line and what was heard are in sound: 1 if they are the same."""
    heard: str
    clip: bytes


def master(speech: Signal) -> bytes:
    """Sets the level and encodes it."""
    # Clips are stored at the recogniser's rate: it is enough for speech. The level is set
    # afterwards, as a loud hiss may lie wholly above what that rate can hold.
    speech = resample(mix((LEAD_IN, speech)), listener.RATE / RATE)
    level = loudness(resample(speech, RATE / listener.RATE))
    speech *= min(gain(LOUDNESS) / level, gain(PEAK) / abs(speech).max())
    return opus.encode(speech, listener.RATE, KILOBITS, speech=True)


def reader_of(voice: str) -> Voice:
    CACHE.mkdir(parents=True, exist_ok=True)
    return Piper() if voice == ENGLISH else kokoro.Kokoro(voice, CACHE)


class Studio:
    def __init__(self, voice: str) -> None:
        reader = reader_of(voice)
        self._speaker = Speaker(reader, CACHE / "sentences" / voice)
        self._ear = listener.Ear(voice, reader.phonemes)
        if not (path := listener.lead_in_path(voice)).exists():
            write_whole(path, master(self._speaker.read(listener.LEAD_INS[voice], 0)))
            self._speaker.keep([])
        self._listeners = [listener.Listener(each, voice) for each in listener.QUICK]
        self._careful = listener.Listener(listener.CAREFUL, voice)

    def best_take(self, line: Spoken, numbers: range, earlier: list[Take]) -> Take:
        """The first take that is heard right, or else the closest.

        If the quick recognisers miss them all, the careful one hears the closest of the new ones.
        """
        for sentence in sentences(line.said):
            if earlier and not self._ear.finds(sentence, max(earlier).heard):
                self._speaker.forget(sentence)
        takes: list[Take] = []
        for number in numbers:
            if any(take.likeness == 1 for take in (*earlier, *takes)):
                break
            takes.append(self._record(line, number))
        if takes and 0 < (closest := max(takes)).likeness < 1:
            heard = self._careful.hear(listener.decode(closest.clip))
            if self._ear.likeness(line.said, heard) == 1:
                return Take(1, heard, closest.clip)
        return max([*earlier, *takes])

    def compare(self, line: str, heard: str, clip: bytes) -> Take:
        return Take(self._ear.likeness(line, heard), heard, clip)

    def judge(self, line: str, clip: bytes) -> list[Take]:
        """What each recogniser hears, until one hears it right."""
        hearings = []
        for each in self._listeners:
            hearings.append(self.compare(line, each.hear(listener.decode(clip)), clip))
            if hearings[-1].likeness == 1:
                break
        return hearings

    def _record(self, spoken: Spoken, number: int) -> Take:
        styles = {SHOUT.id: self._speaker.shout, COUNT.id: self._speaker.count}
        line = spoken.said
        clip = master(styles.get(spoken.id, self._speaker.read)(line, number))
        stored = resample(listener.decode(clip), RATE / listener.RATE)
        clicks = abs(stored).max() > gain(CREST) * loudness(stored)
        hearings = [Take(0, "", clip)] if clicks else self.judge(line, clip)
        best, parts = max(hearings), sentences(line)
        good = [part for part in parts if any(self._ear.finds(part, h.heard) for h in hearings)]
        # If each sentence was found and yet the line was missed, any of them may be at fault.
        self._speaker.keep(good if best.likeness == 1 or good != parts else [])
        return best


class Blank(NullTranslations):
    """Makes a line that is not yet translated empty, so that it is not recorded in English."""

    def gettext(self, *_: object) -> str:
        return ""

    pgettext = ngettext = npgettext = gettext  # type: ignore[assignment]


class Entry(NamedTuple):
    said: str
    misheard_as: str | None
    takes: int
    """Where a retake starts counting, so that it tries new ones."""


def read_entries(path: Path, kind: Callable[..., Row]) -> dict[str, Row]:
    stored = json.loads(path.read_bytes()) if path.exists() else {}
    return {name: kind(*fields) for name, fields in stored.items()}


def write_entries(path: Path, entries: Mapping[str, object]) -> None:
    rows = (json.dumps({name: entries[name]}, ensure_ascii=False)[1:-1] for name in sorted(entries))
    write_whole(path, ("{\n" + ",\n".join(rows) + "\n}\n").encode())


def write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_suffix(".part")
    part.write_bytes(content)
    part.replace(path)


def follow_renames(folder: Path, entries: dict[str, Entry], lines: dict[str, str]) -> None:
    """Clips are named in English, so a line reworded only in English keeps its recording."""
    recorded = {each.said: name for name, each in entries.items() if name not in lines}
    for name, said in lines.items():
        if name not in entries and (old := recorded.pop(said, None)):
            (folder / f"{old}.ogg").replace(folder / f"{name}.ogg")
            entries[name] = entries.pop(old)


def voiced_languages() -> list[str]:
    return [each for each in available_languages() if voice_of(each) in (ENGLISH, *kokoro.VOICES)]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=voiced_languages())
    parser.add_argument("--takes", type=int, default=3, help="the most takes of a line in this run")
    parser.add_argument("--retake", action="store_true", help="try the misheard lines again")
    parser.add_argument("--only", nargs="+", metavar="CLIP", help="just the clips with these names")
    arguments = parser.parse_args()
    if arguments.takes < 1:
        parser.error("--takes must be at least 1")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    set_language(arguments.language)
    voice = voice_of(arguments.language)
    folder, ledger = CLIPS / voice, HEARD / f"{voice}.json"
    if voice != ENGLISH:
        translations().add_fallback(Blank())
    spoken = {clip_name(line): line for line in spoken_lines()}
    lines = {name: line.said for name, line in spoken.items() if line.said}
    if voice != ENGLISH:  # The shout is English everywhere.
        lines[clip_name(SHOUT)] = SHOUT.english
        shout = f"{clip_name(SHOUT)}.ogg"
        write_whole(folder / shout, (CLIPS / ENGLISH / shout).read_bytes())

    entries = read_entries(ledger, Entry)
    follow_renames(folder, entries, lines)
    changed = {name for name, entry in entries.items() if entry.said != lines.get(name)}
    for path in list(folder.glob("*")):
        if path.stem in changed or path.stem not in lines:
            path.unlink()
    entries = {name: each for name, each in entries.items() if (folder / f"{name}.ogg").exists()}
    write_entries(ledger, entries)
    if voice != ENGLISH:
        del lines[clip_name(SHOUT)]

    due = [
        name
        for name in lines
        if name not in entries or (arguments.retake and entries[name].misheard_as is not None)
        if name in (arguments.only or lines)
    ]
    if due:
        studio = Studio(voice)
    start = time.process_time()
    for done, name in enumerate(due, start=1):
        path, tried = folder / f"{name}.ogg", entries[name].takes if name in entries else 0
        numbers = range(tried, tried + arguments.takes)
        earlier = []
        if name in entries:
            heard = entries[name].misheard_as or ""
            earlier = [studio.compare(lines[name], heard, path.read_bytes())]
        elif path.exists():
            earlier = studio.judge(lines[name], path.read_bytes())
        take = studio.best_take(spoken[name], numbers, earlier)
        write_whole(path, take.clip)
        entries[name] = Entry(lines[name], take.heard if take.likeness < 1 else None, numbers.stop)
        write_entries(ledger, entries)
        print(f"{done}/{len(due)} {time.process_time() - start:.1f} s {lines[name]}", flush=True)

    misheard = {name: each for name, each in entries.items() if each.misheard_as is not None}
    for name, entry in sorted(misheard.items()):
        print(f"  {name}: {entry.said!r} was heard as {entry.misheard_as!r}")
    print(f"{len(entries) - len(misheard)} of {len(lines)} clips are heard right")


if __name__ == "__main__":
    main()
