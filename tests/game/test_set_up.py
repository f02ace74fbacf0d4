"""The cards, the modes, the deal and the order of play."""

from collections import Counter

import pytest

from supertrash.game import Game
from supertrash.game.stacking import stacked_game
from tests.game.playing import MODES, TEN, legal, play, truth

NUMBERS = {f"{colour}{number}": 2 for colour in "RYGB" for number in range(1, 11)}
ACTIONS = dict.fromkeys(["compost", "recycle", "dumpster", "landfill", "incinerator"], 4)


def cards_in(game):
    dealt = [code.lstrip("?") for row in truth(game, "tableaux") for code in row]
    return Counter(dealt + truth(game, "discard") + truth(game, "draw"))


@pytest.mark.parametrize("mode", ["standard", "advanced"])
def test_rule_1_the_deck_is_80_numbers_8_trash_and_20_action_cards(mode):
    cards = cards_in(Game.new(mode))
    assert cards == {**NUMBERS, "trash": 8, **ACTIONS}
    assert cards.total() == 108


def test_rule_2_learner_keeps_trash_and_leaves_out_the_action_cards():
    cards = cards_in(Game.new("learner"))
    assert cards == {**NUMBERS, "trash": 8}
    assert cards.total() == 88


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_rule_3_each_seat_gets_ten_unseen_cards_then_one_starts_the_discard_pile(mode, seats):
    deck = sorted(cards_in(Game.new(mode)).elements())
    game = Game.new(mode, seats=seats, deck=deck)
    assert truth(game, "tableaux") == [
        [f"?{code}" for code in deck[seat * 10 : seat * 10 + 10]] for seat in range(seats)
    ]
    assert truth(game, "discard") == [deck[seats * 10]]
    assert truth(game, "draw") == deck[seats * 10 + 1 :]
    assert game.view().tableaux == ((None,) * 10,) * seats


@pytest.mark.parametrize("card", ["trash", *ACTIONS])
def test_rule_3_any_card_may_start_the_discard_pile_and_it_does_nothing_there(card):
    game = stacked_game("standard", [TEN, TEN], discard=card)
    assert truth(game, "discard") == [card]
    assert truth(game, "to_move") == 0
    assert legal(game) == {"draw"}


def test_rule_4_any_seat_may_begin_and_play_goes_by_rising_seat():
    game = Game.new("standard", seats=4, first=2, seed=1)
    order = []
    for _ in range(5):
        order.append(truth(game, "to_move"))
        play(game, "draw, discard")
    assert order == [2, 3, 0, 1, 2]
