"""The Undo button."""

import pytest

from supertrash.game import Game
from supertrash.model.seating import UndoRule
from supertrash.scenes.table.layout import BIN, DRAW, fanned, slot
from supertrash.words import table as words
from tests.game.playing import run_down
from tests.scenes.table.sitting import assert_shows, stacked


def undo(table):
    table.driver.click(words.UNDO, pause=0)
    assert_shows(table.scene, table.game)
    table.settle()


def test_fair_undo_takes_back_a_discard_but_not_a_draw(sit):
    table = sit(stacked("R4"))
    table.play("draw, discard")
    undo(table)
    assert table.game.state.hand == "R4"
    undo(table)
    assert (table.moves_made, table.prompt) == (1, words.CARD_WAS_SEEN)
    table.play("place 4")
    assert not table.driver.app.store.history()[0].free_undo


def test_free_undo_goes_back_across_the_bots_turns_which_then_come_again(sit, driver):
    table = sit(Game.new("standard", seats=3, seed=8), "human easy medium")
    table.play("draw, discard")
    table.wait_for_person()
    first_time = table.game
    undo(table)
    assert table.moves_made == 1
    undo(table)
    assert table.moves_made == 0
    table.play("draw, discard")
    table.wait_for_person()
    assert table.game == first_time
    assert driver.app.store.history()[0].free_undo


def test_with_undo_off_there_is_no_button(sit, driver):
    sit(stacked("R4", moves="draw, discard"), undo=UndoRule.OFF)
    assert not driver.control(words.UNDO)


@pytest.mark.parametrize("move", ["place 2", "landfill 1 1", "recycle 1 1 1", "incinerate"])
def test_undo_works_in_the_middle_of_an_animation(sit, driver, move):
    card = {"place": "compost", "incinerate": "incinerator"}.get(move.split()[0], move.split()[0])
    game = stacked(card, moves="draw")
    table = sit(game, "human easy")
    table.begin(move)
    driver.step(0.2)
    assert table.scene.board.busy
    undo(table)
    driver.wait(10, dt=1)
    assert table.game == game
    assert_shows(table.scene, game)
    assert (table.scene.board.smoke.value, list(table.scene.board.props())) == (0, [])


def test_undo_while_a_bot_thinks_drops_its_answer(sit, driver):
    game = stacked("trash compost", mode="advanced", moves="draw")
    table = sit(game, "human hard")
    table.tap(BIN)
    driver.wait_until(lambda: table.moves_made == 3 and not table.scene.board.busy, dt=0.1)
    undo(table)
    driver.wait(10, dt=0.1)
    assert table.game == game


def test_undo_stops_a_skip(sit, driver):
    table = sit(stacked("trash", moves="draw"), "human hard")
    table.tap(BIN)
    while not driver.control(words.SKIP):
        driver.step(0.1)
    driver.click(words.SKIP, pause=0)
    undo(table)
    assert table.moves_made == 1
    assert words.SKIPPING not in table.driver.written()


def test_undo_forgets_the_first_of_two_clicks(sit):
    table = sit(stacked("dumpster", discard="G6"), "human easy")
    table.click(DRAW, fanned(1))
    undo(table)
    table.click(DRAW, slot(0, 6))
    assert table.moves_made == 1


def test_the_cards_are_the_same_after_undoing_a_reshuffle(sit):
    game = run_down(stacked(""))
    table = sit(game, undo=UndoRule.FREE)
    table.play("draw")
    first_time = table.game
    undo(table)
    assert table.game == game
    table.play("draw")
    assert table.game.state == first_time.state
