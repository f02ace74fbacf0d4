"""Whole games, from the deal to the results, by mouse."""

import itertools

import pytest
from msgspec.structs import replace

from supertrash.game import Game, deal
from supertrash.game.events import moves_in
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.model.settings import Speed
from supertrash.scenes import routes
from supertrash.scenes.table.layout import BIN, DRAW, SHOUT, fanned, slot
from supertrash.words import menus, results
from supertrash.words import table as words
from tests.game.playing import MODES
from tests.scenes.table.aim import ACTIONS, keen_move
from tests.scenes.table.sitting import Sitting, assert_shows, saved, seating, stacked


def play_out(table):
    """Makes every person's moves by mouse. Returns the game, once at its results."""
    table.wait_for_person()
    while table.is_open:
        table.check()
        table.make(keen_move(table.game), backwards=table.moves_made % 2)
        table.wait_for_person()
    assert table.driver.shows(routes.Results)
    assert table.game.state.winner is not None
    assert_shows(table.scene, table.game)
    return table.game


@pytest.mark.parametrize("mode", MODES)
def test_a_person_plays_a_bot_to_the_results(sit, driver, mode):
    game = play_out(sit(Game.new(mode, seed=3), "human easy"))
    (saved,) = driver.app.store.history()
    assert (saved.winner, saved.moves) == (game.state.winner, len(moves_in(game.events)))


def test_five_people_use_every_action_card(sit):
    game = play_out(sit(Game.new("standard", seats=5, seed=1)))
    assert {str(move).split()[0] for move in moves_in(game.events)} >= ACTIONS


def test_people_and_bots_share_a_table(sit):
    play_out(sit(Game.new("standard", seats=4, first=1, seed=5), "human medium human easy"))


@pytest.mark.parametrize("speed", [Speed.FAST, Speed.INSTANT])
def test_bots_finish_a_game_by_themselves(sit, driver, speed):
    driver.services.change_settings(bot_speed=speed)
    table = sit(Game.new("standard", seats=3, seed=1), "easy medium easy")
    while table.is_open:
        driver.step(1.5)
        table.check()
        assert table.scene.opened.elapsed < 5000
    assert driver.shows(routes.Results)


def test_a_person_wins_only_by_pressing_the_button(sit, driver):
    table = sit(stacked("R1", mine="trash", moves="draw, place 1"))
    driver.wait(60, dt=2)
    assert table.game.state.winner is None
    table.tap(SHOUT)
    assert table.game.state.winner == 0


def test_the_title_of_the_window_follows_the_picture(driver):
    table = Sitting.at(driver, stacked("trash"))
    table.tap(DRAW)
    assert driver.app.window.title == "SUPER TRASH! - Table - 0 moves made - Rocky to move"
    table.settle()
    table.play("discard")
    assert driver.app.window.title == "SUPER TRASH! - Table - 2 moves made - Peaches to move"


def test_skip_runs_ahead_to_the_next_person(sit, driver):
    table = sit(Game.new("standard", seats=5, first=1, seed=4), "human easy easy easy easy")
    driver.click(words.SKIP, pause=0)
    driver.wait_until(lambda: driver.control(words.HINT), seconds=0.3, dt=0.001)
    assert table.game.state.to_move == 0
    assert table.moves_made >= 6
    assert not driver.control(words.SKIP)
    assert_shows(table.scene, table.game)


def test_skip_with_only_bots_stops_for_the_shout(sit, driver):
    table = sit(Game.new("learner", seed=4), "easy easy")
    driver.click(words.SKIP, pause=0)
    driver.wait_until(lambda: words.SKIPPING not in driver.written(), seconds=5, dt=0.001)
    assert [str(move) for move in table.game.legal_moves()] == ["call"]
    driver.wait_until(lambda: not table.is_open)


def hand_over(driver, level):
    """Changes the first seat while the menu is open, as its card does."""
    log = driver.scene.source.log
    first, *others = log.seating.seats
    driver.click(words.MENU)
    log.reseat((replace(first, level=level), *others))
    driver.click(words.RESUME)


def test_a_seat_is_handed_to_a_bot_in_mid_turn_and_back(sit, driver):
    table = sit(stacked("R3", mine="- - trash - - - - - - -", moves="draw"))
    hand_over(driver, Level.MEDIUM)
    table.wait_for_person()
    assert (table.moves_made, table.game.state.to_move) == (3, 1)
    hand_over(driver, None)
    table.play("draw, discard")
    driver.wait(30, dt=2)
    assert (table.moves_made, table.game.state.to_move) == (5, 0)
    table.play("draw")


def test_a_member_leaves_a_team_on_their_own_turn_and_the_other_plays_on(driver):
    lily = Seat(Animal.GOAT, name="Lily", help=Help.AT_ONCE)
    dad, bot = seating("human easy").seats
    log = saved(driver.app.store, stacked("trash"), Seating((lily.joined_by(dad), bot)))
    driver.services.open_game(log)
    table = Sitting(driver)
    table.play("draw")
    driver.click(words.MENU)
    log.reseat((dad, bot))
    driver.click(words.RESUME)
    table.tap(BIN)
    assert table.moves_made == 2


def test_nobody_moves_while_the_game_is_paused(sit, driver):
    table = sit(Game.new("standard", seed=1), "easy easy")
    driver.click(words.MENU)
    made = table.moves_made
    driver.wait(20, dt=1)
    assert table.moves_made == made
    driver.click(words.RESUME, pause=5)
    assert table.moves_made > made


def test_a_rematch_passes_the_first_turn_on(sit, driver):
    play_out(sit(stacked("R1", mine="trash")))
    driver.click("again")
    assert driver.shows(routes.PlayGame)
    table = Sitting(driver)
    assert (table.moves_made, table.game.state.to_move) == (0, 1)


def test_a_countdown_match_is_played_to_its_champion(sit, driver, monkeypatch):
    monkeypatch.setattr(deal, "new_seed", itertools.count().__next__)
    driver.services.change_settings(people_speed=Speed.INSTANT, bot_speed=Speed.INSTANT)
    table = sit(Game.new("learner", seed=1), "human medium", wins=2, countdown=True)
    wins = [0, 0]
    while True:
        assert [len(cards) for cards in table.game.view().tableaux] == [10 - won for won in wins]
        wins[play_out(table).state.winner] += 1
        if 2 in wins:
            break
        assert driver.control("again").label == results.NEXT_ROUND
        driver.click("again", pause=0)
        table = Sitting(driver)
    assert "champion" in str(driver.scene.caption)
    assert len(driver.app.store.history()) == sum(wins)


def reopened(table):
    """Leaves for the title, and comes back by Continue."""
    for key in words.MENU, menus.HOME, "continue":
        table.driver.click(key)
    again = Sitting(table.driver)
    assert again.game == table.game
    assert_shows(again.scene, table.game)
    return again


def test_continue_resumes_in_the_middle_of_a_chain(sit):
    table = sit(stacked("R1", mine="G2 B3 trash - - - - - - -"))
    table.play("draw, place 1, place 2")
    reopened(table).play("place 3, discard")
    assert table.driver.audio.sounds.count("chain-3") == 1


def test_continue_resumes_in_the_middle_of_a_dumpster(sit):
    table = sit(stacked("dumpster", discard="G6"))
    table.play("draw")
    table.click(fanned(1))
    again = reopened(table)
    again.click(slot(0, 6), fanned(1))
    assert again.game.view().tableaux[0][5] == "G6"
