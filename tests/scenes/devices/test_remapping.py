"""Remapping, and that it cannot lock a player out."""

import random

import pygame
import pytest

from supertrash.scenes import routes
from supertrash.stage.input import CONTROLLER, KEYBOARD, REMAPPABLE, Action, Device, remapped
from supertrash.stage.input.bindings import DEFAULT_BINDINGS, HEADINGS, PadButton
from tests.devices import BOTTOM, DOWN, EAST, START, TOP, WEST
from tests.driver import Driver

CODES = [*range(-1, 130), pygame.K_UP, pygame.K_F11, pygame.K_KP_ENTER, 0xD800, 2**70]


def ask_for(driver, action, device):
    driver.scene.turn_to(0)
    if not driver.control((action, device)):
        driver.click("next-page")
    driver.click((action, device))


def is_waiting(driver):
    return bool(driver.control("cancel"))


def assert_usable(bindings):
    keys = [(key.code, key.modifiers) for each in bindings.keyboard.values() for key in each]
    buttons = [button for each in bindings.controller.values() for button in each]
    assert len(keys) == len(set(keys))
    assert len(buttons) == len(set(buttons))
    fixed = {
        Action.CONFIRM: pygame.K_RETURN,
        Action.BACK: pygame.K_ESCAPE,
        Action.NEXT: pygame.K_TAB,
    }
    for action, code in fixed.items():
        assert code in [key.code for key in bindings.keyboard[action]]
    assert all(bindings.controller[action] for action in (Action.CONFIRM, Action.MENU, *HEADINGS))


def test_no_changes_are_the_defaults():
    bindings = remapped((), ())
    assert bindings.keyboard == DEFAULT_BINDINGS.keyboard
    assert {k: v for k, v in bindings.controller.items() if v} == DEFAULT_BINDINGS.controller


@pytest.mark.parametrize(("device", "inputs"), [(KEYBOARD, CODES), (CONTROLLER, list(PadButton))])
def test_any_run_of_changes_is_kept_and_leaves_a_way_to_everything(device, inputs):
    chance, changes = random.Random(1), ()
    for _ in range(300):
        action, pressed = chance.choice(REMAPPABLE), chance.choice(inputs)
        if (new := device.assign(changes, action, pressed)) is not None:
            changes = new
            assert device.table(changes)[action] == pressed
        assert_usable(remapped(changes, ()) if device is KEYBOARD else remapped((), changes))
    assert changes


def test_damaged_changes_leave_a_way_to_everything():
    chance, names = random.Random(2), [*Action, "", "fly"]

    def junk(values):
        return [(chance.choice(names), chance.choice([*values, None])) for _ in range(6)]

    for _ in range(300):
        assert_usable(remapped(junk(CODES), junk([*PadButton, "", "x"])))


def test_a_new_key_swaps_and_can_be_reset(driver):
    driver.open(routes.EditControls())
    ask_for(driver, Action.MUTE, Device.KEYBOARD)
    driver.press(pygame.K_RETURN)
    assert driver.audio.lines[-1] == "That one is needed. Try another."
    driver.press(pygame.K_h)
    assert str(driver.control((Action.HINT, Device.KEYBOARD)).label) == "Hint: M"
    for key, muted in (pygame.K_m, False), (pygame.K_h, True):
        driver.press(key)
        assert driver.services.settings.muted is muted
    driver.click("reset")
    assert driver.services.input.bindings == remapped((), ())


def test_a_key_pressed_twice_is_not_taken_for_the_new_one(driver):
    driver.open(routes.EditControls()).focus_on((Action.HINT, Device.KEYBOARD))
    for _ in range(2):
        driver.press(pygame.K_SPACE, pause=0.12)
    assert (is_waiting(driver), driver.services.settings.keys) == (True, ())


def test_changes_outlast_a_restart(tmp_path):
    first = Driver(tmp_path)
    first.services.change_settings(
        keys=KEYBOARD.assign((), Action.BACK, pygame.K_h),
        buttons=CONTROLLER.assign((), Action.HINT, "bottom"),
    )
    first.close()
    second = Driver(tmp_path)
    second.close()
    assert second.services.input.bindings == first.services.input.bindings != remapped((), ())


def test_a_controller_remaps_itself_and_can_always_back_out(driver, plug_in):
    pad, remap = plug_in(), driver.open(routes.EditControls())
    for device, way_out in (Device.CONTROLLER, START), (Device.KEYBOARD, EAST):
        ask_for(driver, Action.CONFIRM, device)
        pad.press(way_out)
        assert (driver.scene, is_waiting(driver), driver.services.settings.buttons) == (
            remap,
            False,
            (),
        )
    ask_for(driver, Action.MUTE, Device.CONTROLLER)
    pad.press(BOTTOM, DOWN, START)  # Mute has no button to give in exchange.
    assert driver.services.settings.buttons == ()
    ask_for(driver, Action.BACK, Device.CONTROLLER)
    pad.press(TOP, EAST)
    assert driver.scene is remap
    pad.press(TOP)
    assert driver.scene is not remap


@pytest.mark.parametrize("action", [Action.CONFIRM, *HEADINGS])
def test_a_controller_that_lacks_a_needed_button_keeps_the_defaults(driver, plug_in, action):
    full, retro = plug_in(), plug_in(retro=True)
    (usual,) = DEFAULT_BINDINGS.controller[action]
    driver.services.change_settings(buttons=CONTROLLER.assign((), action, "top"))
    for pad, button in (full, PadButton.TOP), (retro, usual), (full, PadButton.TOP):
        pad.press(DOWN)
        assert driver.scene.prompts.binding(action) is button


def test_each_controller_presses_with_a_button_that_it_has(driver, plug_in):
    driver.services.change_settings(buttons=CONTROLLER.assign((), Action.CONFIRM, "west"))
    for pad, button in (plug_in(), WEST), (plug_in(retro=True), BOTTOM):
        driver.open(routes.EditControls())
        pad.press(button)
        assert is_waiting(driver)


def test_a_controller_that_has_the_needed_buttons_follows_the_changes(driver, plug_in):
    swapped = CONTROLLER.assign((), Action.CONFIRM, "east")
    driver.services.change_settings(buttons=CONTROLLER.assign(swapped, Action.SKIP, "top"))
    driver.open(routes.EditControls())
    plug_in(retro=True).press(EAST)
    assert is_waiting(driver)
