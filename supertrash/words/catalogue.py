"""Lists every line of the catalogue, for tools and tests. The game never imports it."""

import importlib
import pkgutil
from collections.abc import Iterator

from supertrash import words
from supertrash.words import Message


def messages() -> Iterator[tuple[str, Message]]:
    """Each line, with where it is defined, such as "names.CARDS.trash"."""
    for found in pkgutil.walk_packages(words.__path__, f"{words.__name__}."):
        module = found.name.removeprefix(f"{words.__name__}.")
        for name, value in vars(importlib.import_module(found.name)).items():
            if name.isupper() and (module, name) != ("speech", "VALUES"):
                yield from _messages_in(f"{module}.{name}", value)


def _messages_in(place: str, value: object) -> Iterator[tuple[str, Message]]:
    if isinstance(value, Message):
        yield place, value
    elif isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _messages_in(f"{place}.{key}", item)
