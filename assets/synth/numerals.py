"""Finds the numbers in a text, and lists the recordings that have any. It needs no model."""

import hashlib
import re
from pathlib import Path
from typing import NamedTuple

from supertrash.locate import asset
from supertrash.words import Spoken, sums
from supertrash.words.speech import clip_name, clip_paths, spoken_lines

_VALUES = (*range(21), *range(30, 101, 10))
_NAMES = {
    "en": """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
        fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
        ninety hundred""",
    "es": """cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce
        quince dieciséis diecisiete dieciocho diecinueve veinte treinta cuarenta cincuenta sesenta
        setenta ochenta noventa cien""",
    "fr": """zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze
        quinze seize dix-sept dix-huit dix-neuf vingt trente quarante cinquante soixante
        soixante-dix quatre-vingts quatre-vingt-dix cent""",
    "it": """zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici
        quattordici quindici sedici diciassette diciotto diciannove venti trenta quaranta cinquanta
        sessanta settanta ottanta novanta cento""",
    "pt": """zero um dois/duas três quatro cinco seis sete oito nove dez onze doze treze
        catorze/quatorze quinze dezesseis dezessete dezoito dezenove vinte trinta quarenta cinquenta
        sessenta setenta oitenta noventa cem""",
}
_WORDS = {
    voice: {
        word: value
        for value, spellings in zip(_VALUES, names.split(), strict=True)
        for word in spellings.split("/")
    }
    for voice, names in _NAMES.items()
}
_ARTICLES = {"un", "um"}
"""These mean "a" as well as 1, so they alone do not make a line one with a number in it."""

QUESTIONS = (
    *("1 + 0", "2 + 7", "3 + 4", "5 + 1", "6 + 3", "8 + 2"),
    *("4 - 1", "7 - 6", "9 - 5", "10 - 8", "11 - 10", "16 - 9"),
    *("0 + ? = 10", "3 + ? = 10", "6 + ? = 13", "8 + ? = 15", "10 + ? = 20", "12 + ? = 19"),
    *("12 - ? = 10", "14 - ? = 10", "17 - ? = 10", "18 - ? = 10"),
)
"""The readings that are checked. They have every joiner, and every number from 0 to 20."""


class Recording(NamedTuple):
    said: str
    clips: list[Path]

    @property
    def digest(self) -> str:
        content = self.said.encode() + b"".join(path.read_bytes() for path in self.clips)
        return hashlib.sha256(content).hexdigest()[:12]


def numbers_in(text: str, voice: str) -> list[int]:
    """In order. Words are not added up: "thirty-two" is 30 and 2."""
    return [int(_WORDS[voice].get(each, each)) for each in _numerals(text, voice)]


def recordings(voice: str) -> dict[str, Recording]:
    """Each clip with a number in it, and each of `QUESTIONS`. Set the voice's language first."""

    def recording(line: Spoken | sums.Reading, said: str) -> Recording:
        return Recording(said, [asset(f"{path}.ogg") for path in clip_paths(line)])

    lines = (line for line in spoken_lines() if set(_numerals(line.said, voice)) - _ARTICLES)
    readings = {question: sums.reading(question) for question in QUESTIONS}
    return {clip_name(line): recording(line, line.said) for line in lines} | {
        question: recording(line, str(line)) for question, line in readings.items()
    }


def _numerals(text: str, voice: str) -> list[str]:
    words = "|".join(sorted(_WORDS[voice], key=len, reverse=True))
    return re.findall(rf"\d+|\b(?:{words})\b", text.lower())
