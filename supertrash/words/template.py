"""The notation of a line, in English and in every translation.

    {name}, {rate:.1%}                  an argument, as in `str.format`
    oca | a=un'oca | gender=f           a line, then any other forms of it that sentences need
    {animal.a}                          that form of an argument, or its plain one if it has none
    {animal.gender:m=pronto/f=pronta}   the variant that the form names, or else the first
    {name.initial:y=y/i=e}              the same, by the first letter of any argument

Each language chooses its own forms. An argument's text is never read as notation.
"""

import functools
import unicodedata
from collections.abc import Callable
from string import Formatter
from typing import NamedTuple

_FORMATTER = Formatter()


class Placeholder(NamedTuple):
    name: str
    form: str
    spec: str
    conversion: str | None


Pieces = tuple[str | Placeholder, ...]


@functools.cache
def parse(template: str) -> dict[str, Pieces]:
    """Each form of a line by its name, the plain one by "". Bad notation is a `ValueError`."""
    plain, *others = template.split(" | ")
    forms = {"": plain} | dict(other.split("=", 1) for other in others)
    return {name: _pieces(text) for name, text in forms.items()}


def placeholders(template: str) -> set[str]:
    """The names of the arguments that a line uses."""
    pieces = (piece for form in parse(template).values() for piece in form)
    return {piece.name for piece in pieces if isinstance(piece, Placeholder)}


def fill(template: str, form: str, look_up: Callable[[str, str], object]) -> str:
    """One form of a line as text. `look_up(name, form)` gives an argument."""
    forms = parse(template)
    return "".join(
        piece if isinstance(piece, str) else _written(piece, look_up(piece.name, piece.form))
        for piece in forms.get(form, forms[""])
    )


def _pieces(text: str) -> Pieces:
    pieces: list[str | Placeholder] = []
    for literal, argument, spec, conversion in _FORMATTER.parse(text):
        pieces.append(literal)
        if argument is not None:
            name, _, form = argument.partition(".")
            pieces.append(Placeholder(name, form, spec or "", conversion))
    return tuple(pieces)


def _written(placeholder: Placeholder, value: object) -> str:
    if placeholder.form == "initial":
        value = unicodedata.normalize("NFD", str(value))[:1].lower()
    if placeholder.form and placeholder.spec:
        variants = dict(variant.split("=", 1) for variant in placeholder.spec.split("/"))
        return variants.get(str(value), next(iter(variants.values())))
    return format(_FORMATTER.convert_field(value, placeholder.conversion), placeholder.spec)
