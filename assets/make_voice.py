# /// script
# requires-python = ">=3.11"
# dependencies = [
#     "ctranslate2",
#     "huggingface-hub",
#     "numpy",
#     "piper-tts[alignment]>=1.8",
#     "soundfile",
#     "supertrash",
#     "torch",
#     "transformers",
# ]
# [tool.uv.sources]
# supertrash = { path = "..", editable = true }
# ///
"""Records the spoken lines into assets/voice/en: `uv run assets/make_voice.py`.

It makes the clips that are missing and deletes those that no line needs.
"""

import argparse
import difflib
import json
from pathlib import Path
from typing import NamedTuple

from synth import listener, vorbis
from synth.signals import RATE, gain, loudness, resample
from synth.speaker import Speaker

from supertrash.words.names import SHOUT
from supertrash.words.speech import clip_name, spoken_lines

FOLDER = Path(__file__).parent / "voice" / "en"
MISHEARD = Path(__file__).parent / "misheard.json"
"""The clips that the recogniser got wrong in every take, with what it heard in the one kept."""
LOUDNESS = -16
PEAK = -4
COMPRESSION = 0.9


class Take(NamedTuple):
    likeness: float
    """How alike the line and what was heard are in sound: 1 if they are the same."""
    heard: str
    clip: bytes


class Studio:
    def __init__(self) -> None:
        self._speaker = Speaker()
        self._listener = listener.Listener()

    def best_take(self, line: str, most_takes: int) -> Take:
        takes = []
        for number in range(most_takes):
            takes.append(self._record(line, number))
            if takes[-1].likeness == 1:
                break
        return max(takes)

    def judge(self, line: str, clip: bytes) -> Take:
        heard = self._listener.hear(vorbis.decode(clip))
        sounds = self._speaker.sounds(line), self._speaker.sounds(heard)
        return Take(difflib.SequenceMatcher(None, *sounds, autojunk=False).ratio(), heard, clip)

    def _record(self, line: str, number: int) -> Take:
        perform = self._speaker.shout if line == SHOUT.english else self._speaker.read
        speech = perform(line, number)
        speech *= min(gain(LOUDNESS) / loudness(speech), gain(PEAK) / abs(speech).max())
        # Clips are stored at the recogniser's rate: it is enough for speech, and smaller.
        speech = resample(speech, listener.RATE / RATE)
        return self.judge(line, vorbis.encode(speech, listener.RATE, COMPRESSION))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--takes", type=int, default=5, help="the most takes of one line")
    parser.add_argument("--retake", action="store_true", help="try the misheard lines again")
    arguments = parser.parse_args()
    if arguments.takes < 1:
        parser.error("--takes must be at least 1")
    return arguments


def save_misheard(misheard: dict[str, str]) -> None:
    MISHEARD.write_text(json.dumps(misheard, indent=2, sort_keys=True) + "\n")


def main() -> None:
    arguments = parse_arguments()
    lines = {FOLDER / f"{clip_name(line)}.ogg": line.english for line in spoken_lines()}
    FOLDER.mkdir(exist_ok=True)
    for stale in set(FOLDER.glob("*.ogg")) - set(lines):
        stale.unlink()
    listed = json.loads(MISHEARD.read_text()) if MISHEARD.exists() else {}
    misheard = {path.stem: listed[path.stem] for path in lines if path.stem in listed}
    save_misheard(misheard)

    due = [p for p in lines if not p.exists() or (arguments.retake and p.stem in misheard)]
    if due:
        studio = Studio()
    for done, path in enumerate(due, start=1):
        take = studio.best_take(lines[path], arguments.takes)
        if path.exists():
            take = max(take, studio.judge(lines[path], path.read_bytes()))
        path.write_bytes(take.clip)
        misheard.pop(path.stem, None)
        if take.likeness < 1:
            misheard[path.stem] = take.heard
        save_misheard(misheard)
        print(f"{done}/{len(due)} {lines[path]}", flush=True)

    print(f"{len(lines)} clips, {len(due)} recorded now, {len(misheard)} misheard")
    for name, heard in sorted(misheard.items()):
        print(f"  {name}: {heard}")


if __name__ == "__main__":
    main()
