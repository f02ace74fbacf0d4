import math

import pygame
import pytest

from supertrash.scenes import routes
from supertrash.scenes.widgets.grownups import GrownUpGate


@pytest.fixture
def passed(driver):
    """Opens the gate, and counts the times that it lets someone through."""
    calls = []
    driver.open(routes.GrownUpGate("Delete it?", lambda: calls.append(driver.scene)))
    driver.step()
    return calls


def answer(driver):
    return str(math.prod(driver.scene.factors))


def test_the_mouse_alone_gets_through_once_the_gate_has_closed(driver, passed):
    for key in "1", "Rub out", *answer(driver), "confirm":
        driver.click(key)
    assert passed == [driver.router.scenes[0]]


@pytest.mark.parametrize("keys", ["number row", "keypad", "AZERTY"])
def test_the_keyboard_alone_gets_through(driver, passed, keys):
    for digit in answer(driver):
        if keys == "AZERTY":
            driver.press(ord("à&é\"'(-è_ç"[int(digit)]), scancode=getattr(pygame, f"KSCAN_{digit}"))
        else:
            driver.press(getattr(pygame, f"K_KP{digit}" if keys == "keypad" else f"K_{digit}"))
    driver.press(pygame.K_RETURN)
    assert len(passed) == 1


@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_RETURN, pygame.K_ESCAPE])
def test_a_stray_key_cancels(driver, passed, key):
    driver.press(key)
    assert not isinstance(driver.scene, GrownUpGate)
    assert not passed


def test_no_answer_does_nothing_and_a_wrong_one_brings_another_sum(driver, passed):
    gate, factors = driver.scene, driver.scene.factors
    for key in "confirm", "7", "confirm":
        driver.click(key)
    assert not passed
    assert driver.scene is gate
    assert gate.factors != factors
    assert gate.focused.id == "cancel"
