"""The numbers, scores and marks that are drawn on the table say what is so."""

import pytest

from supertrash.game import Game
from supertrash.game.cards import Mode
from supertrash.model.seats import Help
from tests.game.playing import random_moves
from tests.scenes.seeing import art_on, numerals_on, words_on
from tests.scenes.table.sitting import stacked

UNAIDED = {"help": Help.NEVER}
ONE_TO_TEN = [{number} for number in range(1, 11)]


def numbers_on_spots(driver, seat):
    sight, layout = numerals_on(driver), driver.scene.board.layout
    spots = [layout.slot(seat, number) for number in range(1, 11)]
    return [sight.within(spot) for spot in sorted(spots, key=lambda spot: (spot.top, spot.left))]


@pytest.mark.parametrize("bold", [False, True])
def test_face_down_spots_count_from_1_to_10_as_a_page_is_read(sit, driver, bold):
    driver.services.change_settings(high_contrast=bold)
    sit(stacked("R1"), seat=UNAIDED)
    assert numbers_on_spots(driver, 0) == numbers_on_spots(driver, 1) == ONE_TO_TEN


def test_a_spot_that_holds_a_misplaced_card_still_shows_its_own_number(sit, driver):
    moves = "draw, place 5, discard; draw, recycle 3 0 5"
    sit(stacked("B5 recycle", mine="- - - - trash - - - - -", moves=moves), seat=UNAIDED)
    assert numbers_on_spots(driver, 1) == [*ONE_TO_TEN[:2], {3, 5}, *ONE_TO_TEN[3:]]


def test_a_compost_wears_the_number_of_its_spot(sit, driver):
    sit(stacked("compost", moves="draw, place 7"), seat=UNAIDED)
    assert numbers_on_spots(driver, 0) == ONE_TO_TEN


def test_each_plate_says_how_many_spots_are_to_go(sit, driver):
    game = stacked("R1", mine="R2 R3 trash - - - - - - -", moves="draw, place 1, place 2, place 3")
    layout = sit(game).scene.board.layout
    sight = words_on(driver)
    assert [sight.within(layout.plate(seat, 1).score) for seat in (0, 1)] == [
        {"7 to go"},
        {"10 to go"},
    ]


def test_the_first_to_finish_wears_a_1(sit, driver):
    game = Game.new(Mode.STANDARD, 3, seed=1, house={"numbers": 5, "ending": "everyone"})
    next(each for each in random_moves(game, 1, cap=3000) if game.view().called)
    score = sit(game).scene.board.layout.plate(game.view().called[0], 1).score
    rosette = score.move_to(size=(score.height,) * 2, center=score.topright)
    assert numerals_on(driver).within(rosette) == {1}


def test_a_lucky_draw_is_shown_as_used_only_once_it_is(sit, driver):
    table, clovers = (
        sit(Game.new(seed=1, house={"lucky": [2, 0]})),
        ["props/lucky", "props/lucky-used"],
    )
    assert art_on(driver, clovers).within(table.scene.board.layout.lucky) == {"props/lucky"}
