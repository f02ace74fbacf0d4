"""Compost, Recycle, Dumpster, Landfill and Incinerator."""

from supertrash.game.stacking import stacked_game
from tests.game.playing import TEN, legal, play, run_down, tableau, truth


def test_rule_12_compost_goes_over_a_face_down_or_face_up_card_which_is_played_on():
    game = stacked_game("standard", ["compost G3 trash -", TEN], draw="R1")
    play(game, "draw, place 1")
    assert legal(game) == {"place 1", "place 2", "place 3", "place 4", "discard"}
    play(game, "place 2, place 3, discard")
    assert tableau(game, 0).startswith("R1 compost G3 ")


def test_rule_12_compost_lifted_out_by_its_number_may_be_placed_again():
    game = stacked_game("standard", ["trash trash trash", TEN], draw="compost R1")
    play(game, "draw, place 1, discard; draw, discard; take, place 1, place 3")
    assert tableau(game, 0) == "R1 ?trash compost"


def test_rule_12_ruling_compost_is_wild_in_colour():
    game = stacked_game("advanced", ["compost G3 trash", TEN], draw="G1")
    assert legal(play(game, "draw, place 1, place 2, place 3")) == {"call"}


def test_rule_12_ruling_compost_cannot_go_on_a_face_up_compost():
    game = stacked_game("standard", ["trash compost -", TEN], draw="compost trash compost")
    play(game, "draw, place 1, discard; draw, discard; draw")
    assert legal(game) == {"place 2", "place 3", "discard"}


def test_rule_13_recycle_pairs_any_own_card_with_any_card_of_any_opponent():
    game = play(stacked_game("standard", ["- -", "-", "- - -"], draw="recycle"), "draw")
    theirs = ["1 1", "2 1", "2 2", "2 3"]
    assert legal(game) == {"discard"} | {f"recycle {mine} {t}" for mine in (1, 2) for t in theirs}


def test_rule_13_recycled_cards_keep_their_facing_and_the_turn_ends():
    game = stacked_game("standard", ["recycle G9", "Y5 B7", TEN], discard="trash", draw="R1")
    play(game, "draw, place 1, recycle 1 1 2")
    assert (tableau(game, 0), tableau(game, 1)) == ("?B7 ?G9", "?Y5 R1")
    assert game.view().tableaux[:2] == ((None, None), (None, "R1"))
    assert truth(game, "discard") == ["recycle", "trash"]
    assert (truth(game, "hand"), truth(game, "to_move")) == (None, 1)


def compost_against_a_1(draw):
    """Seat 0 shows a Compost in slot 1, and seat 1 a red 1. Seat 0 is to move."""
    game = stacked_game("standard", ["trash G9 Y9", "trash B1 Y8"], draw=f"compost R1 {draw}")
    return play(game, "draw, place 1, discard; draw, place 1, discard")


def test_rule_13_ruling_a_received_number_trades_places_with_a_compost_in_its_slot():
    game = play(compost_against_a_1("recycle"), "draw, recycle 3 1 1")
    assert (tableau(game, 0), tableau(game, 1)) == ("R1 ?G9 compost", "?Y9 ?B1 ?Y8")


def test_rule_13_ruling_a_face_down_number_shifts_no_compost():
    game = play(compost_against_a_1("recycle"), "draw, recycle 3 1 2")
    assert tableau(game, 0) == "compost ?G9 ?B1"


def test_rule_13_ruling_the_opponent_gets_no_shift():
    game = play(compost_against_a_1("trash recycle"), "draw, discard; draw, recycle 1 0 3")
    assert tableau(game, 0) == "compost ?G9 R1"


def test_rule_13_ruling_a_face_down_compost_is_not_shifted():
    game = stacked_game("standard", ["compost G9", "trash -"], draw="trash R1 recycle")
    play(game, "draw, discard; draw, place 1, discard; draw, recycle 2 1 1")
    assert tableau(game, 0) == "?compost R1"


def test_rule_13_a_compost_can_itself_be_swapped_away():
    game = play(compost_against_a_1("recycle"), "draw, recycle 1 1 1")
    assert (tableau(game, 0), tableau(game, 1)) == ("R1 ?G9 ?Y9", "compost ?B1 ?Y8")


def test_rule_14_dumpster_reaches_the_numbers_among_the_top_five_discards():
    game = stacked_game("standard", ["- -", TEN], "R6", "R5 trash R3 compost R1 dumpster")
    play(game, "draw, discard; " * 5 + "draw")
    assert truth(game, "hand") == "dumpster"
    assert truth(game, "discard") == ["R1", "compost", "R3", "trash", "R5", "R6"]
    assert legal(game) == {"discard"} | {
        f"dumpster {depth} {slot}" for depth in (1, 3, 5) for slot in range(1, 11)
    }


def test_rule_14_dumpster_reaches_fewer_cards_in_a_smaller_pile():
    game = play(stacked_game("standard", ["- -", TEN], "R6", "dumpster"), "draw")
    assert legal(game) == {"dumpster 1 1", "dumpster 1 2", "discard"}


