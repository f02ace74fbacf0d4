"""Each language in assets/translations is sound, whole, and fits every screen."""

import io
from gettext import GNUTranslations

import polib
import pytest

from recipe.project import ROOT
from supertrash.scenes import routes
from supertrash.stage.draw import undrawable
from supertrash.stage.draw.text import tidied
from supertrash.words import Message, menus, message
from supertrash.words.catalogue import messages
from supertrash.words.languages import FOLDER, available_languages, own_name, set_language
from tests.scenes import fitting, tour
from tests.test_languages import HEADER

TRANSLATED = available_languages()[1:]


def entries(text):
    """Each translation's forms, by its context and English."""
    return {
        each.msgid_with_context: list(each.msgstr_plural.values()) or [each.msgstr]
        for each in polib.pofile(text).translated_entries()
    }


def source_of(code):
    return (ROOT / "assets" / "translations" / f"{code}.po").read_text("utf-8")


def key_of(line):
    return f"{line.context}\x04{line.id}" if line.context else line.id


def faults_in(text, lines):
    translations, lines = entries(text), {key_of(line): line for line in lines}
    yield from (f"unused: {key}" for key in translations.keys() - lines.keys())
    for key, line in lines.items():
        if key not in translations:
            yield f"untranslated: {key}"
            continue
        allowed = message.placeholders(line.id) | message.placeholders(line.plural)
        for index, form in enumerate(translations[key]):
            english = line.plural if index else line.id
            needed = message.placeholders(english) - {line.plural and line.by}  # "1" as a word.
            if not needed <= message.placeholders(form) <= allowed:
                yield f"changed placeholder: {key}"
            if undrawable(tidied(form)):
                yield f"cannot be drawn: {key}"


def test_the_check_of_a_catalogue_notices_each_fault():
    text = HEADER + 'msgid "Hi {name}"\nmsgstr "Hola {nombre}"\nmsgid "Old"\nmsgstr "Viejo"'
    assert list(faults_in(text, [Message("Hi {name}"), Message("New")])) == [
        "unused: Old",
        "changed placeholder: Hi {name}",
        "untranslated: New",
    ]


def test_only_a_plural_needs_the_placeholders_of_the_english_plural():
    line = Message("Card {first}", "Cards {first} to {last}")
    text = HEADER + f'msgid "{line.id}"\nmsgid_plural "{line.plural}"\n'
    text += 'msgstr[0] "Carta {first}"\nmsgstr[1] '
    assert list(faults_in(text + '"Cartas {first} a {last}"', [line])) == []
    assert list(faults_in(text + '"Cartas {first}"', [line])) == [f"changed placeholder: {line.id}"]


def test_the_check_of_a_screen_notices_text_that_is_cut(driver):
    driver.open(routes.Dialog("Short."))
    assert fitting.faults_on_screen(driver) == []
    driver.open(routes.Dialog("Far too long. " * 300))
    assert fitting.faults_on_screen(driver)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_language_opens_and_names_itself(code):
    set_language(code)
    assert own_name(code) == str(menus.OWN_NAME) != menus.OWN_NAME.english


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_line_is_translated(code):
    lines = [line for _, line in messages()]
    assert list(faults_in(source_of(code), lines)) == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_catalogue_is_up_to_date(code):
    """If this fails, run `uv run assets/make_languages.py`."""
    with (FOLDER / f"{code}.mo").open("rb") as file:
        compiled = GNUTranslations(file)._catalog
    written = GNUTranslations(io.BytesIO(polib.pofile(source_of(code)).to_binary()))._catalog
    assert compiled | {"": ""} == written | {"": ""}


@pytest.mark.parametrize("code", available_languages())
def test_no_text_is_cut_or_overflows_with_larger_text(driver, tmp_path, monkeypatch, code):
    tour.bundle_a_licence(tmp_path, monkeypatch)
    driver.services.choose_language(code)
    driver.services.change_settings(large_text=True)
    driver.resize((1024, 600))
    faults = fitting.faults_on_tour(driver, [(1024, 600), (768, 1024)])
    assert not faults, "\n".join(faults)
