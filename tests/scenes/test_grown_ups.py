import re

import pygame
import pytest

from supertrash.scenes import routes
from supertrash.scenes.grown_ups import TRIES
from supertrash.stage.ui.scene import outline


@pytest.fixture
def passed(driver):
    """Opens the gate, and counts the times that it lets someone through."""
    calls = []
    driver.open(routes.GrownUpGate("Delete it?", lambda: calls.append(driver.scene)))
    driver.step()
    return calls


def answer(driver):
    """Worked out from what a screen reader would be given."""
    read = " ".join(str(node.label) for node in outline(driver.scene.widgets))
    percent, whole = map(int, re.search(r"(\d+)% \N{MULTIPLICATION SIGN} (\d+)", read).groups())
    assert percent * whole % 100 == 0
    return str(percent * whole // 100)


def test_the_mouse_alone_gets_through_once_the_gate_has_closed(driver, passed):
    for key in "1", "Erase", *answer(driver), "confirm":
        driver.click(key)
    assert passed == [driver.router.scenes[0]]


@pytest.mark.parametrize("keys", ["number row", "keypad", "AZERTY"])
def test_the_keyboard_alone_gets_through(driver, passed, keys):
    for digit in answer(driver):
        if keys == "AZERTY":
            driver.press(ord("à&é\"'(-è_ç"[int(digit)]), scancode=getattr(pygame, f"KSCAN_{digit}"))
        elif keys == "keypad":
            scancode = getattr(pygame, f"KSCAN_KP_{digit}")
            driver.press(getattr(pygame, f"K_KP{digit}"), pygame.KMOD_NUM, scancode)
        else:
            driver.press(getattr(pygame, f"K_{digit}"))
    driver.press(pygame.K_RETURN)
    assert len(passed) == 1


@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_RETURN, pygame.K_ESCAPE])
def test_a_stray_key_cancels(driver, passed, key):
    driver.press(key)
    assert not driver.shows(routes.GrownUpGate)
    assert not passed


def test_no_answer_does_nothing_and_a_wrong_one_brings_another_sum(driver, passed):
    gate, asked = driver.scene, driver.scene.sum
    for key in "confirm", "1", "confirm":
        driver.click(key)
    assert not passed
    assert driver.scene is gate
    assert gate.sum != asked
    assert gate.focused.id == "cancel"


def test_guessing_closes_it(driver, passed):
    for key in ("1", "confirm") * TRIES:
        driver.click(key)
    assert not driver.shows(routes.GrownUpGate)
    assert not passed
