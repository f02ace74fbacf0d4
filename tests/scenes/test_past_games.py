"""The family book's list of games: when each was, who won it, and which one a button means."""

import pytest

from supertrash.model.seats import Animal
from supertrash.scenes import routes
from tests.devices import pass_the_check
from tests.scenes.finished import saved_game, seating
from tests.storage.playing import play
from tests.storage.test_credit import begin_won_by, by_bot


def test_a_game_has_the_date_and_time_at_which_it_began(driver):
    log = saved_game(driver.app.store, seating())
    driver.open(routes.FamilyBook())
    assert "Sep 28, 2025, 20:48" in str(driver.control(("game", log.id)).label)


def test_delete_takes_the_chosen_game_and_no_other(driver):
    store = driver.app.store
    oldest, chosen, newest = (saved_game(store, seating(), moves=3).id for _ in range(3))
    driver.open(routes.FamilyBook())
    driver.click(("game", chosen))
    driver.click("delete")
    pass_the_check(driver)
    assert [game.id for game in store.history()] == [newest, oldest]


@pytest.mark.parametrize(("winner", "outcome"), [(0, "A bot won"), (1, "Bo won")])
def test_a_stand_in_takes_away_only_its_own_seats_win(driver, winner, outcome):
    store = driver.app.store
    ann, bo = (store.add_player(name, Animal.GOAT).seat for name in ("Ann", "Bo"))
    game, log = begin_won_by(store, (ann, bo), (winner,))
    log.reseat((by_bot(ann), bo))
    play(game, log)
    driver.open(routes.FamilyBook())
    assert str(driver.control(("game", log.id)).detail).startswith(outcome)
