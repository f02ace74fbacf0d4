"""Which language the game starts in, and changing it."""

import sys
from contextlib import closing

import polib
import pygame
import pytest

from supertrash.cli import main
from supertrash.scenes import routes
from supertrash.scenes.app import App
from supertrash.stage.system import system_locales
from supertrash.words import language, languages
from supertrash.words.speech import clip_path
from tests.devices import pass_the_check
from tests.driver import Driver
from tests.scenes.tour import family

NAMES = {"es": "Español", "fr": "Français", "pt_BR": "Português"}
PO = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "language"
msgid "English"
msgstr "{name}"

msgid "Menu"
msgstr "Menu in {name}"

msgid "list saved games, newest first"
msgstr "{name}"
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for code, name in NAMES.items():
        (tmp_path / f"{code}.mo").write_bytes(polib.pofile(PO.format(name=name)).to_binary())
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("locales", "code"),
    [
        ("es_MX.UTF-8", "es"),
        ("pt_PT", "pt_BR"),
        ("pt-br", "pt_BR"),
        ("fr_FR@euro", "fr"),
        ("en_US.UTF-8", "en"),
        ("en_AU es", "en"),
        ("de_DE fr_CA", "fr"),
        ("de_US C e", None),
    ],
)
def test_a_locale_gets_the_closest_language(locales, code):
    assert languages.closest_language(locales.split()) == code


def test_linux_ranks_its_settings_as_gettext_does(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    for name, value in {"LANGUAGE": "de:fr", "LC_ALL": "es_MX", "LANG": "it_IT"}.items():
        monkeypatch.setenv(name, value)
    assert system_locales() == ["de", "fr", "es_MX"]


def test_other_systems_are_asked_through_sdl(monkeypatch):
    preferred = [{"language": "de", "country": None}, {"language": "en", "country": "US"}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: preferred)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.delenv("LANGUAGE")
    assert languages.closest_language(system_locales()) == "en"


def test_the_option_overrides_the_saved_choice_which_overrides_the_systems(home, monkeypatch):
    def launched(*arguments):
        assert main(arguments) == 0
        return language()

    monkeypatch.setattr(App, "run", lambda *_: None)
    monkeypatch.setenv("LANGUAGE", "es_MX")
    assert launched() == "es"
    with closing(Driver(home)) as driver:
        driver.services.choose_language("en")
    assert launched("--language", "fr") == "fr"
    assert launched("play", "--language=pt-BR") == "pt_BR"
    assert launched() == "en"


def test_the_code_of_american_english_still_works_as_an_option_and_as_a_saved_choice(
    home, monkeypatch
):
    monkeypatch.setenv("LANGUAGE", "es")
    assert main(["history", "--language", "en_US"]) == 0
    with closing(Driver(home)) as driver:
        driver.services.save_settings(language="en_US")
    with closing(Driver(home)) as driver:
        assert language() == "en"
        assert type(driver.scene) is routes.Title.scene_class()


def test_the_option_changes_the_help_and_names_the_codes_when_it_is_wrong(capsys):
    assert main(["history", "--language", "xx"]) == 2
    assert "needs one of en, es, fr, pt_BR, not 'xx'" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["--help", "--language", "fr"])
    assert "Français" in capsys.readouterr().out


def test_each_language_is_written_and_spoken_in_itself(driver):
    driver.open(routes.EditSettings())
    driver.click("Français")
    pass_the_check(driver)
    buttons = [driver.control(name) for name in ("English", *NAMES.values())]
    voices = [clip_path(each.says).split("/")[1] for each in buttons]
    assert voices == ["en", "es", "fr", "pt"]
    assert [each.label for each in buttons if each.selected] == ["Français"]
    assert clip_path(driver.audio.lines[-1].message) == "voice/fr/english--language"


def test_it_changes_in_mid_game(driver):
    driver.services.start_game(family(driver.app, 2), seed=1)
    driver.wait(8, dt=2)
    table = driver.scene
    for control in "menu", "Settings", "Español":
        driver.click(control)
    pass_the_check(driver)
    driver.click("back")
    driver.press(pygame.K_ESCAPE)
    assert driver.scene is table
    assert str(table.control("menu").label) == "Menu in Español"


def test_a_damaged_language_starts_in_english_with_a_notice(home, folder, monkeypatch):
    (folder / "es.mo").write_bytes(b"\xff rubbish")
    monkeypatch.setenv("LANGUAGE", "es")
    with closing(Driver(home)) as driver:
        assert language() == "en"
        assert "The language 'es' is damaged, so the game is in English." in driver.written()
        driver.services.go_home(routes.EditSettings())
        assert driver.control(("language", "es")).label == "es"
