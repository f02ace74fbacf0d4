"""Finds the languages in assets/languages, and changes to one."""

from gettext import NullTranslations

from supertrash.locate import asset
from supertrash.words import common, current, po

FOLDER = asset("languages")


class LanguageError(Exception):
    """A language is missing or damaged. It is raised with a message for the player."""


def available_languages() -> list[str]:
    """English, then the code of each .po file."""
    return [current.ENGLISH, *sorted({path.stem for path in FOLDER.glob("*.po")})]


def set_language(code: str) -> None:
    """Changes every message and the voice. On a `LanguageError`, the language is English."""
    current.use(current.ENGLISH, NullTranslations())
    if code == current.ENGLISH:
        return
    if code not in available_languages():
        raise LanguageError(common.NO_SUCH_LANGUAGE.format(code=code))
    try:
        current.use(code, po.read((FOLDER / f"{code}.po").read_text("utf-8-sig")))
    except (OSError, ValueError) as error:
        raise LanguageError(common.DAMAGED_LANGUAGE.format(code=code)) from error
