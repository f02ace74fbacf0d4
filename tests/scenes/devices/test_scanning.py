"""Everything by one switch."""

import pygame
import pytest

from supertrash.game import Game
from supertrash.scenes import routes
from supertrash.scenes.table.layout import slot
from supertrash.stage.ui.director import stops
from tests.devices import BOTTOM, Finger, switch_to
from tests.scenes.reader.listener import Listener
from tests.scenes.table.sitting import Sitting, stacked


@pytest.fixture(autouse=True)
def scanning(driver):
    driver.services.change_settings(scanning=True, scan_seconds=1)


def reach_the_paces(driver):
    focus = driver.open(routes.EditControls()).focus
    driver.wait_until(lambda: ("pace", 6) in focus.group)
    driver.press(pygame.K_x)
    driver.wait_until(lambda: focus.id == ("pace", 6))
    return focus


def test_it_can_be_turned_off_from_the_title_by_the_switch_alone(driver):
    for id in "grown-ups", "settings", "controls":
        switch_to(driver, id)
    digits = [("digit", int(each)) for each in str(driver.scene.sum.answer)]
    for id in *digits, "confirm", "scanning":
        switch_to(driver, id)
    driver.wait(5)
    assert not driver.services.settings.scanning
    assert (driver.scene.focused.id, driver.scene.focus.group) == ("scanning", ())


@pytest.mark.parametrize("switch", ["key", "click", "finger", "button"])
def test_anything_is_the_switch(driver, plug_in, switch):
    pad = plug_in()
    reach_the_paces(driver)
    {
        "key": lambda: driver.press(pygame.K_ESCAPE),
        "click": lambda: driver.click("back"),
        "finger": lambda: Finger(driver, (1, 1)),
        "button": lambda: pad.press(BOTTOM),
    }[switch]()
    assert driver.services.settings.scan_seconds == 6


def test_it_steps_at_the_set_pace_and_a_tremor_is_one_press(driver):
    driver.services.change_settings(scan_seconds=2)
    focus = reach_the_paces(driver)
    driver.wait_until(lambda: focus.id == ("pace", 3), dt=0.1)
    assert driver.wait_until(lambda: focus.id == ("pace", 2), dt=0.1) == pytest.approx(2, abs=0.11)
    focus = driver.open(routes.EditSettings()).focus
    driver.wait_until(lambda: focus.group)
    driver.press(pygame.K_x, pause=0.1)
    opened, offered = driver.scene, vars(driver.scene.focus).copy()
    driver.press(pygame.K_x, pause=0)
    assert (driver.scene, vars(opened.focus)) == (opened, offered)


def test_a_group_has_a_way_out(driver):
    focus = driver.open(routes.EditSettings()).focus
    before = driver.services.settings
    driver.wait_until(lambda: "music" in focus.group)
    driver.press(pygame.K_x)
    assert focus.id == "effects"
    driver.wait_until(lambda: focus.leaving)
    driver.press(pygame.K_x, pause=0)
    driver.wait_until(lambda: "large_text" in focus.group)
    assert driver.services.settings == before


def test_each_group_is_named_by_the_voice_and_to_a_reader(driver):
    listener, focus = Listener(driver), driver.open(routes.EditSettings()).focus
    for id, name in ("music", "Sound"), (("bot_speed", "slow"), "Speed for bots"):
        driver.wait_until(lambda id=id: id in focus.group)
        assert listener.news.startswith(name)
    assert {"Sound", "Slow"} <= {*driver.audio.lines}
    driver.wait_until(lambda: "large_text" in focus.group)
    assert listener.news.startswith("From Less motion to Full screen.")


@pytest.mark.parametrize("moves", ["", "draw"])
def test_the_moves_come_before_the_side_buttons(driver, moves):
    Sitting.at(driver, stacked("compost", moves=moves), "human easy")
    order = [id for stop in stops(driver.scene.controls) for id in stop]
    last_move = max(at for at, id in enumerate(order) if id in driver.scene.input.choice.targets)
    assert {"menu", "hint", "mute"} <= set(order[last_move:]) - set(order[:last_move])


def test_a_name_is_spelled_with_the_switch(driver):
    driver.open(routes.NewPlayer())
    for id in "name", ("letter", 0), ("letter", 13), ("letter", 13), "ok", "save":
        switch_to(driver, id)
    assert [each.name for each in driver.app.store.players()] == ["Ann"]


def test_any_two_of_a_recycles_fifty_targets_can_be_picked(driver):
    game = Game.new(seats=5, seed=1)
    while game.state.hand != "recycle":
        legal = [str(move) for move in game.legal_moves()]
        game.play(next(each for each in ("draw", "discard", "incinerate") if each in legal))
    table, mover = Sitting.at(driver, game), game.view().to_move
    offered = stops(driver.scene.controls)
    assert len(offered) <= 12 < 50 < sum(map(len, offered))
    for spot in slot(mover, 8), slot((mover + 2) % 5, 4):
        switch_to(driver, spot)
    assert len(table.game.events) > len(game.events)
    assert table.game.state.hand is None
