"""Changing a game that is under way."""

import pytest

from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Help, Level
from supertrash.model.tables import Table, at_table
from supertrash.play.match import first_game
from supertrash.scenes.widgets.rules_strip import RulePicture
from tests.devices import Pad
from tests.scenes.tour import played

BOT = Seating().seats[1]


@pytest.fixture
def log(driver, family, clicks):
    """Zoë's Gentle game against a bot, paused."""
    seating = at_table(Seating((family[0].seat, BOT)), Table.GENTLE)
    log = played(first_game(driver.app.store, seating, seed=1), moves=4)
    driver.services.open_game(log)
    clicks("menu")
    return log


def test_it_shows_the_rules_in_force(driver, log):
    shown = [str(each.written) for each in driver.scene.widgets if isinstance(each, RulePicture)]
    assert (len(shown), shown[-1]) == (4, "Last chance")


def test_start_again_asks_first_and_keeps_the_old_game(driver, log, clicks):
    store, moves = driver.app.store, log.header.moves
    clicks("start-again")
    assert driver.scene.focused.id == "resume"
    clicks("resume")
    assert (str(driver.scene.name), store.count_games()) == ("Table", 1)
    clicks("menu", "start-again", "start-again")
    new, old = store.history()
    assert (new.moves, new.seating) == (0, log.seating)
    assert (old.moves, old.resumable) == (moves, True)


def test_a_latecomer_takes_over_a_bot_or_joins_a_team_and_is_credited(driver, log, family, clicks):
    zoe, sam, dad = family
    clicks(("seat", 1), "take-over", sam, ("seat", 0), "team-up", dad)
    assert [[each.name for each in seat.members] for seat in log.seating.seats] == [
        ["Zoë", "Dad"],
        ["Sam"],
    ]
    assert log.seating.seats[0].members[0] == zoe.seat
    assert log.seating.seats[1].coat is not zoe.coat
    clicks("resume")
    driver.step()
    assert len(driver.scene.people) == 3
    played(log)
    assert [score.played for score in driver.app.store.scoreboard()] == [1, 1, 1]


def test_a_new_player_who_joins_the_guest_leaves_them_their_album_and_their_game(driver, clicks):
    store = driver.app.store
    store.credit(None, Progress(lessons=frozenset({"basics"})))
    driver.services.start_game(Seating(stop="hammock"), seed=1)
    clicks("menu", ("seat", 0), "team-up", "new")
    driver.type("Mum")
    clicks("save")
    assert store.progress(None).lessons == {"basics"}
    (game,) = store.history()
    assert [each.name for each in game.seating.seats[0].members] == ["", "Mum"]


def test_a_seat_keeps_its_player_while_a_bot_stands_in(driver, log, family, clicks):
    clicks(("seat", 0), "help", Help.NEVER, "ok", Level.MEDIUM)
    assert (log.seating.seats[0].level, log.seating.seats[0].player) == (Level.MEDIUM, family[0].id)
    clicks("person")
    assert log.seating.seats[0] == driver.app.store.players()[0].seat
    assert log.seating.seats[0].help is Help.NEVER


def test_controllers_are_claimed_from_here_once_one_is_plugged_in(driver, log, clicks):
    assert not driver.control("controllers")
    driver.services.input.controllers.open()
    pad = Pad(driver)
    try:
        driver.step()
        clicks("controllers")
        assert driver.control("Zoë")
    finally:
        pad.unplug()
