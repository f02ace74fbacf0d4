import random

import pytest

from supertrash.bots import make_bot
from supertrash.bots.helpful import helpful_moves, sensible_move
from supertrash.game import Game
from supertrash.game.actions.dumpster import Dumpster
from supertrash.game.actions.recycle import Recycle
from supertrash.game.decide import decide
from supertrash.game.rules import Ending, Rules
from supertrash.game.tableau import progress
from tests.bots.positions import TABLES, met_in_play, play_out, position, views


def helpful(*arguments):
    return [str(move) for move in helpful_moves(position(*arguments))]


def sensible(*arguments):
    return str(sensible_move(position(*arguments)))


def test_there_is_always_a_helpful_legal_move_and_medium_makes_one():
    medium = make_bot("medium")
    for view in views():
        moves = helpful_moves(view)
        assert set(moves) <= set(view.legal_moves)
        assert medium.choose(view) == sensible_move(view) in moves


def test_a_finished_game_has_no_helpful_move():
    view = play_out(Game.new(seed=1), sensible_move).view()
    assert helpful_moves(view) == []
    with pytest.raises(ValueError, match="the game is over"):
        sensible_move(view)


@pytest.mark.parametrize(("mode", "slots"), TABLES)
def test_following_any_glow_finishes_a_game(mode, slots):
    dice = random.Random(1)
    game = play_out(Game.new(mode, seed=2, slots=slots), lambda v: dice.choice(helpful_moves(v)))
    assert game.state.winner is not None


def test_the_bin_is_for_gains_only():
    assert helpful("standard", ["R1 ? ?", "?"], None, "B2") == ["take"]
    assert helpful("standard", ["compost ? ?", "?"], None, "B1") == ["take"]
    assert helpful("advanced", ["R1 R2 B3 ?", "?"], None, "R3") == ["take"]
    assert helpful("advanced", ["R1 R2 B3 ?", "?"], None, "G3") == ["draw"]
    assert helpful("advanced", ["R1 R2 B3 ?", "?"], None, "G4") == ["draw"]


def test_a_number_is_placed_unless_it_is_a_step_back():
    assert helpful("advanced", ["R1 R2 ?", "?"], "B3") == ["place 3"]
    assert helpful("advanced", ["R1 R2 ?", "?"], "B2") == ["discard"]


def test_compost_goes_where_it_counts_and_best_where_it_turns_up_a_card():
    assert helpful("standard", ["R1 R9 ?", "?"], "compost") == ["place 2", "place 3"]
    assert helpful("advanced", ["R1 R2 B3 ?", "?"], "compost") == ["place 3", "place 4"]
    assert sensible("advanced", ["R1 R2 B3 ?", "?"], "compost") == "place 4"


def test_landfill_is_for_filled_slots_and_best_for_the_leaders():
    table = ["? ? ?", "R1 ? ?", "? B2 B3"]
    assert helpful("standard", table, "landfill") == [
        "landfill 1 1",
        "landfill 2 2",
        "landfill 2 3",
    ]
    assert sensible("standard", table, "landfill").startswith("landfill 2")
    assert helpful("standard", ["?", "? R9"], "landfill") == ["discard"]


@pytest.mark.parametrize("seat", range(3))
def test_of_equal_leaders_the_next_to_play_is_hit(seat):
    view = position("standard", ["R1 ?", "B1 ?", "G1 ?"], "landfill", seat=seat)
    assert sensible_move(view).rival == (seat + 1) % 3


def test_a_winning_swap_comes_before_a_hurtful_one():
    assert sensible("standard", ["R1 ?", "? B2 ? ? ?", "G1 ?"], "recycle") == "recycle 2 1 2"


def test_a_swap_that_shifts_a_compost_is_a_gain():
    assert "recycle 2 1 2" in helpful("standard", ["compost ? ?", "? B1 ?"], "recycle")


def test_swaps_and_dives_glow_just_when_the_rules_show_a_gain():
    checked = 0
    for state, view in met_in_play():
        glowing = set(helpful_moves(view))
        for move in view.legal_moves:
            if not isinstance(move, Recycle | Dumpster):
                continue
            later = decide(state, move).state
            gains = [
                progress(new.faces, view.mode) - progress(old, view.mode)
                for new, old in zip(later.tableaux, view.tableaux, strict=True)
            ]
            own = gains.pop(view.to_move)
            is_gain = own >= 0 and own > sum(gains)
            assert (move in glowing) == (
                later.to_move == view.to_move if later.complete else is_gain
            )
            checked += 1
    assert checked > 5000


def after_a_call(ending, others, hand, **more):
    """Seat 0 is to move, and seat 1 has called."""
    table = ["? ? ? ?", "R1 R2 R3 R4", *others]
    return position("standard", table, hand, rules=Rules(ending=ending), called=(1,), **more)


@pytest.mark.parametrize("hand", ["landfill", "recycle"])
def test_after_a_call_the_leader_of_those_still_playing_is_hit(hand):
    view = after_a_call(Ending.EVERYONE, ["B1 ? ? ?", "G1 G2 G3 ?", "Y1 ? ? ?"], hand)
    assert sensible_move(view).rival == 3


def test_a_seat_that_has_had_its_last_chance_is_left_alone():
    others = ["B1 ? ? ?", "G1 G2 G3 ?"]
    view = after_a_call(Ending.LAST_CHANCE, others, "landfill", last_turns=(2,))
    assert [str(move) for move in helpful_moves(view)] == ["landfill 2 1"]
    view = after_a_call(Ending.LAST_CHANCE, others, "recycle")
    assert all(move.slot == move.rival_slot for move in helpful_moves(view))
