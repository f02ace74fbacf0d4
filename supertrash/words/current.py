"""The language in use. It touches no file, so that the rules may import it."""

from gettext import NullTranslations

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
