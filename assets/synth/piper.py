# mypy: disable-error-code="import-not-found"
"""Piper's voice, for English."""

import json
import re
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.patch_voice_with_alignment import add_alignment_output
from piper.phonemize_espeak import EspeakPhonemizer

from synth.signals import Signal

_REPOSITORY = "rhasspy/piper-voices"
_MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_SETTINGS = (
    ("It was the last.", "That was it."),
    ("The next word is:", "And that is all."),
    ("She said it.", "Then she left."),
)
"""The voice learnt from whole sentences and slurs a word on its own. So a short sentence is
read between two others, and cut out afterwards. So is every third take of a long one."""
_SHORT = 3
"""The most words in a short sentence."""
_PACE = 1.12
_NOISE = 0.45
"""How much takes vary. The model's own setting is livelier, but less clear."""


class Piper:
    counting_pace = 0.65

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
        self._espeak = EspeakPhonemizer()

    def phonemes(self, text: str) -> str:
        """How `text` sounds in the voice's accent."""
        return "".join(each for part in self._espeak.phonemize("en-us", text) for each in part)

    def _script(self, text: str) -> str:
        """The model learnt from British phonemes."""
        return "".join(each for sentence in self._voice.phonemize(text) for each in sentence)

    def say(self, sentence: str, pace: float, take: int) -> Signal:
        wanted, before, after = self._script(sentence), "", ""
        if len(re.findall(r"[\w']+", sentence)) <= _SHORT or take % 3 == 2:
            opening, closing = _SETTINGS[take // 2 % len(_SETTINGS)]
            before, after = f"{self._script(opening)} ", f" {self._script(closing)}"
        speech, lengths = self._voice.phoneme_ids_to_audio(
            self._voice.phonemes_to_ids(list(before + wanted + after)),
            SynthesisConfig(length_scale=_PACE * pace, noise_scale=_NOISE, noise_w_scale=_NOISE),
            include_alignments=True,
        )
        if before:
            # A start mark comes first, and it and each phoneme is followed by padding.
            first, last = 2 * len(before), 2 * (1 + len(before) + len(wanted))
            speech = speech[lengths[:first].sum() : lengths[:last].sum()]
        return np.asarray(speech, dtype=np.float64)
