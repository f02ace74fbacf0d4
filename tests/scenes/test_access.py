"""What every screen owes to small hands, non-readers, keyboards and weak eyes."""

import pygame
import pytest

from supertrash.locate import asset
from supertrash.scenes.letter_board import LetterKey
from supertrash.scenes.table.layout import TableSpot
from supertrash.stage.input import Action
from supertrash.stage.ui import Button, Label, Panel, Role
from supertrash.stage.ui.director import stops
from supertrash.words import Message, menus
from supertrash.words.speech import spoken_lines
from tests.scenes import tour
from tests.scenes.fitting import by_arrows
from tests.scenes.legibility import contrast, inks_and_grounds
from tests.scenes.tour import bundle_a_licence, screen_classes

LOOKS = {"plain": {}, "high contrast": {"high_contrast": True}, "large text": {"large_text": True}}


def by_tab(driver):
    keys = set()
    for _ in range(len(driver.scene.controls) + 1):
        driver.scene.handle(Action.NEXT)
        keys.add(driver.scene.focused.id)
    return keys


def holds_a_message(id):
    return any(map(holds_a_message, id)) if isinstance(id, tuple) else isinstance(id, Message)


def control_faults(driver, spoken):
    scene = driver.scene
    arrowed = {control.id for control in by_arrows(scene)}
    tabbed, choice = by_tab(driver), hasattr(scene, "input") and scene.input.choice
    keys = [control.id for control in scene.controls]
    offered = stops(scene.controls)
    if max([len(offered), *map(len, offered)]) > 12:
        yield "one switch", "has too long to wait"
    for control in scene.controls:
        if control.focusable != any(control.id in stop for stop in offered):
            yield control.id, "is wrongly offered to one switch, or not offered"
        is_button = isinstance(control, Button)
        is_needed = control.focusable or (is_button and control.enabled)
        if isinstance(control.id, TableSpot):
            is_needed = bool(choice) and control.id in choice.targets
        if keys.count(control.id) > 1:
            yield control.id, "is the id of several controls"
        if holds_a_message(control.id):
            yield control.id, "would change with the words"
        if control.role is Role.CHOICE and not control.group:
            yield control.id, "is a choice in no group"
        if min(control.rect.size) < 44:
            yield control.id, f"is only {control.rect.size}"
        if is_needed and control.id not in tabbed & arrowed:
            yield control.id, "is out of the keyboard's reach"
        if is_needed and scene.control_at(control.rect.center) is not control:
            yield control.id, "is under another control"
        if isinstance(control, LetterKey):  # A letter is its own name and its own icon.
            continue
        if not isinstance(control.id, TableSpot) and control.says not in spoken:
            yield control.id, "has no spoken name"
        # A numeral or a language's name is its own icon, and a face is drawn from parts.
        if is_button and not (
            str(control.label).isdigit()
            or control.group == menus.LANGUAGE
            or control.icon.startswith("<svg")
            or asset(f"art/{control.icon}.svg").exists()
        ):
            yield control.id, "has no icon"


@pytest.mark.parametrize("look", LOOKS)
def test_every_screen_can_be_seen_pressed_heard_and_keyed(driver, tmp_path, monkeypatch, look):
    bundle_a_licence(tmp_path, monkeypatch)
    spoken, seen, faults = set(spoken_lines()), set(), []
    driver.services.change_settings(**LOOKS[look])
    for name in tour.every_screen(driver):
        seen.add(type(driver.scene))
        with driver.undrawn():  # Or a table would draw ahead all that play may call for.
            pairs = inks_and_grounds(driver)
        assert pairs or name == "shout", f"no text was found on {name}"  # Its letters are art.
        ink, ground = min(pairs, key=lambda pair: contrast(*pair), default=("black", "white"))
        if (ratio := contrast(ink, ground)) < 4.5:
            faults.append(f"{name}: text in {ink} on {ground} is only {ratio:.1f} to 1")
        faults += [f"{name}: {key} {fault}" for key, fault in control_faults(driver, spoken)]
    assert not faults, "\n".join(faults)
    assert screen_classes() - seen == set()


def test_every_control_of_crowded_menus_can_be_pressed_heard_and_keyed(driver):
    tour.crowd(driver.app)
    spoken = set(spoken_lines())
    for page in tour.menu_pages(driver.app):
        assert list(control_faults(driver, spoken)) == [], page.name


def test_the_measure_of_contrast_notices_pale_text(driver, monkeypatch):
    area = pygame.Rect(100, 100, 400, 100)
    pale = [Panel(area, "#ffffff"), Label(area, "Faint", 40, colour="#999999")]
    monkeypatch.setattr(driver.scene, "build", lambda: pale)
    assert inks_and_grounds(driver) == {("#999999", (255, 255, 255))}
    assert contrast("#999999", "#ffffff") == pytest.approx(2.85, abs=0.01)


def test_a_button_says_its_name_when_pointed_at_for_700_ms(driver):
    driver.wait(2)
    driver.audio.lines.clear()
    driver.move_to(driver.centre_of("mute"))
    driver.wait(0.65, dt=0.05)
    assert not driver.audio.lines
    unnamed = driver.picture()
    driver.wait(0.1, dt=0.05)
    assert driver.audio.lines == ["Sound off"]
    assert driver.picture() != unnamed