def test_rule_14_dumpster_is_no_use_with_an_empty_pile():
    game = play(stacked_game("standard", ["dumpster -", TEN], "R1"), "take, place 1")
    assert legal(game) == {"discard"}


def test_rule_14_ruling_the_traded_card_goes_to_the_same_depth_and_is_not_played_on():
    game = stacked_game("standard", ["G9 B1 Y9", TEN], "trash", "R2 R8 dumpster")
    play(game, "draw, discard; draw, discard; draw, dumpster 2 2")
    assert tableau(game, 0) == "?G9 R2 ?Y9"
    assert truth(game, "discard") == ["dumpster", "R8", "B1", "trash"]
    assert (truth(game, "hand"), truth(game, "to_move")) == (None, 1)


def test_rule_14_ruling_dumpster_shifts_no_compost():
    game = stacked_game("standard", ["trash G9 Y9", TEN], draw="compost R1 dumpster")
    play(game, "draw, place 1, discard; draw, discard; draw, dumpster 1 3")
    assert tableau(game, 0) == "compost ?G9 R1"


def test_rule_15_landfill_aims_at_any_card_of_any_opponent():
    game = stacked_game("standard", ["-", "- -", "- -"], draw="trash landfill")
    play(game, "draw, discard; draw")
    assert legal(game) == {"landfill 0 1", "landfill 2 1", "landfill 2 2", "discard"}


def test_rule_15_landfill_dumps_a_face_down_card_and_is_discarded_on_top():
    game = stacked_game("standard", [TEN, "G9 Y9"], "trash", "landfill B2 R7")
    play(game, "draw, landfill 1 2")
    assert tableau(game, 1) == "?G9 ?B2"
    assert truth(game, "discard") == ["landfill", "Y9", "trash"]
    assert (truth(game, "draw")[0], truth(game, "to_move")) == ("R7", 1)


def test_rule_15_landfill_replaces_a_face_up_card_with_an_unseen_one():
    game = stacked_game("standard", ["trash G9", TEN], draw="R1 landfill B1")
    play(game, "draw, place 1, discard; draw, landfill 0 1")
    assert tableau(game, 0) == "?B1 ?G9"
    assert game.view().tableaux[0] == (None, None)
    assert truth(game, "discard")[:2] == ["landfill", "R1"]


def test_rule_15_ruling_a_reshuffle_comes_first_so_the_dumped_card_stays_out():
    game = stacked_game("standard", [TEN, "G9" + " -" * 9], draw="- " * 86 + "landfill")
    play(run_down(game, leaving=1), "draw")
    pile = truth(game, "discard")
    game.play("landfill 1 1")
    refill = truth(game, "tableaux")[1][0]
    assert truth(game, "discard") == ["landfill", "G9"]
    assert sorted([refill.lstrip("?"), *truth(game, "draw")]) == sorted(pile)


def test_rule_16_ruling_the_extra_draw_is_a_separate_move_from_either_pile():
    game = stacked_game("standard", ["trash -", TEN], "R1", "incinerator")
    assert legal(play(game, "draw")) == {"incinerate", "discard"}
    game.play("incinerate")
    assert (truth(game, "hand"), truth(game, "aside"), legal(game)) == (None, 1, {"draw", "take"})
    assert legal(play(game, "take")) == {"place 1"}


def test_rule_16_the_incinerator_is_discarded_last_and_the_next_seat_loses_its_turn():
    game = stacked_game("standard", ["G9 -", TEN, TEN], "trash", "incinerator R1")
    play(game, "draw, incinerate, draw, place 1, discard")
    assert truth(game, "discard") == ["incinerator", "G9", "trash"]
    assert (truth(game, "aside"), truth(game, "to_move")) == (0, 2)
    play(game, "draw, discard; draw, discard")
    assert truth(game, "to_move") == 1


def test_rule_16_with_two_seats_the_same_player_goes_again():
    game = stacked_game("standard", [TEN, TEN], draw="incinerator trash")
    assert truth(play(game, "draw, incinerate, draw, discard"), "to_move") == 0


def test_rule_16_the_incinerator_goes_on_top_of_another_action_card():
    game = stacked_game("standard", [TEN, "G9 -", TEN], "trash", "incinerator landfill")
    play(game, "draw, incinerate, draw, landfill 1 1")
    assert truth(game, "discard") == ["incinerator", "landfill", "G9", "trash"]
    assert truth(game, "to_move") == 2


def test_rule_16_ruling_several_incinerators_each_give_a_draw_and_burn_one_turn():
    game = stacked_game("standard", [TEN] * 4, "R9", "incinerator incinerator trash")
    assert truth(play(game, "draw, incinerate, draw, incinerate"), "aside") == 2
    play(game, "draw, discard")
    assert truth(game, "discard") == ["incinerator", "incinerator", "trash", "R9"]
    assert truth(game, "to_move") == 2


def test_rule_16_an_incinerator_set_aside_stays_out_of_a_reshuffle():
    game = stacked_game("standard", [TEN, TEN], draw="- " * 86 + "incinerator")
    play(run_down(game, leaving=1), "draw, incinerate, draw")
    assert (truth(game, "aside"), len(truth(game, "draw"))) == (1, 86)
