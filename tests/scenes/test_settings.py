from unittest import mock

import pygame
import pytest

from supertrash.model.settings import Speed
from supertrash.scenes import routes
from supertrash.words import language
from supertrash.words import menus as words
from tests.devices import pass_the_check


@pytest.fixture
def page(driver):
    driver.open(routes.EditSettings())
    return driver


@pytest.mark.parametrize("field", ["effects", "music"])
def test_a_volume_is_set_by_dragging_or_by_the_arrow_keys(page, field):
    slider = page.control(field).rect
    page.drag(slider.center, (0, slider.centery))
    assert getattr(page.services.settings, field) == 0
    page.press(pygame.K_RIGHT)
    assert getattr(page.services.settings, field) == 0.1


@pytest.mark.parametrize("field", ["effects", "music", "voice"])
def test_each_slider_sets_its_own_sound_and_no_other(page, field):
    page.services.change_settings(effects=0.2, music=0.2, voice=0.2)
    slider = page.control(field).rect
    with mock.patch.object(page.audio, "set_levels", autospec=True) as set_levels:
        page.drag(slider.center, (page.surface.width - 1, slider.centery))
    levels = {"effects": 0.2, "music": 0.2, "voice": 0.2, field: 1}
    set_levels.assert_called_with(**levels, muted=False)


def test_a_new_volume_plays_a_sample(page):
    page.audio.sounds.clear()
    page.click("effects")
    assert page.audio.sounds
    page.click("voice")
    assert words.VOICE_SAMPLE in page.audio.lines


@pytest.mark.parametrize(
    "field", ["muted", "reduced_motion", "high_contrast", "large_text", "fullscreen"]
)
def test_a_switch_goes_on_and_off(page, field):
    for expected in True, False:
        page.click(field)
        assert getattr(page.services.settings, field) is expected
        assert page.control(field).value is (expected != (field == "muted"))  # It reads "Sound".


def test_people_and_bots_have_their_own_speeds(page):
    page.click(("people_speed", Speed.SLOW))
    page.click(("bot_speed", Speed.INSTANT))
    assert page.services.settings.people_speed is Speed.SLOW
    assert page.services.settings.bot_speed is Speed.INSTANT


def test_only_a_grown_up_can_turn_the_voice_right_off(page):
    slider = page.control("voice").rect
    page.drag(slider.center, (0, slider.centery))
    page.click("cancel")
    assert page.services.settings.voice == 0.1
    page.press(pygame.K_LEFT)
    pass_the_check(page)
    assert page.services.settings.voice == 0


def test_only_a_grown_up_changes_the_language_and_need_not_read_the_old_one(page):
    page.click(("language", "fr"))
    assert (language(), "Français" in page.written()) == ("en", True)
    pass_the_check(page)
    assert language() == page.services.settings.language == "fr"
    page.click(("language", "en"))
    assert not any(map(str.isalpha, next(line for line in page.written() if "%" in line)))
    pass_the_check(page)
    assert language() == "en"


def test_only_a_grown_up_reaches_the_controls(page):
    page.click("controls")
    assert not page.control("scanning")
    pass_the_check(page)
    page.click("scanning")
    assert page.services.settings.scanning
