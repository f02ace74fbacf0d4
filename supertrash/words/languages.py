"""The language in use, and its translations."""

import gettext

ENGLISH = "en"

_code = ENGLISH
_translations = gettext.NullTranslations()


def language() -> str:
    """The code of the language in use, such as "en" or "pt_BR"."""
    return _code


def translations() -> gettext.NullTranslations:
    return _translations
