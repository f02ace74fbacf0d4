"""Finds the languages in assets/languages, and changes to one."""

import re
import struct
from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations

from supertrash.locate import asset
from supertrash.words import menus, message

FOLDER = asset("languages")


class LanguageError(Exception):
    """A language is missing or damaged. It is raised with a message for the player."""


def available_languages() -> list[str]:
    """English, then the code of each compiled catalogue."""
    try:
        return [message.ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.mo"))]
    except OSError:
        return [message.ENGLISH]


def closest_language(locales: Iterable[str]) -> str | None:
    """The language for the first of `locales`, such as "es_MX.UTF-8" or "pt-br", that has one.

    The same region is best, then no region, then any other.
    """
    codes = {code.lower(): code for code in available_languages()}
    for locale in locales:
        wanted = re.split("[.@]", locale)[0].lower().replace("-", "_")
        base = wanted.partition("_")[0]
        for code in wanted, base, *(each for each in codes if each.startswith(f"{base}_")):
            if code in codes:
                return codes[code]
    return None


def own_name(code: str) -> str:
    """What a language calls itself, or its code if its file does not say."""
    line = menus.OWN_NAME
    if code == message.ENGLISH:
        return line.english
    try:
        name = _catalogue(code).pgettext(line.context, line.id)
        name = message.fill(name, "", lambda _name, _form: "")
    except (LanguageError, ValueError):
        return code
    return code if name == line.id else name


def set_language(wanted: str) -> None:
    """Changes every message and the voice to the closest language, so "en_US" gives "en".

    On a `LanguageError`, the language is English.
    """
    message.use(message.ENGLISH, NullTranslations())
    code = closest_language([wanted])
    if code is None:
        raise LanguageError(menus.NO_SUCH_LANGUAGE.format(code=wanted))
    if code != message.ENGLISH:
        message.use(code, _catalogue(code))


def _catalogue(code: str) -> GNUTranslations:
    try:
        with (FOLDER / f"{code}.mo").open("rb") as file:
            return GNUTranslations(file)
    except (OSError, ValueError, LookupError, struct.error) as error:
        raise LanguageError(menus.DAMAGED_LANGUAGE.format(code=code)) from error
