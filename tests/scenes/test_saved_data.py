"""What a player sees while the saved games are slow, being repaired, or unreadable."""

import sqlite3
import threading
from contextlib import closing

import pytest

from supertrash.model.settings import Settings
from supertrash.scenes import routes
from supertrash.storage import saver
from supertrash.storage.database import Database
from supertrash.storage.store import Store
from supertrash.words import language, menus
from supertrash.words import storage as words
from tests.driver import Driver
from tests.storage.hardships import paused_recovery
from tests.storage.playing import begin, catch_up, play
from tests.waiting import PATIENCE, wait_until


@pytest.fixture
def database(home):
    with closing(Store(home)) as store:
        store.save_settings(Settings(large_text=True, language="es"))
        play(*begin(store), moves=1)
    return home / "saves.db"


def test_a_long_recovery_shows_its_progress_and_then_the_games(home, database, monkeypatch):
    database.write_bytes(bytes(100) + database.read_bytes()[100:])
    with paused_recovery(monkeypatch) as go_on, closing(Driver(home)) as driver:
        assert driver.shows(routes.Repairing)
        wait_until(lambda: driver.step() or driver.scene.steps_done == 40)
        go_on.set()
        wait_until(lambda: driver.step() or not driver.shows(routes.Repairing))
        assert driver.written()[0] == words.RECOVERED.format(name="saves-damaged-1.db")
        driver.click(menus.OK)
        assert driver.control("continue")
        assert driver.scene.viewport.look.large_text
        assert language() == "es"


def test_games_that_cannot_be_read_are_not_called_no_games(home, database):
    with closing(sqlite3.connect(database)) as newer_release:
        newer_release.execute("PRAGMA user_version = 99")
    with closing(Driver(home)) as driver:
        driver.click(menus.OK)
        driver.open(routes.FamilyBook())
        assert words.UNREADABLE in driver.written()
        assert driver.audio.lines[-1] == words.UNREADABLE


def test_a_launch_that_cannot_read_the_games_says_so(home):
    (home / "saves.db").mkdir(parents=True)
    with closing(Driver(home)) as driver:
        assert driver.written()[0] == words.UNREADABLE


def test_nothing_is_drawn_while_a_move_is_on_its_way_to_the_disk(driver, monkeypatch):
    game, log = begin(driver.app.store)
    answering, write = threading.Event(), Database.write
    monkeypatch.setattr(saver, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(Database, "write", lambda *call: answering.wait(PATIENCE) and write(*call))
    play(game, log, moves=1)
    driver.scene.redraw()
    drew_early = driver.app.step([], 0)
    answering.set()
    catch_up(driver.app.store)
    assert (drew_early, driver.app.step([], 0)) == (False, True)
