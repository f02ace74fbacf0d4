"""Lists every line that the voice can say, and names the clip for each."""

import itertools
import re
from collections.abc import Iterator, Sequence

from supertrash.words import Spoken, Text, language, message, names, sums

VALUES: dict[str, Sequence[object]] = {
    "number": range(1, 11),
    "value": sums.COUNTED,
    "animal": tuple(names.ANIMALS.values()),
    "colour": tuple(names.COLOURS.values()),
}
"""The placeholders that a spoken line may use, with every value that they take."""
PAUSE = 0.1
"""Seconds of silence between clips that are played in a row."""


def clip_name(line: Text) -> str:
    """The stem of the file that says `line`. It is the same in every language."""
    parts = [line] if isinstance(line, str) else filter(None, [line.english, line.context])
    return "--".join("-".join(re.findall(r"\w+", part.lower().replace("'", ""))) for part in parts)


def clip_path(line: Text) -> str:
    """The asset that says `line` in the language in use, less its extension."""
    code = line.voice if isinstance(line, Spoken) and line.voice else language()
    return f"voice/{voice_of(code)}/{clip_name(line)}"


def parts_of(line: Text) -> Sequence[Text]:
    """The recorded lines that the voice says for `line`, in order."""
    return line.parts if isinstance(line, sums.Reading) else [line]


def clip_paths(line: Text) -> list[str]:
    """The assets to play in a row for `line`, less their extension."""
    return [clip_path(part) for part in parts_of(line)]


def voice_of(code: str) -> str:
    """The regions of a language share one voice."""
    return code.partition("_")[0]


def spoken_lines() -> list[Spoken]:
    """Every `Spoken` line in the catalogue, with its placeholders filled in every way."""
    # Only tools and tests list the catalogue, so a launch does not pay for this import.
    from supertrash.words.catalogue import messages

    lines = {line for _, each in messages() if isinstance(each, Spoken) for line in _filled(each)}
    return sorted(lines, key=lambda line: (line.english, line.context))


def _filled(line: Spoken) -> Iterator[Spoken]:
    fields = sorted(message.placeholders(line.plural or line.id) - dict(line.arguments).keys())
    for values in itertools.product(*(VALUES[field] for field in fields)):
        yield line.format(**dict(zip(fields, values, strict=True)))
