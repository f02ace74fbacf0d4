"""The running app: what it remembers, and what it does when things go wrong."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pygame
import pytest
from msgspec.structs import replace

from supertrash.model.settings import Bedtime
from supertrash.scenes import routes
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.layout import DRAW
from supertrash.storage import saver
from supertrash.storage.store import Store
from supertrash.words import menus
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
        assert driver.shows(routes.Title)


def test_a_notice_shows_for_as_long_as_the_game_is_not_being_saved(driver, home, monkeypatch):
    monkeypatch.setattr(saver, "RETRY_SECONDS", 0)
    table = Sitting.at(driver, stacked("R1", CHAIN))
    edge = pygame.Rect(620, 712, 40, 8)
    clear = driver.picture(edge)
    with closing(sqlite3.connect(database_in(home), isolation_level=None)) as other_copy:
        other_copy.execute("BEGIN IMMEDIATE")
        table.play("draw, place 1")
        assert driver.app.renderer.banner == menus.NOT_SAVED
        assert driver.picture(edge) != clear
    wait_until(lambda: driver.step(0.001) or driver.app.store.saved)
    driver.step(0.001)
    assert driver.picture(edge) == clear
    with closing(Store(home)) as store:
        assert store.unfinished()[0].events == table.game.events


@pytest.fixture
def other_copy(driver, home):
    """It holds the database's lock while a move is made."""
    table = Sitting.at(driver, stacked("R1", CHAIN))
    with closing(sqlite3.connect(database_in(home), isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        table.play("draw, place 1")
        yield connection


def close_the_window(driver):
    driver.post(pygame.WINDOWCLOSE)
    driver.post(pygame.QUIT)
    driver.step()


@pytest.mark.parametrize("locked_for", [0.3, 20])
def test_a_quit_waits_until_the_game_is_saved(driver, home, other_copy, locked_for):
    close_the_window(driver)
    driver.wait(locked_for)
    assert driver.services.running
    other_copy.execute("ROLLBACK")
    wait_until(lambda: driver.step(0.001) or not driver.services.running)
    with closing(Store(home)) as store:
        assert store.history()[0].moves == 2


@pytest.mark.usefixtures("other_copy")
@pytest.mark.parametrize("answer", ["stay", "quit"])
def test_a_quit_that_cannot_save_says_what_would_be_lost_and_asks(driver, answer):
    close_the_window(driver)
    assert driver.written() == [menus.SAVING]
    driver.wait(6)
    close_the_window(driver)  # Asking again is no answer.
    assert driver.written() == [menus.ASK_TO_LOSE, "Moves in 1 game"]
    assert driver.scene.focused.id == "stay"
    driver.click(answer)
    assert driver.services.running is (answer == "stay")
    assert driver.shows(routes.PlayGame)


@pytest.mark.usefixtures("other_copy")
@pytest.mark.parametrize("scanning", [False, True])
def test_presses_while_it_tries_to_save_answer_nothing(driver, scanning):
    driver.services.change_settings(scanning=scanning, scan_seconds=1)
    close_the_window(driver)
    for key in pygame.K_TAB, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_SPACE:
        driver.press(key)
    driver.click_at((700, 500))
    assert driver.written() == [menus.SAVING]


def test_a_family_that_stayed_is_not_shut_out_when_the_save_goes_through(driver, other_copy):
    close_the_window(driver)
    driver.wait(1)
    driver.press(pygame.K_ESCAPE)
    other_copy.execute("ROLLBACK")
    wait_until(lambda: driver.step(0.001) or driver.app.store.saved)
    driver.step()
    assert driver.services.running


def test_bedtime_in_another_window_is_kept_in_this_one(driver, home):
    for bedtime, screen in (Bedtime.ASLEEP, routes.Goodnight), (Bedtime.AWAKE, routes.Title):
        with closing(Store(home)) as other:
            other.save_settings(replace(other.settings, bedtime=bedtime))
        driver.post(pygame.WINDOWFOCUSGAINED)
        driver.step()
        assert type(driver.scene) is screen.scene_class()


def test_a_damaged_database_is_mentioned_and_play_goes_on(home):
    with closing(Driver(home)) as driver:
        driver.click("mute")
    database_in(home).write_bytes(b"not a database" * 500)
    with closing(Driver(home)) as driver:
        assert driver.shows(routes.Dialog)
        assert "damaged" in driver.written()[0]
        driver.click(menus.OK)
        driver.click("seating")
        driver.click("play")
        assert driver.shows(routes.PlayGame)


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
    assert driver.shows(routes.Oops)
    log = home / "crash.log"
    assert "RuntimeError: a wheel fell off" in log.read_text()
    assert driver.written() == [menus.CRASHED, menus.CRASH_LOG.format(path=log)]
    driver.click(menus.HOME)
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


def test_a_screen_at_rest_is_seldom_stepped_but_takes_a_press_at_once(driver, monkeypatch):
    polls, steps, step = [], {}, driver.app.step

    def get(**_):
        polls.append(None)
        return [pygame.Event(pygame.QUIT)] * (len(polls) == 1000)

    def note(events, dt):
        steps[len(polls)] = dt
        return step(events, dt)

    monkeypatch.setattr(pygame, "Clock", lambda: SimpleNamespace(tick=lambda rate=15: 1000 / rate))
    monkeypatch.setattr(pygame.event, "get", get)
    monkeypatch.setattr(driver.app, "step", note)
    with driver.undrawn():
        driver.app.run()
    assert 10 <= sum(poll > 850 for poll in steps) <= 21  # In the last ten seconds.
    assert (len(polls), steps[1000]) == (1000, pytest.approx(1 / 15))
