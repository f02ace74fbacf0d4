"""In advanced, nobody waits for a card that can never come."""

import pytest

from supertrash.bots import make_bot
from supertrash.bots.bot import LEVELS
from supertrash.bots.counting import COLOURS, open_colours
from supertrash.game import Game
from supertrash.game.cards import Card
from supertrash.game.rules import Ending, Rules
from supertrash.play.judgement import closest_colour, judge
from tests.bots.positions import play_out, position
from tests.game.playing import ACTION_CODES, house_game

NOT_RED = COLOURS[1:]
RED = "R1 R2 R3 R4 R5"
NO_COMPOST = (Card.COMPOST,)


def after_two_calls(own, others=(RED, RED), without=NO_COMPOST, **more):
    rules = Rules(without, numbers=5, ending=Ending.EVERYONE)
    return position("advanced", [own, *others], rules=rules, called=(1, 2), **more)


def test_a_colour_is_closed_when_finished_tableaux_hold_both_of_a_card():
    assert open_colours(after_two_calls("? ? ? ? ?"), 0) == NOT_RED
    assert open_colours(after_two_calls("? ? ? ? ?", [RED, "G1 G2 G3 G4 G5"]), 0) == COLOURS


def test_a_colour_stays_open_while_composts_could_finish_it():
    free = after_two_calls("? ? ? ? ?", ["R1", "R1"], without=())
    held = after_two_calls("? ? ? ? ?", ["R1 compost compost"] * 2, without=())
    assert (open_colours(free, 0), open_colours(held, 0)) == (COLOURS, NOT_RED)


@pytest.mark.parametrize("level", LEVELS)
def test_every_bot_gives_up_a_locked_colour(level):
    view = after_two_calls("? R2 R3 R4 R5", ["R1", "R1"], hand="G3")
    assert str(make_bot(level, 1).choose(view)) == "place 3"


def test_help_leaves_a_locked_colour_too():
    view = after_two_calls("? R2 R3 R4 B5", ["R1", "R1"], hand="B3")
    assert (str(judge(view).move), closest_colour(view, 0)) == ("place 3", "blue")


def test_seats_that_wait_for_each_other_change_colour_unless_they_can_take_the_card():
    table = ["? R2 R3", "R1 ? R3", "R1 R2 ?"]
    rules = Rules(NO_COMPOST)
    assert open_colours(position("advanced", table, rules=rules), 0) == NOT_RED
    assert open_colours(position("advanced", table, "recycle", rules=rules), 0) == COLOURS
    assert open_colours(position("advanced", table), 0) == COLOURS


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize("without", [(), ACTION_CODES])
def test_everyone_finishes_in_advanced(level, without):
    house = {"ending": "everyone", "without": without, "numbers": 6}
    for seed in range(6):
        game = Game.new("advanced", 5, seed=seed, house=house)
        assert len(play_out(game, make_bot(level, seed).choose).state.called) == 5


@pytest.mark.parametrize("level", LEVELS)
def test_bots_finish_under_any_mix_of_house_rules(level):
    for seed in range(9 if level == "hard" else 30):
        assert play_out(house_game(seed), make_bot(level, seed).choose).state.called
