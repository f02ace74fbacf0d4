# mypy: disable-error-code="import-not-found"
"""Writes down what Whisper hears, with no hint of what was meant, and compares texts by sound."""

import difflib
import functools
import io
import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import soundfile
from num2words import num2words
from transformers import WhisperProcessor

from synth.signals import Signal

CACHE = Path.home() / ".cache" / "supertrash"
RATE = 16_000
"""The samples a second that Whisper expects."""

QUICK = "openai/whisper-base", "openai/whisper-small"
"""The second takes three times as long, so it hears only the takes that the first misses."""
CAREFUL = "openai/whisper-large-v3-turbo"
"""It knows more words, but takes seven times as long again."""
CHECKERS = "openai/whisper-tiny", "openai/whisper-medium"
"""These never choose a take, so they can check the others' choice. The cheap one goes first."""
_SILENCE = dict(zip((*QUICK, CAREFUL, *CHECKERS), (7, 4, 10, 10, 12), strict=True))
"""Seconds added to a clip: the usual 30 in all are slower, and with too few a model stutters."""

LEAD_INS = {
    "en": "And now I will say:",
    "es": "Y ahora voy a decir:",
    "fr": "Et maintenant, je vais dire :",
    "it": "E adesso ti dico:",
    "pt": "E agora eu vou dizer:",
}
"""Whisper often misses a lone word, so it hears a short clip after this, in the same voice."""
_SHORT = 1.3
"""The most seconds in a short clip."""
_GAP = 0.3

_ALIKE = {
    "en": str.maketrans("ɐᵻɾ", "əɪt"),
    "es": str.maketrans("βðɣɛɔʎʝŋθ", "bdɡeojjns"),
    "fr": str.maketrans("ɛɔ", "eo"),
    "it": str.maketrans("ɛɔɪʊŋ", "eoiun"),
    "pt": str.maketrans("ɛɔɪʊ", "eoiu"),
}
"""Sounds that differ only with their neighbours or with the accent."""
_DOUBLED = re.compile(r"([aeiouj])\1")
"""Two of these in a row are said as one: "de esa", "tutti i"."""


class Ear:
    """Compares texts by their sounds, which are the same for "2", "two" and "too"."""

    def __init__(self, language: str, phonemes: Callable[[str], str]) -> None:
        self._language, self._phonemes = language, phonemes

    def likeness(self, meant: str, heard: str) -> float:
        """From 0 to 1, which is for texts that sound the same."""
        pairs = zip(self._sounds(meant), self._sounds(heard), strict=True)
        return max(difflib.SequenceMatcher(None, *pair, autojunk=False).ratio() for pair in pairs)

    def finds(self, sentence: str, heard: str) -> bool:
        pairs = zip(self._sounds(sentence), self._sounds(heard), strict=True)
        return any(part in whole for part, whole in pairs)

    def _sounds(self, text: str) -> list[str]:
        """The words' letters, and their bare sounds when said one by one and when run together."""
        text = re.sub(r"n ?[°º]", "numéro ", text.lower().replace("\u2019", "'"))
        text = text.replace("plusse", "plus")  # How the French voice is made to sound the s.
        code = "pt_BR" if self._language == "pt" else self._language
        text = re.sub(r"\d{1,6}", lambda digits: f" {num2words(digits[0], lang=code)} ", text)
        words = re.findall(r"[\w']+", text)
        readings = (self._phonemes(gap.join(words)) if words else "" for gap in (", ", " "))
        sounds = (re.sub(r"\W|[ˈˌː]", "", each) for each in readings)
        merged = (_DOUBLED.sub(r"\1", each.translate(_ALIKE[self._language])) for each in sounds)
        return ["".join(words), *merged]


def lead_in_path(language: str) -> Path:
    return Path(__file__).parents[1] / "heard" / "lead-ins" / f"{language}.ogg"


def decode(clip: bytes) -> Signal:
    """`clip` is an Ogg file at `RATE`."""
    return np.asarray(soundfile.read(io.BytesIO(clip))[0])


class Listener:
    """A model, which is loaded when it is first needed."""

    def __init__(self, model: str, language: str) -> None:
        self.name, self._language = model, language
        self._lead_in = np.pad(decode(lead_in_path(language).read_bytes()), (0, int(_GAP * RATE)))

    def hear(self, speech: Signal) -> str:
        processor, model = _load(self.name)
        marks = ("startoftranscript", self._language, "transcribe", "notimestamps")
        prompt, known = [f"<|{each}|>" for each in marks], []
        if len(speech) <= _SHORT * RATE:
            speech = np.concatenate([self._lead_in, speech])
            known = processor.tokenizer.tokenize(f" {LEAD_INS[self._language]}")
        seconds = min(math.ceil(len(speech) / RATE) + _SILENCE[self.name], 30)
        features = processor.feature_extractor(
            np.pad(speech, (RATE // 4, 0)),
            sampling_rate=RATE,
            max_length=seconds * RATE,
            return_tensors="np",
        ).input_features
        view = ctranslate2.StorageView.from_array(np.ascontiguousarray(features))
        most = 2 * round(12 + 9 * len(speech) / RATE)  # It writes half this many tokens.
        [result] = model.generate(view, [prompt + known], beam_size=1, max_length=most)
        tokens = result.sequences_ids[0][len(known) :]
        return str(processor.decode(tokens, clean_up_tokenization_spaces=False)).strip()


@functools.cache
def _load(model: str) -> tuple[Any, Any]:
    folder = CACHE / model
    if not folder.exists():
        part = folder.with_suffix(".part")
        converter = ctranslate2.converters.TransformersConverter(model)
        converter.convert(str(part), quantization="int8", force=True)
        part.rename(folder)
    processor = WhisperProcessor.from_pretrained(model)
    return processor, ctranslate2.models.Whisper(str(folder), intra_threads=1)
