"""Complete tableaux, the call, and short tableaux."""

import pytest

from supertrash.game.stacking import stacked_game
from tests.game.playing import MODES, TEN, legal, play, tableau, truth


@pytest.mark.parametrize("mode", MODES)
def test_rule_17_ten_filled_slots_are_complete_and_nine_are_not(mode):
    game = stacked_game(mode, ["R2 R3 R4 R5 R6 R7 R8 R9 R10 trash", TEN], draw="R1")
    play(game, "draw, " + ", ".join(f"place {slot}" for slot in range(1, 10)))
    assert legal(game) == {"place 10", "discard"}
    assert legal(play(game, "place 10")) == {"call"}


@pytest.mark.parametrize(
    ("mode", "left"), [("learner", "call"), ("standard", "call"), ("advanced", "discard")]
)
def test_rule_17_only_advanced_needs_one_colour(mode, left):
    game = stacked_game(mode, ["B2 trash", TEN], draw="R1")
    assert legal(play(game, "draw, place 1, place 2")) == {left}


@pytest.mark.parametrize(("card", "slot"), [("R2", 2), ("B1", 1), ("compost", 1)])
def test_rule_17_nobody_declares_a_colour_so_either_may_be_finished(card, slot):
    game = stacked_game("advanced", ["B2 trash", TEN], draw=f"R1 trash {card}")
    play(game, f"draw, place 1, place 2, discard; draw, discard; draw, place {slot}")
    assert legal(game) == {"call"}


def test_rule_17_two_players_may_chase_the_same_colour():
    game = stacked_game("advanced", ["trash -", "R2 trash"], draw="R1 R1")
    play(game, "draw, place 1, discard; draw, place 1, place 2, call")
    assert truth(game, "winner") == 1


def test_rule_17_a_tableau_of_nothing_but_compost_is_complete():
    game = stacked_game("advanced", ["compost trash", TEN], draw="compost")
    assert legal(play(game, "draw, place 1, place 2")) == {"call"}


def test_rule_18_ruling_the_last_card_lifted_is_discarded_unused_and_the_call_wins():
    game = stacked_game("standard", ["landfill", TEN], "trash", "R1")
    play(game, "draw, place 1")
    assert (truth(game, "hand"), truth(game, "discard")) == (None, ["landfill", "trash"])
    assert (truth(game, "winner"), legal(game)) == (None, {"call"})
    game.play("call")
    assert (truth(game, "winner"), truth(game, "to_move"), legal(game)) == (0, 0, set())


def test_rule_18_ruling_an_incinerator_is_discarded_last_and_skips_nobody():
    game = stacked_game("standard", ["G9", TEN, TEN], "trash", "incinerator R1")
    play(game, "draw, incinerate, draw, place 1")
    assert truth(game, "discard") == ["incinerator", "G9", "trash"]
    assert (truth(game, "aside"), truth(game, "to_move"), legal(game)) == (0, 0, {"call"})


def test_rule_18_ruling_a_dumpster_can_complete_a_tableau():
    game = play(stacked_game("standard", ["G9", TEN], "R1", "dumpster"), "draw, dumpster 1 1")
    assert (truth(game, "discard"), legal(game)) == (["dumpster", "G9"], {"call"})


def test_rule_18_ruling_a_recycle_can_complete_the_opponent_even_one_due_to_be_skipped():
    game = stacked_game("standard", ["incinerator -", "-", TEN], "trash", "R1 recycle")
    play(game, "draw, place 1, incinerate, draw, recycle 1 1 1")
    assert truth(game, "discard") == ["incinerator", "recycle", "trash"]
    assert (truth(game, "to_move"), legal(game)) == (1, {"call"})
    assert truth(play(game, "call"), "winner") == 1


def test_rule_18_ruling_a_recycle_that_completes_both_is_won_by_its_user():
    game = stacked_game("advanced", ["B2 trash", "R2 trash"], draw="R1 B1 trash recycle")
    play(game, "draw, place 1, place 2, discard; draw, place 1, place 2, discard; draw, discard")
    play(game, "draw, recycle 2 0 2, call")
    assert (tableau(game, 0), tableau(game, 1)) == ("R1 R2", "B1 B2")
    assert truth(game, "winner") == 1


def test_rule_18_ruling_the_compost_shift_can_complete_a_tableau():
    game = stacked_game("standard", ["trash -", "trash -"], draw="compost R1 recycle")
    play(game, "draw, place 1, discard; draw, place 1, discard; draw, recycle 2 1 1")
    assert (tableau(game, 0), legal(game)) == ("R1 compost", {"call"})


def test_rule_19_a_number_above_the_slot_count_does_not_fit():
    game = stacked_game("standard", ["- - -", "- - - -"], "R4", "B4")
    assert legal(game) == {"draw"}
    assert legal(play(game, "draw")) == {"discard"}
    assert legal(play(game, "discard")) == {"draw", "take"}


def test_rule_19_a_dumpster_can_leave_a_number_that_is_too_high():
    game = play(stacked_game("standard", ["-", TEN], "R9", "dumpster"), "draw, dumpster 1 1")
    assert (tableau(game, 0), truth(game, "to_move")) == ("R9", 1)


def test_rule_19_a_recycled_number_that_is_too_high_shifts_no_compost():
    game = stacked_game("standard", ["G9 trash", "- - trash"], draw="compost R3 recycle")
    play(game, "draw, place 2, discard; draw, place 3, discard; draw, recycle 1 1 3")
    assert (tableau(game, 0), truth(game, "to_move")) == ("R3 compost", 1)
