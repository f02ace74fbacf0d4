"""The running app: what it remembers, and what it does when things go wrong."""

import sqlite3
from contextlib import closing

import pygame
import pytest

from supertrash.scenes.oops import Oops
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.places import DRAW
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.title import Title
from supertrash.scenes.widgets.dialog import Dialog
from supertrash.storage import saver
from supertrash.storage.store import Store
from supertrash.words import common
from tests.driver import Driver
from tests.scenes.table.sitting import Sitting, assert_shows, stacked
from tests.waiting import wait_until

CHAIN = "G2 B3 trash - - - - - - -"


def database_in(home):
    (path,) = (path for path in home.iterdir() if path.suffix in (".db", ".sqlite", ".sqlite3"))
    return path


@pytest.mark.parametrize("kind", [pygame.QUIT, pygame.WINDOWCLOSE])
def test_closing_the_window_ends_the_loop(driver, kind):
    driver.post(kind)
    driver.app.run()
    assert not driver.services.running


def test_a_game_closed_in_mid_flight_is_continued_at_the_next_launch(home):
    with closing(Driver(home)) as driver:
        table = Sitting.at(driver, stacked("R1", CHAIN, moves="draw"))
        table.begin("place 1")
    with closing(Driver(home)) as driver:
        driver.press(pygame.K_SPACE)
        assert_shows(driver.scene, table.game)
        Sitting(driver).play("place 2")


def test_the_window_size_and_the_look_are_remembered(home):
    with closing(Driver(home)) as driver:
        driver.resize((1024, 640))
        driver.services.change_settings(high_contrast=True, large_text=True, reduced_motion=True)
        driver.click("mute")
        look = driver.scene.viewport.look
    with closing(Driver(home)) as driver:
        assert (driver.services.settings.window, driver.services.settings.muted) == (
            (1024, 640),
            True,
        )
        assert driver.scene.viewport.look == look


@pytest.mark.parametrize(("key", "mod"), [(pygame.K_F11, 0), (pygame.K_RETURN, pygame.KMOD_LALT)])
def test_a_key_toggles_full_screen_and_presses_nothing(driver, key, mod):
    for expected in True, False:
        driver.press(key, mod)
        assert driver.services.settings.fullscreen is expected
        assert driver.scene.viewport.size == driver.surface.size
        assert isinstance(driver.scene, Title)


def test_a_notice_shows_for_as_long_as_the_game_is_not_being_saved(driver, home, monkeypatch):
    monkeypatch.setattr(saver, "RETRY_SECONDS", 0)
    table = Sitting.at(driver, stacked("R1", CHAIN))
    edge = pygame.Rect(620, 712, 40, 8)
    clear = driver.picture(edge)
    with closing(sqlite3.connect(database_in(home), isolation_level=None)) as other_copy:
        other_copy.execute("BEGIN IMMEDIATE")
        table.play("draw, place 1")
        assert driver.app.renderer.banner == common.NOT_SAVED
        assert driver.picture(edge) != clear
    wait_until(lambda: driver.step(0.001) or not driver.app.renderer.banner)
    assert driver.picture(edge) == clear
    with closing(Store(home)) as store:
        assert store.resumable().events == table.game.events


def test_a_damaged_database_is_mentioned_and_play_goes_on(home):
    with closing(Driver(home)) as driver:
        driver.click("play")
    database_in(home).write_bytes(b"not a database" * 500)
    with closing(Driver(home)) as driver:
        assert isinstance(driver.scene, Dialog)
        assert "damaged" in driver.written()[0]
        driver.click(common.OK)
        driver.click("play")
        assert isinstance(driver.scene, TableScene)


def fail(*_):
    raise RuntimeError("a wheel fell off")


@pytest.mark.parametrize("broken", ["play", "update", "props"])
def test_a_crash_shows_a_friendly_screen_and_loses_nothing(driver, home, monkeypatch, broken):
    table = Sitting.at(driver, stacked("R1", CHAIN))
    with monkeypatch.context() as patch:
        patch.setattr(Board, broken, fail)
        click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=table.point(DRAW), button=1)
        driver.app.step_safely([click], 0.1)
        driver.wait(1)
    assert isinstance(driver.scene, Oops)
    log = home / "crash.log"
    assert "RuntimeError: a wheel fell off" in log.read_text()
    assert driver.written() == [common.CRASHED, common.CRASH_LOG.format(path=log)]
    driver.click(common.HOME)
    driver.click("continue")
    Sitting(driver).play("place 1")


def test_the_loop_asks_for_events_once_a_frame(driver, monkeypatch):
    calls, step = [], driver.app.step

    def get(**_):
        calls.append("get")
        return [pygame.Event(pygame.QUIT)] * (calls.count("get") == 3)

    monkeypatch.setattr(pygame.event, "get", get)
    monkeypatch.setattr(driver.app, "step", lambda *args: calls.append("step") or step(*args))
    driver.app.run()
    assert calls == ["step", *["get", "step"] * 3]
