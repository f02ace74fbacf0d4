# mypy: disable-error-code="import-not-found"
"""Writes down what Whisper hears, with no hint of what was meant."""

import math
from pathlib import Path

import ctranslate2
import numpy as np
from transformers import WhisperProcessor

from synth.signals import Signal

RATE = 16_000
"""The samples a second that Whisper expects."""

_ALIKE = str.maketrans("βðɣɛɔʎ", "bdɡeoʝ")
"""Outside English, sounds that differ only with their neighbours or with the accent."""


class Listener:
    def __init__(self, language: str, cache: Path) -> None:
        is_english = language == "en"
        model = "openai/whisper-base" if is_english else "openai/whisper-small"
        self.alike = {} if is_english else _ALIKE
        self._silence = 8 if is_english else 5
        """Seconds added to a clip. The usual 30 in all are slower; with too few, it stutters."""
        self._prompt = [
            f"<|{each}|>" for each in ("startoftranscript", language, "transcribe", "notimestamps")
        ]
        self._processor = WhisperProcessor.from_pretrained(model)
        folder = cache / model
        if not folder.exists():
            part = folder.with_suffix(".part")
            converter = ctranslate2.converters.TransformersConverter(model)
            converter.convert(str(part), quantization="int8", force=True)
            part.rename(folder)
        self._model = ctranslate2.models.Whisper(str(folder), intra_threads=1)

    def hear(self, speech: Signal) -> str:
        seconds = min(math.ceil(len(speech) / RATE) + self._silence, 30)
        features = self._processor.feature_extractor(
            np.pad(speech, (RATE // 4, 0)),
            sampling_rate=RATE,
            max_length=seconds * RATE,
            return_tensors="np",
        ).input_features
        view = ctranslate2.StorageView.from_array(np.ascontiguousarray(features))
        [result] = self._model.generate(view, [self._prompt], beam_size=1, max_length=8 * seconds)
        tokens = result.sequences_ids[0]
        return str(self._processor.decode(tokens, clean_up_tokenization_spaces=False)).strip()
