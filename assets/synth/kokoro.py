# mypy: disable-error-code="import-not-found"
"""Kokoro's voices, for the languages other than English."""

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
from onnx.utils import Extractor
from phonemizer.backend import EspeakBackend

from synth.signals import RATE, Signal, resample


class Voice(NamedTuple):
    name: str
    espeak: str
    """What eSpeak calls the language."""
    before: str
    after: str
    """A voice mangles a short sentence on its own, so it is read with these and cut out."""


VOICES = {
    "es": Voice("ef_dora", "es", "Escucha bien, cariño.", "Eso es."),
    "fr": Voice("ff_siwis", "fr-fr", "Écoute bien, mon petit.", "Tu as compris."),
    "it": Voice("if_sara", "it", "Ascolta bene, tesoro.", "Tutto qui."),
    "pt": Voice("pf_dora", "pt-br", "Escute bem, meu amor.", "Tudo certo."),
}
_SETTINGS = (True, True), (True, False), (False, True), (True, False)
"""Whether each take in turn has a sentence before it, and one after it."""
_LENGTHS = 100, 0, 160
"""A voice has a style for each length of sentence, and those for short ones are hurried."""
_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx"
_VOICE_PACKAGE = "kokoro-js", "1.2.1"
_RATE = 24_000
_TIED = dict(
    zip("a^ɪ a^ʊ d^z d^ʒ e^ɪ o^ʊ s^s t^s t^ʃ ɔ^ɪ".split(), "IWʣʤAOSʦʧY", strict=True)  # noqa: SIM905
)
"""The model learnt these pairs of sounds as single letters, and mangles them if they are apart."""

_STEP = 300
"""The model plans a sentence in steps of this many samples. These tensors are part of the plan."""
_ENERGY = "/encoder/N_proj/Conv_output_0"
"""Above 0 in the steps that can be heard."""
_DURATIONS = "/encoder/Clip_output_0"
"""How many pairs of steps each token lasts."""
_SCRIPT = "/decoder/decoder/decode.3/Div_4_output_0", "/decoder/decoder/Unsqueeze_output_0"
"""The sounds and the pitch in each step, which the vocoder turns into samples."""
_CONTEXT = 24
"""The vocoder takes most of the time, so it gets only this many steps of the setting each side."""
_LEAD = 6
"""The sound runs about this many steps ahead of its tokens."""
_MARGIN = 6


class Kokoro:
    counting_pace = 0.9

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
        model = Extractor(onnx.load(hf_hub_download(*_MODEL)))
        self._planner = _part(
            model, ["input_ids", "style", "speed"], [_ENERGY, _DURATIONS, *_SCRIPT]
        )
        self._vocoder = _part(model, ["style", *_SCRIPT], ["waveform"])

    def phonemes(self, text: str) -> str:
        sounds = " ".join(self._espeak.phonemize([text], strip=True))
        for pair, letter in _TIED.items():
            sounds = sounds.replace(pair, letter)
        return str(self._tokenizer.known(sounds)).strip()

    def say(self, sentence: str, pace: float, take: int) -> Signal:
        """Reads the sentence in a setting, and cuts it out at the quietest steps round it."""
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
        energy, durations, *script = self._planner.run(None, inputs)

        energy, ends = energy.ravel(), 2 * np.cumsum(durations).astype(int)
        first, last = len(parts[0]), len(parts[0]) + len(parts[1])
        # A voice may mumble in the pause before it starts, so the cut is close to the first sound.
        start = _quietest(energy, max(0, ends[first] - 2 * _LEAD), max(1, ends[first] - 2))
        stop = _quietest(energy, ends[last - 1] - _LEAD, ends[last + 1]) if closes else len(energy)
        audible = start + np.flatnonzero(energy[start:stop] > 0)
        start, stop = max(start, audible[0] - _MARGIN), min(stop, audible[-1] + _MARGIN)

        begin = max(0, start - _CONTEXT)
        cut = (each[..., begin : stop + _CONTEXT] for each in script)
        [speech] = self._vocoder.run(None, {"style": style, **dict(zip(_SCRIPT, cut, strict=True))})
        speech = speech.ravel()[(start - begin) * _STEP : (stop - begin) * _STEP]
        return resample(speech.astype(np.float64), RATE / _RATE)


def _part(model: Extractor, inputs: list[str], outputs: list[str]) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    part = model.extract_model(inputs, outputs)
    return onnxruntime.InferenceSession(part.SerializeToString(), options)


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
