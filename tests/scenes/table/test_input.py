"""Wrong clicks, quick clicks and double clicks."""

import pygame
import pytest

from supertrash.game import Game
from supertrash.model.seats import Help
from supertrash.scenes.table.board import Chair
from supertrash.scenes.table.layout import ASIDE, BIN, DRAW, HAND, SHOUT, TableSpot, fanned, slot
from supertrash.words import help, names, refusals
from supertrash.words import table as words
from tests.game.playing import random_moves
from tests.scenes.table.sitting import Sitting, stacked

CHAIN = "G2 B3 R1 trash - - - - - -"
HAS_A_FOUR = "draw, place 4, discard; draw, discard"


@pytest.mark.parametrize(
    ("draw", "moves", "spot", "reason"),
    [
        ("R4", "", slot(0, 4), refusals.DRAW_FIRST),
        ("R4", "", slot(1, 4), words.NOT_YOUR_CARDS),
        ("R4", "", BIN, refusals.NUMBERS_ONLY),
        ("R4", "draw", DRAW, refusals.HOLDING),
        ("R4", "draw", slot(0, 5), "That card goes in spot 4."),
        ("R4", "draw", slot(1, 4), words.NOT_YOUR_CARDS),
        ("R4 G4", HAS_A_FOUR, BIN, "You already have your 4."),
        ("R4 G4 B4", HAS_A_FOUR + "; draw", slot(0, 4), "You already have your 4."),
        ("R4", "draw, discard; take", BIN, refusals.MUST_PLACE),
        ("trash", "draw", slot(0, 1), refusals.NOT_PLACEABLE),
        ("landfill", "draw", slot(0, 1), refusals.NOT_YOURSELF),
        ("dumpster", "draw", fanned(1), refusals.NUMBERS_ONLY),
        ("compost R4 compost", HAS_A_FOUR + "; draw", slot(0, 4), refusals.COMPOST_ON_COMPOST),
    ],
)
def test_a_wrong_click_is_told_why_and_changes_nothing(sit, driver, draw, moves, spot, reason):
    game = stacked(draw, CHAIN, moves=moves)
    table = sit(game)
    usual = table.prompt
    table.tap(spot)
    assert table.prompt == driver.audio.lines[-1] == reason
    assert driver.audio.sounds[-1] == "refuse"
    assert table.game == game
    driver.wait(5)
    assert table.prompt == usual


def test_the_incinerator_that_is_set_aside_explains_itself(sit):
    table = sit(stacked("incinerator", moves="draw, incinerate"))
    table.tap(ASIDE)
    assert table.prompt == names.CARD_POWERS["incinerator"]


def test_no_click_on_a_card_is_met_with_silence_or_a_lesson(sit, driver):
    game = Game.new("advanced", seats=3, seed=6, slots=[4, 3, 4])
    for count, _ in enumerate(random_moves(game, 1, cap=150)):
        if count % 10 or game.state.complete:
            continue
        table = sit(game)
        spots = [each.id for each in driver.scene.controls if isinstance(each.id, TableSpot)]
        for spot in set(spots) - driver.scene.input.choice.targets:
            driver.audio.lines.clear()
            driver.step(0.45)
            table.tap(spot)
            assert table.prompt in driver.audio.lines
            assert table.prompt != help.FOLLOW_THE_HAND
        assert table.game == game


def test_a_click_on_a_bots_turn_is_asked_to_wait(sit):
    table = sit(Game.new("standard", seats=3, first=1, seed=1), "human easy easy")
    table.tap(slot(0, 1))
    assert table.prompt == words.WAIT


def test_a_wrong_click_wiggles_the_card_which_then_lies_still(driver):
    table = Sitting.at(driver, stacked("R4", moves="draw"))
    area = table.scene.board.layout.slot(0, 7)
    still = driver.picture(area)
    table.tap(slot(0, 7))
    driver.step(0.08)
    assert driver.picture(area) != still
    driver.wait(1)
    assert driver.picture(area) == still


@pytest.mark.parametrize("mode", ["learner", "standard"])
def test_a_number_that_fits_bounces_off_the_bin_once(sit, mode):
    table = sit(stacked("R4 R5", mode=mode), seat={"help": Help.NEVER})
    for made in 1, 3:
        table.click(DRAW, BIN)
        assert (table.moves_made, table.prompt) == (made, words.IT_FITS)
        table.click(BIN)
        assert table.moves_made == made + 1


def test_nothing_bounces_in_advanced(sit):
    table = sit(stacked("R4", mode="advanced"))
    table.click(DRAW, BIN)
    assert table.moves_made == 2


def test_a_double_click_on_the_bin_does_not_get_past_the_bounce(sit):
    table = sit(stacked("R4", moves="draw"))
    table.tap(BIN)
    table.tap(BIN)
    assert table.moves_made == 1


def test_clicks_during_your_own_animation_count_and_show_in_the_next_frame(driver):
    table = Sitting.at(driver, stacked("R1", CHAIN))
    for made, spot in enumerate([DRAW, slot(0, 1), slot(0, 2), slot(0, 3), BIN], 1):
        before = driver.picture()
        table.tap(spot)
        assert table.moves_made == made
        assert table.scene.board.busy
        assert driver.picture() != before
    table.settle()
    table.check()


