"""Messages: lines with arguments, which become text or speech only when shown or said.

    {name}, {rate:.1%}                  an argument, as in `str.format`
    oca | a=un'oca | gender=f           a line, then any other forms of it that sentences need
    {animal.a}                          that form of an argument, or its plain one if it has none
    {animal.gender:m=pronto/f=pronta}   the variant that the form names, or else the first
    {name.initial:y=y/i=e}              the same, by the first letter of any argument

Each language chooses its own forms. An argument's text is never read as notation.
"""

import functools
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from gettext import NullTranslations
from string import Formatter
from typing import NamedTuple, Self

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


ENGLISH = "en"

_code = ENGLISH
_translations = NullTranslations()


def language() -> str:
    """The code of the language in use, such as "en" or "pt_BR"."""
    return _code


def translations() -> NullTranslations:
    return _translations


def use(code: str, translations: NullTranslations) -> None:
    """For `languages.set_language`."""
    global _code, _translations
    _code, _translations = code, translations


_UNTRANSLATED = NullTranslations()


@dataclass(frozen=True, slots=True, repr=False)
class Message:
    """A whole sentence or label. `str()` gives it in the language in use at that moment.

    Keep the message, never its `str()`, so that the language can change at any time.
    """

    id: str
    """The English, with named `{placeholders}`, in the notation at the top of this module."""
    plural: str = ""
    """The English for any count but one."""
    _: KW_ONLY
    by: str = "count"
    """The argument that chooses among the plurals."""
    context: str = ""
    """Tells apart lines that are alike in English, so that each has its own translation."""
    note: str = field(default="", compare=False)
    """For translators."""
    arguments: tuple[tuple[str, object], ...] = ()

    def format(self, **arguments: object) -> Self:
        """The same line with arguments: other messages, numbers, or plain text such as names."""
        merged = dict(self.arguments) | arguments
        return replace(self, arguments=tuple(sorted(merged.items())))

    def with_names(self, change: Callable[[str], str]) -> Self:
        """The same line, with `change` made to each argument of plain text, however deep."""

        def changed(value: object) -> object:
            if isinstance(value, Message):
                return value.with_names(change)
            return change(value) if isinstance(value, str) else value

        return self.format(**{name: changed(value) for name, value in self.arguments})

    @property
    def english(self) -> str:
        """The text in English, whatever the language in use."""
        return self._text(_UNTRANSLATED)

    def __str__(self) -> str:
        try:
            return self._text(translations())
        except (KeyError, ValueError, ArithmeticError):  # A mistake in placeholders or plurals.
            return self.english

    def __repr__(self) -> str:
        arguments = "".join(f", {name}={value!r}" for name, value in self.arguments)
        return f"{type(self).__name__}({self.id!r}{arguments})"

    def _text(self, language: NullTranslations, form: str = "") -> str:
        arguments = dict(self.arguments)

        def look_up(name: str, form: str) -> object:
            value = arguments[name]
            return value._text(language, form) if isinstance(value, Message) else value

        return fill(self._translated(language, arguments.get(self.by)), form, look_up)

    def _translated(self, language: NullTranslations, count: object) -> str:
        if self.plural:
            assert isinstance(count, int), f"{self!r} needs a whole number as {self.by}"
            if self.context:
                return language.npgettext(self.context, self.id, self.plural, count)
            return language.ngettext(self.id, self.plural, count)
        if self.context:
            return language.pgettext(self.context, self.id)
        return language.gettext(self.id)


@dataclass(frozen=True, slots=True, repr=False)
class Spoken(Message):
    """A line that the voice says as well.

    Its placeholders must be ones whose every value can be recorded: see `speech.VALUES`.
    """

    voice: str = field(default="", compare=False, kw_only=True)
    """The language to say it in, if that is not the one in use."""

    @property
    def said(self) -> str:
        """What the voice is to read: the line's form called "said", if it has one."""
        return self._text(translations(), "said")


Text = Message | str
"""What widgets take. A `str` is shown as it is in every language: a name, or digits."""


def joined(joint: Message, parts: Sequence[Text]) -> Text:
    """Whole sentences or labels in a row. `joint` has the placeholders {first} and {second}."""
    if len(parts) < 2:
        return parts[0] if parts else ""
    return joint.format(first=parts[0], second=joined(joint, parts[1:]))


def message_of(error: Exception) -> Text:
    """The message that `error` was raised with, or else its text."""
    return error.args[0] if error.args and isinstance(error.args[0], Message) else str(error)
