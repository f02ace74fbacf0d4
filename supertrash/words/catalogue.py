"""Lists every line of the catalogue, for tools and tests. The game never imports it."""

import importlib
import json
import pkgutil
from collections.abc import Iterator

from supertrash import words
from supertrash.words import Message, Spoken
from supertrash.words.cards import CardWords

_POT_HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: supertrash\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"""


def messages() -> Iterator[tuple[str, Message]]:
    """Each line, with where it is defined, such as "names.CARDS.trash"."""
    for found in pkgutil.walk_packages(words.__path__, f"{words.__name__}."):
        module = found.name.removeprefix(f"{words.__name__}.")
        for name, value in vars(importlib.import_module(found.name)).items():
            if name.isupper() and (module, name) != ("speech", "VALUES"):
                yield from _messages_in(f"{module}.{name}", value)


def as_pot() -> str:
    """The catalogue as a gettext template, with where each line is used and any notes."""
    alike: dict[tuple[str, str], list[tuple[str, Message]]] = {}
    for place, message in messages():
        alike.setdefault((message.context, message.id), []).append((place, message))
    return "\n".join([_POT_HEADER, *map(_entry, alike.values())])


def _entry(uses: list[tuple[str, Message]]) -> str:
    notes = [note for _, message in uses for note in _notes(message)]
    lines = [f"#. {note}" for note in dict.fromkeys(notes)]
    lines += [f"#: {place.replace(' ', '_')}" for place, _ in uses]
    message = uses[0][1]
    strings = {"msgctxt": message.context, "msgid": message.id, "msgid_plural": message.plural}
    lines += [
        f"{key} {json.dumps(text, ensure_ascii=False)}" for key, text in strings.items() if text
    ]
    lines += ['msgstr[0] ""', 'msgstr[1] ""'] if message.plural else ['msgstr ""']
    return "\n".join(lines) + "\n"


def _notes(message: Message) -> Iterator[str]:
    if message.note:
        yield message.note
    if message.plural:
        yield f"The plural goes by {{{message.by}}}."
    if isinstance(message, Spoken):
        yield "The voice says this."


def _messages_in(place: str, value: object) -> Iterator[tuple[str, Message]]:
    if isinstance(value, Message):
        yield place, value
    elif isinstance(value, CardWords):
        yield from _messages_in(place, value._asdict())
    elif isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _messages_in(f"{place}.{key}", item)
