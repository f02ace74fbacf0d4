# mypy: disable-error-code="import-not-found"
"""Piper's voice, for English."""

import json
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.patch_voice_with_alignment import add_alignment_output

from synth.signals import Signal

_REPOSITORY = "rhasspy/piper-voices"
_MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_SETTINGS = (
    ("It was the last.", "That was it."),
    ("The next word is:", "And that is all."),
    ("She said it.", "Then she left."),
)
"""The voice learnt from whole sentences and slurs a word on its own. So a short sentence is
read between two others, and cut out afterwards."""


class Piper:
    def __init__(self) -> None:
        model = onnx.load(hf_hub_download(_REPOSITORY, _MODEL))
        add_alignment_output(model)
        config = json.loads(Path(hf_hub_download(_REPOSITORY, f"{_MODEL}.json")).read_bytes())
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._voice = PiperVoice(
            session=onnxruntime.InferenceSession(model.SerializeToString(), options),
            config=PiperConfig.from_dict(config),
        )

    def phonemes(self, text: str) -> str:
        return "".join(each for sentence in self._voice.phonemize(text) for each in sentence)

    def say(self, sentence: str, pace: float, short_take: int | None) -> Signal:
        wanted, before, after = self.phonemes(sentence), "", ""
        if short_take is not None:
            opening, closing = _SETTINGS[short_take % len(_SETTINGS)]
            before, after = f"{self.phonemes(opening)} ", f" {self.phonemes(closing)}"
        speech, lengths = self._voice.phoneme_ids_to_audio(
            self._voice.phonemes_to_ids(list(before + wanted + after)),
            SynthesisConfig(length_scale=pace),
            include_alignments=True,
        )
        if before:
            # A start mark comes first, and it and each phoneme is followed by padding.
            first, last = 2 * len(before), 2 * (1 + len(before) + len(wanted))
            speech = speech[lengths[:first].sum() : lengths[:last].sum()]
        return np.asarray(speech, dtype=np.float64)
