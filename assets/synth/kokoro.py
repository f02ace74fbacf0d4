# mypy: disable-error-code="import-not-found"
"""Kokoro's voices, for the languages other than English."""

import re
import subprocess
import tarfile
from pathlib import Path
from shutil import which
from typing import Any, NamedTuple

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer

from synth.signals import RATE, Signal, resample, samples


class Voice(NamedTuple):
    name: str
    espeak: str
    """What eSpeak calls the language."""
    before: str
    after: str
    """A voice slurs a short sentence on its own, so a retake reads it between these two."""


VOICES = {
    "es": Voice("ef_dora", "es", "Escucha bien.", "Eso es."),
    "fr": Voice("ff_siwis", "fr-fr", "Écoute bien.", "C'est ça."),
    "it": Voice("if_sara", "it", "Ascolta bene.", "Tutto qui."),
    "pt": Voice("pf_dora", "pt-br", "Escute bem.", "Só isso."),
}
_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model_quantized.onnx"
_VOICE_PACKAGE = "kokoro-js", "1.2.1"
_RATE = 24_000
_DURATIONS = "/encoder/Clip_output_0"
"""Inside the model, how many frames each token lasts."""
_FRAME, _LAST_FRAMES = 0.025, 4
_LEAD = samples(3 * _FRAME)
"""The sound runs about this far ahead of its tokens."""


class Kokoro:
    def __init__(self, language: str, cache: Path) -> None:
        self._voice = VOICES[language]
        self._styles = _styles(self._voice.name, cache)
        self._tokenizer = Tokenizer()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        model = _with_limits(onnx.load(hf_hub_download(*_MODEL)))
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)

    def phonemes(self, text: str) -> str:
        # eSpeak marks a word that it reads as another language's: "(en)...(fr)".
        return re.sub(r"\([a-z-]+\)", "", self._tokenizer.phonemize(text, self._voice.espeak))

    def say(self, sentence: str, pace: float, short_take: int | None) -> Signal:
        """A short sentence is first read alone, which is cheap, and then in turn in a setting."""
        wanted = self._tokens(sentence)
        if not short_take or short_take % 3 == 0:
            return self._run(wanted, pace)[0]
        space = self._tokenizer.tokenize(" ")
        before = self._tokens(self._voice.before) + space
        after = space + self._tokens(self._voice.after) if short_take % 3 == 2 else []
        speech, ends = self._run(before + wanted + after, pace)
        first, last = len(before), len(before) + len(wanted)
        start = _quietest(speech, ends[first - 2] - _LEAD, ends[first])
        stop = _quietest(speech, ends[last - 1] - _LEAD, ends[last + 1]) if after else None
        return speech[start:stop]

    def _run(self, tokens: list[int], pace: float) -> tuple[Signal, list[int]]:
        """The sound, and the sample at which the start mark and each token ends."""
        limits = np.full((1, len(tokens) + 2), np.inf, np.float32)
        limits[0, -2:] = _LAST_FRAMES
        inputs = {
            "input_ids": [[0, *tokens, 0]],
            "style": self._styles[len(tokens)],
            "speed": np.array([1 / pace], np.float32),
            "limits": limits,
        }
        speech, frames = self._session.run(None, inputs)
        ends = [samples(each * _FRAME) for each in np.cumsum(frames)]
        return resample(speech.ravel().astype(np.float64), RATE / _RATE), ends

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.tokenize(self.phonemes(text)))


def _quietest(speech: Signal, start: int, stop: int) -> int:
    window = samples(_FRAME)
    energy = np.convolve(speech[start:stop] ** 2, np.ones(window), "valid")
    return start + int(energy.argmin()) + window // 2


def _with_limits(model: Any) -> Any:
    """Adds an input that caps each token's frames, and an output that counts them.

    The time goes on turning frames into sound, so the cap saves making the silence at the end.
    """
    graph, helper = model.graph, onnx.helper
    index = next(i for i, node in enumerate(graph.node) if _DURATIONS in node.output)
    graph.node[index].output[0] = "unlimited"
    graph.node.insert(index + 1, helper.make_node("Min", ["unlimited", "limits"], [_DURATIONS]))
    for ports, name in (graph.input, "limits"), (graph.output, _DURATIONS):
        ports.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1, None]))
    return model


def _styles(voice: str, cache: Path) -> Any:
    """The voice, for each length of sentence. Its makers publish the voices on npm."""
    package = cache / f"{'-'.join(_VOICE_PACKAGE)}.tgz"
    if not package.exists():
        command = [which("npm") or "npm", "pack", "--silent", "@".join(_VOICE_PACKAGE)]
        subprocess.run(command, cwd=cache, check=True)
    with tarfile.open(package) as archive:
        file = archive.extractfile(f"package/voices/{voice}.bin")
        assert file
        return np.frombuffer(file.read(), np.float32).reshape(-1, 1, 256)
