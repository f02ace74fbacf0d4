"""Taps, long presses and drags, with other fingers resting on the screen."""

import pygame
import pytest

from supertrash.scenes import routes
from supertrash.scenes.letter_board import PAGES
from supertrash.stage.draw import undrawable
from supertrash.stage.input import capital
from supertrash.words.languages import available_languages, set_language
from tests.devices import Finger
from tests.scenes.table.sitting import Sitting, stacked


def tap(driver, id):
    Finger(driver, driver.centre_of(id)).lift()
    driver.wait(0.5)


@pytest.mark.parametrize("under", ["muted", "music", "back"])
def test_a_resting_finger_blocks_no_tap_and_presses_nothing(driver, under):
    scene = driver.open(routes.EditSettings())
    x, y = driver.centre_of(under)
    before, resting = driver.services.settings, Finger(driver, (x, y))
    driver.wait(1)
    resting.slide((x + 5, y + 5))
    tap(driver, "large_text")
    resting.lift()
    now = driver.services.settings
    assert (driver.scene, now.large_text, now.muted, now.music) == (
        scene,
        True,
        False,
        before.music,
    )


def test_a_long_press_explains_without_pressing(driver):
    driver.audio.lines.clear()
    finger = Finger(driver, driver.centre_of("mute"))
    driver.wait(0.8, dt=0.1)
    finger.lift()
    assert "Sound off" in driver.audio.lines
    assert (driver.scene.named.id, driver.services.settings.muted) == ("mute", False)


def test_a_drag_works_beside_a_resting_finger_and_gives_way_to_a_tap(driver):
    driver.open(routes.EditSettings())
    Finger(driver, (3, 3))
    slider = driver.control("music").rect
    finger = Finger(driver, slider.center).slide(slider.midright)
    assert driver.services.settings.music == 1
    tap(driver, "muted")
    finger.slide(slider.midleft).lift()
    assert (driver.services.settings.music, driver.services.settings.muted) == (1, True)


def test_a_finger_that_slides_off_or_outlasts_its_screen_presses_nothing(driver):
    scene = driver.open(routes.EditSettings())
    Finger(driver, driver.centre_of("back")).slide((600, 400)).lift()
    late = Finger(driver, driver.centre_of("back"))
    above = driver.open(routes.EditControls())
    late.lift()
    assert driver.router.scenes[1:] == (scene, above)


def test_the_mouse_that_a_system_makes_of_a_finger_is_ignored(driver):
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.centre_of("mute"), button=1, touch=True)
    driver.step()
    assert not driver.services.settings.muted


def test_a_name_is_spelled_by_touch_and_by_mouse(driver):
    driver.open(routes.NewPlayer())
    for id in "name", "Z", "o", "more", "ë", "space", "ok":
        tap(driver, id)
    driver.click_at(driver.control("name").board_icon.center)
    driver.click("B")
    driver.type("ea")
    driver.click("ok")
    assert driver.control("name").text == "Zoë Bea"


@pytest.mark.parametrize(
    ("code", "name"), [("es", "Íñigo"), ("fr", "Éloïse"), ("it", "Niccolò"), ("pt_BR", "Conceição")]
)
def test_a_languages_own_letters_are_on_the_first_page(driver, code, name):
    driver.services.choose_language(code)
    driver.open(routes.NewPlayer())
    for id in "name", *name, "ok":
        tap(driver, id)
    assert driver.control("name").text == name


@pytest.mark.parametrize("code", available_languages())
def test_every_letter_of_the_board_can_be_drawn_and_is_on_its_page_once(code):
    set_language(code)
    pages = [str(page) for page in PAGES]
    assert all(len(set(page)) == len(page) <= 40 for page in pages)
    letters = "".join(pages)
    assert not undrawable(letters + "".join(map(capital, letters)))


def test_a_double_tap_does_not_reach_the_next_screen(driver):
    driver.open(routes.EditSettings())
    Finger(driver, driver.centre_of("controls")).lift()
    gate = driver.scene
    driver.wait(0.12)
    Finger(driver, driver.centre_of("cancel")).lift()
    assert driver.scene is gate


@pytest.mark.parametrize("side", ["menu", "undo", "hint", "mute"])
def test_space_plays_after_a_side_button_is_clicked(driver, side):
    table = Sitting.at(driver, stacked("trash"))
    driver.click(side)
    if side == "menu":
        driver.click("Keep playing")
    driver.press(pygame.K_SPACE)
    assert (driver.scene, table.moves_made) == (table.scene, 1)
