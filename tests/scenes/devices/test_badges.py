"""The pictures of keys and buttons, wherever the focus is, on every screen."""

import itertools

import pygame
import pytest

from supertrash.stage.input import Device
from supertrash.stage.ui import Cap, Prompts
from tests.scenes import tour
from tests.scenes.legibility import drawn_afresh, traced


def letters_on(driver):
    """A mask of the pixels that text covers."""
    driver.scene.lose_attention()
    with traced(None, set()):
        bare = drawn_afresh(driver)
    with traced({}, set()):
        dyed = drawn_afresh(driver)
    letters = pygame.mask.from_threshold(dyed, "black", (1, 1, 1), bare)
    letters.invert()
    return letters


def badges(scene):
    focusable = [each.id for each in scene.controls if each.focusable]
    for device, id in itertools.product((Device.KEYBOARD, Device.CONTROLLER), focusable):
        scene.prompts, scene.focus.id, scene.focus.visible = Prompts(device), id, True
        for each in scene.widgets_to_draw():
            if isinstance(each, Cap) and each not in scene.widgets:
                yield id, each


@pytest.mark.parametrize("part", [tour.menus, tour.tables])
def test_no_badge_covers_a_word_or_a_number(driver, part):
    driver.resize((1024, 600))
    driver.services.change_settings(large_text=True, high_contrast=True)
    driver.services.choose_language("pt_BR")
    faults = {}
    for name in part(driver.app):
        driver.wait(4, dt=2)
        letters = letters_on(driver)
        for id, cap in badges(driver.scene):
            if letters.overlap(pygame.Mask(cap.rect.size, fill=True), cap.rect.topleft):
                faults.setdefault((name, str(cap.written)), []).append(id)
    assert not faults, "\n".join(map(str, faults.items()))
