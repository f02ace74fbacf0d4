"""Handing over between people, cheering, and how much the voice says."""

from collections import Counter

import pygame
import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.moves import Discard
from supertrash.model.seats import Animal, Help, Seat
from supertrash.model.settings import Speed
from supertrash.play.judgement import judge
from supertrash.scenes.table.hot_seat import Chair
from supertrash.scenes.table.phase import Phase
from supertrash.scenes.table.places import BIN, DRAW, slot
from supertrash.words import table as words
from tests.scenes.table.sitting import Sitting, saved, seating, stacked


def end_of_turn(sit, kinds=None, **choices):
    table = sit(stacked("trash trash trash", moves="draw"), kinds, **choices)
    table.tap(BIN)
    table.settle(take_over=False)
    return table


@pytest.mark.parametrize("spot", [DRAW, BIN, slot(1, 1)])
def test_a_stray_click_cannot_play_the_next_persons_turn(sit, spot):
    table = end_of_turn(sit)
    table.tap(spot)
    assert (table.moves_made, table.prompt) == (2, words.PRESS_YOUR_ANIMAL)


@pytest.mark.parametrize("press", ["ready", Chair(1, 0), pygame.K_SPACE])
def test_one_press_takes_over(sit, driver, press):
    table = end_of_turn(sit)
    assert table.prompt == "Possum's turn! Press your animal to start."
    (driver.press if press == pygame.K_SPACE else driver.click)(press)
    assert table.moves_made == 2
    table.tap(DRAW)
    assert table.moves_made == 3


def test_someone_playing_alone_with_bots_is_never_asked(sit):
    table = end_of_turn(sit, "human easy")
    table.driver.wait_until(lambda: table.moves_made == 4)
    table.settle(take_over=False)
    assert table.scene.phase is Phase.CHOOSING


def test_the_members_of_a_team_hand_over_to_one_another(sit, driver):
    table = seating("human easy")
    team = table.seats[0].joined_by(Seat(Animal.GOAT))
    game = stacked("trash trash trash", moves="draw")
    driver.services.open_game(
        saved(driver.app.store, game, replace(table, seats=(team, table.seats[1])))
    )
    sitting = Sitting(driver)
    sitting.settle()
    raccoon, goat = driver.scene.people
    assert driver.scene.mover == raccoon.id != goat.id
    sitting.tap(BIN)
    driver.wait_until(lambda: driver.scene.phase is Phase.HANDING_OVER)
    assert (driver.scene.mover, sitting.prompt) == (
        goat.id,
        "Goat's turn! Press your animal to start.",
    )


def test_a_waiting_player_cheers_by_pressing_their_animal(driver):
    driver.services.change_settings(reduced_motion=True)
    table = Sitting.at(driver, stacked("R1"))
    area = driver.control(Chair(1, 0)).rect
    before = driver.picture(area)
    driver.click(Chair(1, 0))
    assert driver.audio.sounds[-1] == "possum-cheer"
    assert driver.picture(area) != before
    assert table.moves_made == 0


def play_well(table):
    table.wait_for_person()
    while table.is_open:
        table.begin(judge(table.game.view()).move)
        table.wait_for_person()


@pytest.mark.parametrize("kinds", ["human medium", "human human medium"])
def test_the_voice_repeats_no_line_often_and_says_less_in_a_second_game(sit, driver, kinds):
    said = []
    for seed in 1, 2:
        driver.audio.lines.clear()
        play_well(sit(Game.new(seats=len(kinds.split()), seed=seed), kinds))
        said.append(Counter(driver.audio.lines))
    assert max(said[0].values()) <= 4
    assert not {words.DRAW.id, words.FIND_SPOT.id} & {line.message.id for line in said[1]}


def test_someone_who_misses_is_told_again(sit, driver):
    table = sit(stacked("R1", "G2 B3 Y4 R5 G6 - - - - -"), seat={"help": Help.AFTER_A_WHILE})
    table.play("draw, place 1, place 2, place 3")
    assert driver.audio.lines[-1] == "2! Find its spot."
    table.click(slot(0, 9))
    table.play("place 4")
    assert "5! Find its spot." in driver.audio.lines


def test_bots_that_play_unseen_still_leave_the_next_person_to_take_over(sit, driver):
    driver.services.change_settings(bot_speed=Speed.INSTANT)
    game = Game.new("learner", 3, seed=1)
    game.play("draw")
    table = sit(game, "human easy human")
    table.scene.make(Discard())
    driver.wait_until(lambda: table.scene.board.view.to_move == 2)
    table.settle(take_over=False)
    assert table.scene.phase is Phase.HANDING_OVER
