"""The turn passing between people, cheering, and how much the voice says."""

from collections import Counter

import pygame
import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.stacking import stacked_game
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.model.settings import Speed
from supertrash.play.judgement import judge
from supertrash.scenes.table.board import Chair
from supertrash.scenes.table.layout import BIN, DRAW, slot
from supertrash.words import table as words
from tests.game.playing import TEN, play
from tests.scenes.table.sitting import Sitting, saved, stacked

CHILD = Seat(Animal.RACCOON, name="Lily", help=Help.AT_ONCE)
GROWN_UP = Seat(Animal.POSSUM, name="Dad", help=Help.NEVER)
BOT = Seat(Animal.SEAGULL, Level.EASY)


def end_of_turn(driver, *seats, device="mouse"):
    """The first seat has just thrown its card away."""
    game = play(stacked_game("standard", [TEN] * len(seats), draw="trash " * 5), "draw")
    driver.services.open_game(saved(driver.app.store, game, Seating(seats)))
    table = Sitting(driver)
    table.settle()
    press(table, device, BIN)
    return table


def press(table, device, spot=DRAW):
    if device == "mouse":
        table.tap(spot)
    else:
        table.driver.press(pygame.K_SPACE, pause=0)


@pytest.mark.parametrize("device", ["mouse", "keys"])
@pytest.mark.parametrize("gap", [0.15, 1.0])
@pytest.mark.parametrize(
    ("seats", "moves"),
    [
        ((CHILD, GROWN_UP), 2),
        ((CHILD, BOT, GROWN_UP), 4),
        ((CHILD.joined_by(GROWN_UP), BOT), 4),
        ((CHILD, replace(CHILD, animal=Animal.GOAT, name="Zoë")), 2),
    ],
)
def test_no_burst_of_a_childs_presses_plays_the_next_persons_cards(
    driver, seats, moves, gap, device
):
    table = end_of_turn(driver, *seats, device=device)
    for _ in range(round(9 / gap)):
        driver.wait(gap)
        press(table, device)
    assert table.moves_made == moves
    assert table.prompt == words.TURN_IS_OVER.format(name="Lily")
    driver.wait(2)
    press(table, device)
    assert table.moves_made == moves + 1


@pytest.mark.parametrize(("device", "pause"), [("keys", 0.15), ("mouse", 1.2)])
def test_a_press_on_another_device_or_after_a_pause_is_the_next_persons(driver, device, pause):
    table = end_of_turn(driver, CHILD, GROWN_UP)
    for _ in range(12):
        driver.wait(0.15)
        table.tap(DRAW)
    driver.wait(pause)
    press(table, device)
    assert table.moves_made == 3


def test_bots_that_play_unseen_do_not_end_the_guard(driver):
    driver.services.change_settings(bot_speed=Speed.INSTANT)
    table = end_of_turn(driver, CHILD, BOT, GROWN_UP)
    driver.wait_until(lambda: table.scene.board.view.to_move == 2, dt=0.1)
    table.tap(DRAW)
    assert table.moves_made == 4


def test_the_piles_look_different_while_they_are_guarded(driver):
    table = end_of_turn(driver, CHILD, GROWN_UP)
    driver.wait_until(lambda: not table.scene.board.busy, dt=0.1)
    draw = table.scene.board.layout.draw
    pile = draw.scale_by(0.2).move_to(midbottom=draw.midtop)  # Where its hourglass stands.
    guarded = driver.picture(pile)
    table.settle()
    assert driver.picture(pile) != guarded


@pytest.mark.parametrize("device", ["mouse", "keys"])
@pytest.mark.parametrize("first", [Seat(Animal.RACCOON), replace(CHILD, name=""), GROWN_UP])
def test_after_a_guest_or_a_grown_up_the_very_next_press_is_a_move(driver, first, device):
    table = end_of_turn(driver, first, replace(CHILD, animal=Animal.GOAT))
    press(table, device)
    assert table.moves_made == 3


def test_a_child_alone_with_bots_is_never_held_back(driver):
    table = end_of_turn(driver, CHILD, BOT)
    while table.moves_made < 4:
        driver.wait(0.5)
        table.tap(slot(0, 1))
    table.tap(DRAW)
    assert table.moves_made == 5


def test_undo_ends_the_guard(driver):
    table = end_of_turn(driver, CHILD, GROWN_UP)
    driver.click("undo", pause=0)
    assert (table.moves_made, table.scene.is_guarded) == (1, False)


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
