"""Drawing, placing, discarding and reshuffling."""

from collections import Counter

import pytest

from supertrash.game import Game
from supertrash.game.events import Reshuffled
from supertrash.game.stacking import stacked_game
from tests.game.playing import TEN, legal, play, run_down, tableau, truth

NOT_NUMBERS = ["trash", "compost", "recycle", "dumpster", "landfill", "incinerator"]


def test_rule_5_a_slot_is_filled_by_its_own_number_or_a_compost():
    game = stacked_game("standard", ["compost trash", TEN], draw="R1")
    play(game, "draw, place 1, place 2")
    assert tableau(game, 0) == "R1 compost"
    assert legal(game) == {"call"}


def test_rule_5_the_right_number_face_down_fills_nothing():
    game = stacked_game("standard", ["trash R2", TEN], draw="R1")
    play(game, "draw, place 1")
    assert tableau(game, 0) == "R1 ?R2"
    assert legal(game) == {"discard"}


def test_rule_5_a_misplaced_number_fills_nothing():
    game = stacked_game("standard", ["dumpster trash", TEN], discard="B1", draw="R1")
    play(game, "draw, place 1, dumpster 1 2")
    assert tableau(game, 0) == "R1 B1"
    assert truth(game, "to_move") == 1


def test_rule_6_a_number_fits_its_own_slot_only():
    game = play(stacked_game("standard", [TEN, TEN], draw="G7"), "draw")
    assert legal(game) == {"place 7", "discard"}


@pytest.mark.parametrize(
    ("mode", "second", "fits"),
    [
        ("learner", "B2", False),
        ("standard", "R2", False),
        ("standard", "B2", False),
        ("advanced", "R2", False),
        ("advanced", "B2", True),
    ],
)
def test_rule_6_a_number_fits_over_the_same_number_only_to_change_colour(mode, second, fits):
    game = stacked_game(mode, ["- trash -", TEN], draw=f"R2 trash {second}")
    play(game, "draw, place 2, discard; draw, discard; draw")
    assert legal(game) == ({"place 2", "discard"} if fits else {"discard"})


def test_rule_6_a_number_fits_over_a_misplaced_card_which_is_then_played_on():
    game = stacked_game("standard", ["trash trash trash", TEN], "B3", "dumpster trash R1")
    play(game, "draw, dumpster 1 1; draw, discard; draw, place 1, place 3")
    assert tableau(game, 0) == "R1 ?trash B3"


def test_rule_6_a_misplaced_twin_does_not_stop_a_number_from_fitting():
    game = stacked_game("standard", ["trash trash trash", TEN], "B3", "dumpster trash B3")
    play(game, "draw, dumpster 1 1; draw, discard; draw, place 3")
    assert tableau(game, 0) == "B3 ?trash B3"


def test_rule_6_a_number_fits_over_a_compost():
    game = stacked_game("standard", ["trash trash", TEN], draw="compost R1")
    play(game, "draw, place 1, discard; draw, discard; take, place 1")
    assert tableau(game, 0) == "R1 ?trash"
    assert truth(game, "hand") == "compost"


def test_rule_7_a_turn_starts_from_the_top_of_either_pile():
    drawing, taking = (stacked_game("standard", [TEN, TEN], "R4", "G9 Y1") for _ in range(2))
    assert legal(drawing) == {"draw", "take"}
    drawing.play("draw")
    assert (truth(drawing, "hand"), truth(drawing, "draw")[0]) == ("G9", "Y1")
    taking.play("take")
    assert (truth(taking, "hand"), truth(taking, "discard")) == ("R4", [])


def test_rule_7_a_number_that_does_not_fit_cannot_be_taken():
    game = stacked_game("standard", ["trash -", TEN], draw="R1 B1")
    play(game, "draw, place 1, discard; draw, discard")
    assert legal(game) == {"draw"}


@pytest.mark.parametrize("card", NOT_NUMBERS)
def test_rule_7_trash_and_action_cards_cannot_be_taken(card):
    game = play(stacked_game("standard", [TEN, TEN], draw=card), "draw, discard")
    assert legal(game) == {"draw"}


def test_rule_8_each_lifted_card_is_played_on():
    game = stacked_game("learner", ["G3 trash Y2 B9", TEN], draw="R1")
    play(game, "draw, place 1, place 3, place 2")
    assert tableau(game, 0) == "R1 Y2 G3 ?B9"
    assert (truth(game, "hand"), truth(game, "to_move")) == ("trash", 0)


