# mypy: disable-error-code="import-not-found"
"""Kokoro's voices, for the languages other than English."""

import subprocess
import tarfile
from pathlib import Path
from shutil import which
from typing import Any, NamedTuple

import numpy as np
import onnx
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer
from phonemizer.backend import EspeakBackend

from synth import graphs
from synth.signals import RATE, Signal, resample


class Voice(NamedTuple):
    name: str
    espeak: str
    """What eSpeak calls the language."""
    before: str
    after: str
    """A voice may slur the ends of a sentence on its own, so some takes read it with these."""


VOICES = {
    "es": Voice("ef_dora", "es", "Escucha bien.", "Eso es."),
    "fr": Voice("ff_siwis", "fr-fr", "Écoute bien.", "C'est ça."),
    "it": Voice("if_sara", "it", "Ascolta bene.", "Tutto qui."),
    "pt": Voice("pf_dora", "pt-br", "Escute bem.", "Só isso."),
}
_SETTINGS = (False, True), (False, False), (True, False), (True, True)
"""Whether each take in turn has a sentence before it, and one after it."""
_LENGTHS = 60, 120, 0
"""A voice has a style for each length of sentence, and those for short ones are hurried."""
_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx"
_VOICE_PACKAGE = "kokoro-js", "1.2.1"
_RATE = 24_000
_TIED = dict(
    zip("a^ɪ a^ʊ d^z d^ʒ e^ɪ o^ʊ s^s t^s t^ʃ ɔ^ɪ".split(), "IWʣʤAOSʦʧY", strict=True)  # noqa: SIM905
)
"""The model learnt these pairs of sounds as single letters, and mangles them if they are apart."""

# Tensors inside the model. It plans a sentence in steps of 12.5 ms, then turns the plan into sound.
_PLAN = ["/decoder/decoder/Unsqueeze_output_0", "/decoder/decoder/decode.3/Div_4_output_0"]
_ENERGY = "/encoder/N_proj/Conv_output_0"
"""Above 0 in the steps that can be heard."""
_DURATIONS = "/encoder/Clip_output_0"
"""How many pairs of steps each token lasts."""
_LEAD = 6
"""The sound runs about this many steps ahead of its tokens."""
_MARGIN = 4


class Kokoro:
    def __init__(self, language: str, cache: Path) -> None:
        self._voice = VOICES[language]
        self._styles = _styles(self._voice.name, cache)
        self._tokenizer = Tokenizer()
        self._espeak = EspeakBackend(
            self._voice.espeak,
            preserve_punctuation=True,
            with_stress=True,
            tie="^",
            language_switch="remove-flags",
        )
        model = onnx.load(hf_hub_download(*_MODEL))
        graphs.quantise(model, "/decoder")
        inputs = ["input_ids", "style", "speed"]
        self._planner = graphs.part(model, inputs, [*_PLAN, _ENERGY, _DURATIONS])
        self._vocoder = graphs.part(model, [*_PLAN, "style"], ["waveform"])

    def phonemes(self, text: str) -> str:
        sounds = " ".join(self._espeak.phonemize([text], strip=True))
        for pair, letter in _TIED.items():
            sounds = sounds.replace(pair, letter)
        return str(self._tokenizer.known(sounds)).strip()

    def say(self, sentence: str, pace: float, take: int) -> Signal:
        """Plans the sentence in a setting, and turns only its own audible steps into sound."""
        opens, closes = _SETTINGS[take % len(_SETTINGS)]
        before = f"{self.phonemes(self._voice.before)} " if opens else ""
        after = f" {self.phonemes(self._voice.after)}" if closes else ""
        parts = [
            self._tokenizer.tokenize(each) for each in (before, self.phonemes(sentence), after)
        ]
        tokens = [token for part in parts for token in part]
        style = self._styles[max(len(tokens), _LENGTHS[take % len(_LENGTHS)])]
        speed = np.array([1 / pace], np.float32)
        inputs = {"input_ids": [[0, *tokens, 0]], "style": style, "speed": speed}
        *plan, energy, durations = self._planner.run(None, inputs)

        energy, ends = energy.ravel(), 2 * np.cumsum(durations).astype(int)
        first, last = len(parts[0]), len(parts[0]) + len(parts[1])
        # A voice may mumble in the pause before it starts, so the cut is close to the first sound.
        start = _quietest(energy, max(0, ends[first] - 2 * _LEAD), max(1, ends[first] - 2))
        stop = _quietest(energy, ends[last - 1] - _LEAD, ends[last + 1]) if closes else len(energy)
        audible = start + np.flatnonzero(energy[start:stop] > 0)
        start, stop = max(start, audible[0] - _MARGIN), min(stop, audible[-1] + _MARGIN)

        steps = {name: each[..., start:stop] for name, each in zip(_PLAN, plan, strict=True)}
        [speech] = self._vocoder.run(None, {**steps, "style": style})
        return resample(speech.ravel().astype(np.float64), RATE / _RATE)


def _quietest(energy: Signal, start: int, stop: int) -> int:
    return start + int(energy[start:stop].argmin())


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