@pytest.mark.parametrize(("gap", "moves"), [(0.36, 2), (0.42, 3)])
def test_a_repeat_on_one_target_is_ignored_for_400_ms(sit, driver, gap, moves):
    table = sit(stacked("compost", mine="- G2 - - - - - - - -", moves="draw"))
    area = table.scene.board.layout.slot(0, 2).scale_by(0.8)
    driver.click_at(area.topleft, pause=gap)
    driver.click_at(area.bottomright, pause=0)
    assert table.moves_made == moves


@pytest.mark.parametrize(("gap", "moves"), [(0.36, 2), (0.42, 3)])
def test_a_repeated_key_is_ignored_for_400_ms(sit, driver, gap, moves):
    table = sit(stacked("compost", mine="- G2 - - - - - - - -", moves="draw"))
    driver.press(pygame.K_2, scancode=pygame.KSCAN_2, pause=gap)
    driver.press(pygame.K_2, scancode=pygame.KSCAN_2, pause=0)
    assert table.moves_made == moves


def test_a_held_key_does_not_repeat(driver):
    assert pygame.key.get_repeat() == (0, 0)


@pytest.mark.parametrize(("help", "bounces"), [(each, each is not Help.NEVER) for each in Help])
def test_a_draw_past_a_discard_that_is_needed_bounces_once_for_a_player_with_help(
    sit, help, bounces
):
    table = sit(stacked("R4", discard="G10"), seat={"help": help})
    if bounces:
        table.click(DRAW)
        assert (table.moves_made, table.prompt) == (0, words.TAKE)
    table.click(DRAW)
    assert table.game.state.hand == "R4"


def test_a_draw_past_a_discard_that_is_no_use_does_not_bounce(sit):
    table = sit(stacked("R4", mine="- - -", discard="G10"), seat={"help": Help.AT_ONCE})
    table.click(DRAW)
    assert table.moves_made == 1


def test_the_next_player_is_announced(sit, driver):
    table = sit(stacked("trash", moves="draw"))
    driver.audio.sounds.clear()
    table.play("discard")
    assert "turn" in driver.audio.sounds
    assert "Peaches's turn!" in driver.audio.lines
    assert table.prompt == "Peaches's turn! Draw a card."


def test_a_double_click_on_the_last_spot_does_not_shout(sit):
    table = sit(stacked("R1", mine="trash", moves="draw"))
    table.tap(slot(0, 1))
    table.tap(SHOUT)
    assert table.game.state.winner is None


def test_a_shaky_click_on_the_held_card_is_still_a_click(sit, driver):
    table = sit(stacked("incinerator", moves="draw"))
    x, y = table.point(HAND)
    driver.drag((x, y), (x + 9, y - 9))
    assert table.game.state.aside == 1


def test_every_card_lifts_alike_under_the_pointer(driver):
    table = Sitting.at(driver, stacked("R4", moves="draw"))
    rises = set()
    for spot in slot(0, 4), slot(0, 5), slot(1, 4):
        driver.move_to(table.point(spot))
        driver.wait(0.3, dt=0.15)
        drawn = table.scene.view.resting.sprites[spot].rect
        rises.add(table.point(spot)[1] - drawn.centery)
    assert len(rises) == 1
    assert rises.pop() > 0


def test_pointing_at_an_action_card_explains_it(sit, driver):
    table = sit(stacked("R1", discard="landfill"))
    driver.audio.lines.clear()
    driver.move_to(table.point(BIN))
    driver.wait(0.6, dt=0.1)
    assert not driver.audio.lines
    driver.wait(0.2, dt=0.1)
    assert driver.audio.lines == [names.CARD_POWERS["landfill"]]


def test_clicking_an_action_card_explains_it_too_for_a_touch_screen(sit):
    opening = "draw, place 4, discard"
    table = sit(stacked("compost", CHAIN, moves=opening))
    table.tap(slot(0, 4))
    assert table.prompt == names.CARD_POWERS["compost"]


@pytest.mark.parametrize(("kinds", "third"), [("human easy", "hint"), ("easy human", "skip")])
def test_the_table_has_only_its_few_buttons(sit, driver, kinds, third):
    sit(stacked("R1"), kinds)
    keys = {each.id for each in driver.scene.controls if not isinstance(each.id, TableSpot | Chair)}
    assert keys == {"menu", "undo", "mute", third}


def test_a_card_in_mid_drag_goes_back_when_the_window_loses_the_focus(sit, driver):
    table = sit(stacked("R1", moves="draw"))
    table.settle()
    driver.post(pygame.MOUSEBUTTONDOWN, pos=table.point(HAND), button=1)
    driver.move_to(table.point(slot(0, 1)))
    driver.step()
    assert driver.scene.input.nudges.dragged_to
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.move_to(table.point(slot(0, 1)))
    driver.step()
    assert driver.scene.input.nudges.dragged_to is None
    made = table.moves_made
    driver.post(pygame.MOUSEBUTTONUP, pos=table.point(slot(0, 1)), button=1)
    driver.wait(1)
    assert table.moves_made == made