@pytest.mark.parametrize(
    ("card", "use"),
    [
        ("compost", "place 2"),
        ("recycle", "recycle 2 1 1"),
        ("dumpster", "dumpster 1 2"),
        ("landfill", "landfill 1 1"),
        ("incinerator", "incinerate"),
    ],
)
def test_rule_8_a_lifted_action_card_works_as_if_drawn(card, use):
    game = stacked_game("standard", [f"{card} - -", TEN], discard="B9", draw="R1")
    assert use in legal(play(game, "draw, place 1"))


def test_rule_9_trash_can_only_be_discarded_which_ends_the_turn():
    game = play(stacked_game("standard", [TEN, TEN], "R4", "trash"), "draw")
    assert legal(game) == {"discard"}
    game.play("discard")
    assert truth(game, "discard") == ["trash", "R4"]
    assert (truth(game, "hand"), truth(game, "to_move")) == (None, 1)


@pytest.mark.parametrize("card", ["R7", *NOT_NUMBERS])
def test_rule_9_any_drawn_card_may_be_discarded_unused(card):
    game = stacked_game("standard", [TEN, TEN, TEN], "R4", card)
    dealt = truth(game, "tableaux")
    play(game, "draw, discard")
    assert truth(game, "discard") == [card, "R4"]
    assert (truth(game, "tableaux"), truth(game, "to_move")) == (dealt, 1)


def test_rule_9_ruling_a_taken_card_must_be_placed_but_the_card_that_it_lifts_need_not():
    game = play(stacked_game("standard", ["R2 -", TEN], discard="R1"), "take")
    assert legal(game) == {"place 1"}
    assert legal(play(game, "place 1")) == {"place 2", "discard"}


def test_rule_10_ruling_a_number_lifted_face_up_cannot_go_straight_back():
    game = stacked_game("standard", ["compost -", TEN], draw="R1")
    play(game, "draw, place 1, place 1")
    assert (truth(game, "hand"), legal(game)) == ("R1", {"discard"})


def test_rule_10_ruling_a_compost_lifted_face_up_cannot_go_straight_back():
    game = stacked_game("standard", ["trash - -", TEN], draw="compost R1")
    play(game, "draw, place 1, discard; draw, discard; take, place 1")
    assert legal(game) == {"place 2", "place 3", "discard"}


def test_rule_10_ruling_two_colours_cannot_chase_each_other_round_one_slot():
    game = play(stacked_game("advanced", ["B1 -", TEN], draw="R1"), "draw, place 1, place 1")
    assert (truth(game, "hand"), legal(game)) == ("R1", {"discard"})


def test_rule_10_ruling_a_compost_that_uncovers_a_2_in_slot_2_gives_way_and_moves_on():
    game = stacked_game("standard", ["trash G2 trash", TEN], draw="compost")
    play(game, "draw, place 2, place 2, place 3")
    assert tableau(game, 0) == "?trash G2 compost"


def test_rule_10_ruling_the_bar_lasts_only_while_the_card_is_held():
    game = stacked_game("standard", ["compost -", "trash -"], draw="R1 B1")
    play(game, "draw, place 1, place 1, discard; draw, place 1")
    assert tableau(game, 1).startswith("B1 ")


def test_rule_11_ruling_the_reshuffle_waits_until_a_card_is_needed():
    game = run_down(Game.new("standard", seed=3))
    assert (truth(game, "draw"), len(truth(game, "discard"))) == ([], 88)
    assert not any(isinstance(event, Reshuffled) for event in game.events)


def test_rule_11_ruling_the_whole_discard_pile_becomes_the_draw_pile():
    game = run_down(Game.new("standard", seed=3))
    pile = truth(game, "discard")
    game.play("draw")
    shuffled = [truth(game, "hand"), *truth(game, "draw")]
    assert Counter(shuffled) == Counter(pile)
    assert shuffled not in (pile, pile[::-1])
    assert truth(game, "discard") == []
    game.play("discard")
    assert truth(game, "discard") == shuffled[:1]


def test_rule_11_ruling_taking_a_discard_needs_no_reshuffle():
    game = run_down(stacked_game("standard", [TEN, TEN], draw="- " * 86 + "R5"))
    game.play("take")
    assert (truth(game, "draw"), len(truth(game, "discard"))) == ([], 87)
