import pygame
import pytest

from supertrash.model.settings import Speed
from supertrash.words import settings as words


@pytest.fixture
def page(driver):
    driver.click("grown-ups")
    driver.click("Settings")
    return driver


@pytest.mark.parametrize("field", ["effects", "music", "voice"])
def test_a_volume_is_set_by_dragging_or_by_the_arrow_keys(page, field):
    slider = page.control(field).rect
    page.drag(slider.center, (0, slider.centery))
    assert getattr(page.services.settings, field) == 0
    page.press(pygame.K_RIGHT)
    assert getattr(page.services.settings, field) == 0.1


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


def test_people_and_bots_have_their_own_speeds(page):
    page.click(("people_speed", Speed.SLOW))
    page.click(("bot_speed", Speed.INSTANT))
    assert page.services.settings.people_speed is Speed.SLOW
    assert page.services.settings.bot_speed is Speed.INSTANT
