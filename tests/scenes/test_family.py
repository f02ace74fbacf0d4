"""Bedtime."""

import pygame

from supertrash.model.settings import Bedtime
from supertrash.play.puzzles.library import puzzles
from supertrash.scenes import routes
from supertrash.words import family, results
from tests.devices import pass_the_check
from tests.driver import Driver
from tests.scenes.table.sitting import Sitting, stacked


def announce_bedtime(driver):
    for id in "grown-ups", "bedtime":
        driver.click(id)
    assert driver.services.settings.bedtime is Bedtime.AWAKE
    pass_the_check(driver)
    assert driver.audio.lines[-1] == family.BEDTIME


def last_game(driver):
    table = Sitting.at(driver, stacked("R1", mine="trash", moves="draw, place 1"), "human easy")
    assert not driver.services.is_night
    table.begin("call")
    return table


def test_the_game_in_hand_is_seen_to_its_end_and_then_they_sleep_until_woken(driver):
    unfinished = Sitting.at(driver, stacked("R7", moves="draw"), "human easy").game
    driver.services.go_home()
    announce_bedtime(driver)
    last_game(driver)
    driver.wait_until(lambda: driver.scene.name == results.RESULTS, dt=1)
    assert driver.control("again") is None
    driver.click("onward")
    night = driver.scene
    assert (night.name, driver.router.tune) == (family.GOODNIGHT, "lullaby")
    for key in pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_SPACE:
        driver.press(key)
    assert driver.scene is night
    driver.click("wake")
    pass_the_check(driver)
    assert driver.services.settings.bedtime is Bedtime.AWAKE
    driver.click("continue")
    assert Sitting(driver).game.events == unfinished.events


def test_leaving_at_the_shout_wakes_nobody_and_quitting_still_works(home):
    driver = Driver(home)
    announce_bedtime(driver)
    last_game(driver)
    driver.close()
    driver = Driver(home)
    assert driver.scene.name == family.GOODNIGHT
    assert driver.app.store.progress(None).shown == set()
    driver.click("quit")
    driver.click("quit")
    driver.close()
    assert not driver.services.running


def test_no_way_to_play_is_open_at_night(driver):
    driver.services.save_settings(bedtime=Bedtime.ASLEEP)
    puzzle = routes.PlayPuzzle(puzzles()[0])
    for route in (
        routes.Title(),
        routes.Journey(),
        routes.Puzzles(),
        routes.PlayLesson("basics"),
        puzzle,
    ):
        driver.open(route)
        driver.step()
        assert [scene.name for scene in driver.router.scenes] == [family.GOODNIGHT]


def test_only_a_grown_up_can_call_bedtime_off(driver):
    announce_bedtime(driver)
    driver.click("grown-ups")
    driver.click("bedtime")
    assert driver.services.settings.bedtime is Bedtime.ONE_MORE
    pass_the_check(driver)
    assert driver.services.settings.bedtime is Bedtime.AWAKE
