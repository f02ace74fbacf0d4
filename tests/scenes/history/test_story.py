import pytest

from supertrash.game import Game
from supertrash.game.stacking import stacked_game
from tests.game.playing import TEN, play, random_games, run_down
from tests.scenes.history.reading import Turn, turn_log

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed"]


def last_lines(game, script):
    return turn_log(play(game, script).events, NAMES)[-1].lines


def test_each_turn_is_told_in_order_up_to_the_move_just_made():
    game = stacked_game("standard", ["R8 - - - - - - trash", TEN], "G1", "Y9")
    assert turn_log(game.events, NAMES) == []
    play(game, "take, place 1, place 8, discard; draw")
    assert turn_log(game.events, NAMES) == [
        Turn(
            0,
            (
                "Ana took a 1 from the trash can.",
                "Ana put it in spot 1 and picked up an 8.",
                "Ana put it in spot 8 and picked up a Trash card.",
                "Ana threw the Trash card in the trash can.",
            ),
        ),
        Turn(1, ("Bo drew a 9.",)),
    ]


@pytest.mark.parametrize(
    ("mode", "card"), [("learner", "an 8"), ("standard", "an 8"), ("advanced", "a blue 8")]
)
def test_colours_are_named_only_in_advanced(mode, card):
    assert last_lines(stacked_game(mode, [TEN, TEN], draw="B8"), "draw") == (f"Ana drew {card}.",)


def test_a_recycle_names_face_up_cards_only_and_tells_of_a_compost_that_moves():
    game = stacked_game("standard", ["trash G9 Y9", "trash -"], draw="compost R1 recycle")
    script = "draw, place 1, discard; draw, place 1, discard; draw, recycle 3 1 1"
    assert last_lines(game, script) == (
        "Ana drew a Recycle.",
        "Ana swapped a face-down card in spot 3 for a 1 in Bo's spot 1.",
        "The 1 went to spot 1, and the Compost moved to spot 3.",
    )


def test_a_dumpster_names_both_cards():
    game = stacked_game("standard", ["G9 Y7", TEN], "R2", "dumpster")
    lines = last_lines(game, "draw, dumpster 1 2")
    assert lines[1:] == ("Ana traded a 7 in spot 2 for a 2 from the trash can.",)


def test_an_incinerator_and_a_landfill_say_who_suffered():
    game = stacked_game("standard", [TEN, TEN, "G9 Y7"], draw="incinerator landfill R4")
    assert last_lines(game, "draw, incinerate, draw, landfill 2 2") == (
        "Ana drew an Incinerator.",
        "Ana used the Incinerator to draw again.",
        "Ana drew a Landfill.",
        "Ana dumped a 7 from Cy's spot 2.",
        "Cy got a new face-down card.",
        "Bo missed a turn.",
    )


def test_a_reshuffle_is_told_before_the_draw():
    lines = last_lines(run_down(Game.new(seed=1)), "draw")
    assert lines[0] == "The trash can was shuffled into a new draw pile."


def test_a_win_is_given_to_the_winner_even_in_another_seats_turn():
    game = stacked_game("standard", ["recycle -", "-"], draw="R1")
    lines = last_lines(game, "draw, place 1, recycle 1 1 1, call")
    assert lines[-2:] == ("Bo had every spot filled!", "Bo shouted SUPER TRASH! and won.")


def test_names_come_out_exactly_as_given():
    game = play(stacked_game("standard", [TEN, "G9"], draw="landfill"), "draw, landfill 1 1")
    (turn,) = turn_log(game.events, ["{rival} %s", "{0} {"])
    assert turn.lines[1] == "{rival} %s dumped a 9 from {0} {'s spot 1."


def test_nothing_is_told_that_the_public_log_does_not_hold():
    for game in random_games(30):
        assert turn_log(game.events, NAMES) == turn_log(game.view().history, NAMES)
