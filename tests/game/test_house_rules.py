"""The house rules, a case at a time. `test_properties` tries random mixes."""

from collections import Counter

import pytest

from supertrash.game import Game
from supertrash.game import events as ev
from supertrash.game.deal import deal
from supertrash.game.rules import Result, Rules, result_of
from supertrash.game.stacking import stacked_game
from tests.game.playing import TEN, legal, play, refusal, truth


def test_rule_20_cards_that_are_left_out_are_not_in_the_deck():
    whole = Counter(Game.new().events[0].deck)
    fewer = Counter(Game.new(house={"without": ["landfill", "recycle"]}).events[0].deck)
    assert whole - fewer == {"landfill": 4, "recycle": 4}


def test_rule_21_fewer_numbers_make_a_smaller_deck_and_fewer_slots():
    dealt = Game.new("standard", 3, house={"numbers": 6}).events[0]
    assert (len(dealt.deck), max(card.number for card in dealt.deck)) == (76, 6)
    assert dealt.slots == (6, 6, 6)
    assert Game.new(slots=[6, 2], house={"numbers": 6}).events[0].slots == (6, 2)
    with pytest.raises(ValueError, match="slots must be a whole number from 1 to 6, not 7"):
        Game.new(slots=[7, 2], house={"numbers": 6})


def test_house_rules_that_change_nothing_give_the_rulebooks_game():
    house = {"without": [], "numbers": 10, "lucky": [0, 0], "ending": "first"}
    assert Game.new(seed=4, house=house) == Game.new(seed=4, house={}) == Game.new(seed=4)


@pytest.mark.parametrize(
    ("house", "named"),
    [
        ({"luck": [1, 1]}, "'luck' is not a house rule"),
        ({"extra": []}, "'extra' is not a house rule"),
        (["without"], "house must be"),
        ({"without": "landfill"}, "without must be a list"),
        ({"without": ["trash"]}, "without can name only .* not 'trash'"),
        ({"without": [[]]}, "without can name only"),
        ({"numbers": 4}, "numbers must be .* from 5 to 10, not 4"),
        ({"numbers": 5.0}, "numbers must be"),
        ({"numbers": None}, "numbers must be"),
        ({"lucky": 2}, "lucky must be a list"),
        ({"lucky": {2, 0}}, "lucky must be a list"),
        ({"lucky": [0, 0, 0]}, "lucky must have one count for each of 2 seats, not 3"),
        ({"lucky": [3, 0]}, "lucky must be .* from 0 to 2, not 3"),
        ({"lucky": [True, 0]}, "lucky must be"),
        ({"ending": "last\nchance"}, "ending must be one of first, last-chance, everyone"),
    ],
)
def test_a_wrong_house_rule_is_named_in_one_line(house, named):
    with pytest.raises(ValueError, match=named) as refused:
        Game.new(house=house)
    assert "\n" not in str(refused.value)


def test_stored_rules_are_checked_too():
    with pytest.raises(ValueError, match="lucky must have"):
        deal("standard", 3, 0, 1, None, None, Rules(lucky=(1,)))
    with pytest.raises(ValueError, match="deck has 108 cards instead of 68"):
        Game.new(deck=Game.new().events[0].deck, house={"numbers": 5})


def test_rule_22_a_lucky_draw_starts_the_turn_again_and_is_renewed():
    game = stacked_game("standard", [TEN, TEN], draw="trash R4 trash trash", lucky=[2, 0])
    assert play(game, "draw").play("discard")[1:] == [ev.LuckyDraw(0)]
    assert legal(play(game, "draw, discard")) == {"draw", "take"}
    assert (game.view().to_move, game.view().lucky) == (0, 0)
    assert play(game, "draw, discard").view().to_move == 1
    assert (play(game, "draw, discard").view().to_move, game.view().lucky) == (0, 2)


@pytest.mark.parametrize(
    ("draw", "moves"), [("R1", "place 1"), ("incinerator", "incinerate, draw")]
)
def test_rule_22_not_after_a_place_or_an_incinerator(draw, moves):
    game = stacked_game("standard", [TEN] * 3, draw=draw, lucky=[2, 0, 0])
    assert play(game, f"draw, {moves}").view().lucky == 0
    assert play(game, "discard").view().to_move != 0


def seat_0_has_called(ending, draw, others=("-", "-")):
    game = stacked_game("standard", ["trash", *others], "trash", f"R1 {draw}", ending=ending)
    return play(game, "draw, place 1, call")


def test_rule_23_a_seat_that_has_called_is_safe():
    game = play(seat_0_has_called("everyone", "landfill"), "draw")
    assert legal(game) == {"landfill 2 1", "discard"}
    assert refusal(game, "landfill 0 1") == "That player has finished."
    assert legal(play(seat_0_has_called("everyone", "recycle", ["-"]), "draw")) == {"discard"}


def test_rule_23_everyone_finishes_and_has_a_place():
    game = seat_0_has_called("everyone", "incinerator trash trash G1 incinerator trash B1")
    assert (truth(game, "called"), truth(game, "winner"), result_of(game.events)) == (
        [0],
        None,
        None,
    )
    assert play(game, "draw, incinerate").view().burning == 2
    assert play(game, "draw, discard").view().to_move == 1
    play(game, "draw, discard; draw, place 1, call")
    assert play(game, "draw, incinerate").view().burning is None
    assert ev.Skipped(1) not in play(game, "draw").play("discard")
    play(game, "draw, place 1, call")
    assert (truth(game, "called"), truth(game, "to_move"), legal(game)) == ([0, 2, 1], 0, set())
    assert result_of(game.events) == Result(0, credited=(0,), places=((0,), (2,), (1,)))


def test_rule_23_last_chance_gives_one_turn_each_and_shares_the_win():
    game = seat_0_has_called("last-chance", "incinerator G1 trash")
    assert (game.view().is_last_chance, game.view().next_up) == (True, (2,))
    assert play(game, "draw, incinerate").view().burning is None
    play(game, "draw, place 1, call; draw, discard")
    assert (truth(game, "winner"), truth(game, "to_move"), legal(game)) == (0, 0, set())
    assert result_of(game.events) == Result(0, credited=(0, 1), places=((0, 1),))


def test_rule_23_the_seat_whose_recycle_completed_another_has_its_last_chance_last():
    draw = "dumpster trash trash recycle trash trash"
    game = stacked_game("standard", ["R2 R2", "G1", "-"], "B1", draw, ending="last-chance")
    play(game, "draw, dumpster 1 2; draw, discard; draw, discard; draw, recycle 2 1 1")
    assert (truth(game, "to_move"), legal(game)) == (1, {"call"})
    assert play(game, "call").view().to_move == 2
    assert play(game, "draw, discard").view().to_move == 0
    assert result_of(play(game, "draw, discard").events).credited == (1,)


def test_rule_23_a_recycle_that_completes_both_has_two_calls_in_a_row():
    draw = "R1 dumpster dumpster trash recycle"
    game = stacked_game("standard", ["G1 trash", "trash"], "Y2", draw, ending="everyone")
    play(game, "draw, place 1, discard; draw, dumpster 2 1; draw, dumpster 2 2; draw, discard")
    play(game, "draw, recycle 2 1 1")
    assert game.play("call") == [ev.Called(0), ev.Completed(1)]
    assert truth(play(game, "call"), "called") == [0, 1]
