"""The shout, which takes over the screen."""

from functools import partial

import pygame
import pytest

from supertrash.game import Game
from supertrash.scenes import routes
from supertrash.scenes.routes import Onward
from supertrash.scenes.table.layout import SHOUT
from supertrash.words import menus, names
from tests.scenes.table.aim import keen_move
from tests.scenes.table.sitting import Sitting, stacked


def shout(driver):
    Sitting.at(driver, stacked("R1", mine="trash", moves="draw, place 1")).tap(SHOUT)
    assert driver.shows(routes.Shout)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_it_covers_every_corner_and_then_gives_way_to_the_results(driver, reduced_motion):
    driver.services.change_settings(reduced_motion=reduced_motion)
    shout(driver)
    pictures = set()
    for _ in range(8):
        driver.step(0.24)
        pictures.add(hash(driver.picture()))
    assert len(pictures) == (1 if reduced_motion else 8)
    width, height = driver.surface.size
    for corner in (1, 1), (width - 2, 1), (1, height // 2), (width - 2, height // 2):
        red, green, blue, _ = driver.surface.get_at(corner)
        assert blue > red > green
    assert driver.audio.lines[-1] == names.SHOUT
    assert "raccoon-win" in driver.audio.sounds
    driver.wait(2.2)
    assert driver.shows(routes.Results)


@pytest.mark.parametrize(("after", "route"), [(0.9, routes.Shout), (1.05, routes.Results)])
@pytest.mark.parametrize("key", [None, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_LEFT])
def test_any_press_skips_it_but_only_after_its_first_second(sit, driver, after, route, key):
    shout(driver)
    driver.wait(after)
    if key:
        driver.press(key, pause=0)
    else:
        driver.click_at((30, 30), pause=0)
    assert driver.shows(route)


def test_when_everyone_finishes_each_gets_a_shout_and_play_goes_on(sit, driver):
    table = sit(Game.new("learner", seats=3, seed=1, house={"numbers": 5, "ending": "everyone"}))
    while table.is_open:
        table.begin(keen_move(table.game))
        table.settle()
    assert driver.audio.lines.count(names.SHOUT) == len(table.game.state.called) == 3
    assert driver.shows(routes.Results)


@pytest.mark.parametrize(("press", "way"), [(pygame.K_RETURN, "on"), (pygame.K_ESCAPE, "back")])
def test_a_shout_with_a_button_waits_and_leaves_once_by_the_way_chosen(sit, driver, press, way):
    table, left = sit(stacked("R1", mine="trash", moves="draw, place 1")), []
    source = table.scene.source
    source.onward = Onward(menus.NEXT, "icons/play")
    source.go_on, source.finish = (partial(leave, driver, left, each) for each in ("on", "back"))
    table.tap(SHOUT)
    driver.wait(10)
    assert driver.control("onward").default
    driver.press(press)
    assert left == [way]


def leave(driver, left, way):
    left.append(way)
    driver.services.go_home()
