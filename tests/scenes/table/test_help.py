"""Glows, the pointing hand, hints, Quick play and speeds."""

import pygame
import pytest

from supertrash.game import Game
from supertrash.game.events import moves_in
from supertrash.game.stacking import stacked_game
from supertrash.model.seats import Help
from supertrash.model.settings import Speed
from supertrash.play.judgement import judge
from supertrash.scenes.table.layout import BIN, DRAW
from supertrash.words import table as words
from supertrash.words.setup import LUCKY_LINE
from tests.game.playing import TEN
from tests.scenes.table.sitting import Sitting, stacked

CHAIN = "G2 B3 trash - - - - - - -"


def spots_that_change(driver, seconds):
    """Which of seat 0's spots 6 to 10 have a different lower edge after `seconds`."""

    def cards():
        rects = (driver.scene.board.layout.slot(0, number) for number in range(6, 11))
        return [driver.surface.get_at(rect.move(0, -2).midbottom) for rect in rects]

    before = cards()
    driver.wait(seconds)
    return [number for number, card in enumerate(cards(), 6) if card != before[number - 6]]


@pytest.mark.parametrize(
    ("help_", "soon", "later"),
    [(Help.AT_ONCE, [9], []), (Help.AFTER_A_WHILE, [], [9]), (Help.NEVER, [], [])],
)
def test_the_helpful_spot_glows_as_the_seats_help_says(driver, help_, soon, later):
    Sitting.at(driver, stacked("R9"), seat={"help": help_}).tap(DRAW)
    assert spots_that_change(driver, 2.5) == soon
    assert spots_that_change(driver, 4) == later


@pytest.mark.parametrize(
    ("help_", "shown"), [(Help.AT_ONCE, True), (Help.AFTER_A_WHILE, True), (Help.NEVER, False)]
)
def test_someone_who_stalls_is_shown_and_told_once_what_to_do(driver, help_, shown):
    Sitting.at(driver, stacked("R9", moves="draw"), seat={"help": help_})
    driver.wait(6, dt=1)
    driver.audio.lines.clear()
    before = driver.picture(driver.scene.board.layout.slot(0, 9))
    driver.wait(8)
    assert (driver.picture(driver.scene.board.layout.slot(0, 9)) != before) == shown
    driver.wait(60, dt=2)
    assert driver.audio.lines == ["9! Find its spot."] * shown


def test_the_hand_taps_at_every_wake_without_keeping_the_loop_awake(driver):
    Sitting.at(driver, stacked("R9", moves="draw"), seat={"help": Help.AT_ONCE})
    scene, pictures = driver.scene, []
    driver.wait_until(lambda: scene.guide.hand, dt=0.25)
    for _ in range(4):
        driver.step(1 / 15)
        pictures.append(driver.picture(scene.board.layout.slot(0, 9)))
        assert not scene.timeline.is_moving
    assert len(set(pictures)) == 4


@pytest.mark.parametrize("card", ["R7", "trash", "compost", "recycle", "dumpster", "landfill"])
def test_a_hint_gives_a_reason_and_points_out_the_judged_move(sit, driver, card):
    opening = "draw, discard; draw, place 1, place 2, place 3, discard; draw"
    game = stacked(f"B8 R1 {card}", theirs=CHAIN, moves=opening)
    table = sit(game, seat={"help": Help.NEVER})
    usual, made = table.prompt, table.moves_made
    driver.click(words.HINT, pause=0)
    driver.wait_until(lambda: table.prompt != usual, seconds=5, dt=0.002)
    assert table.prompt == driver.audio.lines[-1]
    assert table.moves_made == made
    for _ in range(2):
        if table.moves_made == made:
            assert table.scene.guide.hand is not None
            table.click(table.scene.input.choice.pointed)
    assert moves_in(table.game.events)[-1] == judge(game.view()).move


def test_quick_play_leaves_only_draws_and_real_choices(sit):
    table = sit(stacked("R1 compost", CHAIN), seat={"quick": True})
    table.tap(DRAW)
    table.wait_for_person()
    made = [str(move) for move in moves_in(table.game.events)]
    assert made == ["draw", "place 1", "place 2", "place 3", "discard"]
    table.tap(DRAW)
    table.driver.wait(30, dt=1)
    assert table.game.state.hand == "compost"


def test_a_click_during_quick_play_makes_no_second_move(sit, driver):
    table = sit(stacked("R1", CHAIN), seat={"quick": True})
    table.tap(DRAW)
    table.tap(BIN)
    table.wait_for_person()
    assert table.game.view().tableaux[0][:3] == ("R1", "G2", "B3")


def test_each_speed_for_people_is_quicker_than_the_last(sit, driver):
    times = []
    for speed in Speed:
        driver.services.change_settings(people_speed=speed, bot_speed=Speed.SLOW)
        table = sit(stacked("R1"))
        table.tap(DRAW)
        times.append(driver.wait_until(lambda: not driver.scene.board.busy, dt=0.02))
    assert times == sorted(set(times), reverse=True)
    assert times[-1] == 0


def test_each_speed_for_bots_is_quicker_than_the_last(sit, driver):
    times = []
    for speed in Speed:
        driver.services.change_settings(people_speed=Speed.INSTANT, bot_speed=speed)
        sit(stacked("trash R1", theirs=CHAIN, moves="draw"), "human easy").tap(BIN)
        times.append(driver.wait_until(lambda: driver.control(words.HINT), dt=0.05))
    assert times == sorted(set(times), reverse=True)


def test_a_bots_card_rests_long_enough_to_be_read(sit, driver):
    table = sit(Game.new("standard", seed=2), "easy easy")
    board = table.scene.board
    for _ in range(6):
        driver.wait_until(lambda: board.busy, dt=0.05)
        driver.wait_until(lambda: board.view.hand and not board.busy, dt=0.05)
        assert driver.wait_until(lambda: board.busy, dt=0.05) >= 0.5


@pytest.mark.parametrize("label", ["Lucky draws", "Rocky: 1 lucky draw"])
def test_the_clovers_explain_themselves(sit, driver, label):
    sit(stacked_game("standard", [TEN, TEN], lucky=[1, 0]))
    driver.move_to(driver.centre_of(label))
    driver.wait(1.5)
    driver.click(label)
    assert driver.audio.lines[-2:] == [LUCKY_LINE] * 2


def test_mashing_during_a_bots_turn_does_not_restart_the_line(sit, driver):
    driver.services.change_settings(bot_speed=Speed.SLOW)
    table = sit(stacked("trash R1", moves="draw"), "human easy")
    table.click(BIN)
    for _ in range(5):
        driver.press(pygame.K_SPACE, pause=0.45)
    assert driver.audio.lines.count(words.WAIT) == 1
