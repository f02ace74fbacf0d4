"""A line and its arguments, which become text or speech only when they are shown or said."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from gettext import NullTranslations
from typing import Self

from supertrash.words import template
from supertrash.words.current import translations

_UNTRANSLATED = NullTranslations()


@dataclass(frozen=True, slots=True, repr=False)
class Message:
    """A whole sentence or label. `str()` gives it in the language in use at that moment.

    Keep the message, never its `str()`, so that the language can change at any time.
    """

    id: str
    """The English, with named `{placeholders}`. `template` describes the notation."""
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

        return template.fill(self._translated(language, arguments.get(self.by)), form, look_up)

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
