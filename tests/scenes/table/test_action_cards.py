"""Every way of using, or not using, each card with the mouse."""

import pytest

from supertrash.game import Game
from supertrash.game.events import Reshuffled, Shifted, moves_in
from supertrash.game.stacking import stacked_game
from supertrash.scenes.table.input.choice import Choice
from supertrash.scenes.table.layout import BIN, DRAW, HAND, SHOUT, fanned, slot
from supertrash.words import refusals
from supertrash.words import table as words
from tests.game.playing import TEN, random_moves, run_down, tableau
from tests.scenes.table.aim import spots_for
from tests.scenes.table.sitting import stacked

ACTION_CARDS = ("compost", "recycle", "dumpster", "landfill", "incinerator")


def holding(card):
    """Seat 0 holds `card`, over a bin of B2, Trash, Y9, Trash, G6 and R5."""
    moves = "draw, discard, " * 6 + "draw"
    return stacked(f"R5 G6 trash Y9 trash B2 {card}", moves=moves)


def last_move(table):
    return str(moves_in(table.game.events)[-1])


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("move", ["recycle 4 1 7", "dumpster 5 2"])
def test_two_clicks_count_in_either_order(sit, move, backwards):
    sit(holding(move.split()[0])).make(move, backwards=backwards)


@pytest.mark.parametrize(
    ("card", "clicks", "move"),
    [
        ("recycle", [slot(0, 1), slot(0, 1), slot(1, 2), slot(0, 3)], "recycle 3 1 2"),
        ("recycle", [slot(0, 1), slot(0, 4), slot(1, 2)], "recycle 4 1 2"),
        ("recycle", [slot(1, 1), slot(1, 5), slot(0, 2)], "recycle 2 1 5"),
        ("dumpster", [fanned(1), fanned(1), slot(0, 9), fanned(3)], "dumpster 3 9"),
        ("dumpster", [fanned(1), fanned(5), slot(0, 6)], "dumpster 5 6"),
        ("dumpster", [slot(0, 9), fanned(2), fanned(3)], "dumpster 3 9"),
    ],
)
def test_the_first_click_can_be_taken_back_or_changed(sit, card, clicks, move):
    table = sit(holding(card))
    table.click(*clicks[:-1])
    assert last_move(table) == "draw"
    table.click(clicks[-1])
    assert last_move(table) == move


@pytest.mark.parametrize(
    ("card", "first", "prompt"),
    [
        ("recycle", slot(0, 1), words.PICK_RIVAL),
        ("recycle", slot(1, 1), words.PICK_OWN),
        ("dumpster", slot(0, 1), words.PICK_FROM_FAN),
        ("dumpster", fanned(1), words.PICK_OWN),
    ],
)
def test_the_prompt_asks_for_the_second_click(sit, card, first, prompt):
    table = sit(holding(card))
    usual = table.prompt
    table.click(first)
    assert table.prompt == prompt
    table.click(first)
    assert table.prompt == usual


@pytest.mark.parametrize("card", ACTION_CARDS)
def test_an_action_card_can_be_declined_by_its_button_or_the_bin(sit, driver, card):
    sit(holding(card)).make("discard")
    table = sit(holding(card))
    driver.click(words.DECLINE)
    assert last_move(table) == "discard"


def test_a_card_can_still_be_declined_after_the_first_click(sit, driver):
    table = sit(holding("recycle"))
    table.click(slot(0, 1))
    driver.click(words.DECLINE)
    assert last_move(table) == "discard"


def test_a_dumpster_with_no_number_to_find_says_so(sit):
    table = sit(stacked("dumpster", moves="draw"))
    assert table.prompt == words.NOTHING_TO_DO
    table.play("discard")


def test_the_fan_dims_the_cards_that_cannot_be_had(sit):
    sprites = sit(holding("dumpster")).scene.board.cards.values()
    assert [sprite.face.card for sprite in sprites if sprite.face.dimmed] == ["trash", "trash"]


@pytest.mark.parametrize("target", [HAND, DRAW])
def test_an_incinerator_is_used_by_clicking_it_or_the_draw_pile(sit, target):
    table = sit(stacked("incinerator trash", moves="draw"))
    table.click(target)
    assert last_move(table) == "incinerate"
    assert table.prompt == words.DRAW_AGAIN
    table.play("draw, discard")
    assert table.game.state.to_move == 0


def test_two_incinerators_smoke_one_seat_until_its_turn_has_passed(sit):
    table = sit(stacked_game("standard", [TEN] * 3, draw="incinerator incinerator trash"))
    board = table.scene.board
    table.play("draw, incinerate, draw, incinerate, draw")
    assert (board.smoked_seat, board.smoke.value) == (1, 1)
    table.play("discard")
    assert (table.game.state.to_move, board.smoke.value) == (2, 0)


@pytest.mark.parametrize(
    ("card", "onto", "move"),
    [
        ("R3", slot(0, 3), "place 3"),
        ("trash", BIN, "discard"),
        ("compost", slot(0, 8), "place 8"),
        ("landfill", slot(1, 10), "landfill 1 10"),
        ("landfill", BIN, "discard"),
        ("incinerator", DRAW, "incinerate"),
    ],
)
def test_the_held_card_can_be_dragged(sit, driver, card, onto, move):
    table = sit(holding(card))
    driver.drag(table.point(HAND), table.point(onto))
    table.settle()
    assert last_move(table) == move
    table.check()


@pytest.mark.parametrize("onto", ["grass", "outside", "menu", "wrong spot"])
def test_a_card_dropped_anywhere_else_is_still_held(sit, driver, onto):
    table = sit(holding("R3"))
    places = {"grass": (900, 60), "outside": (-40, 900), "wrong spot": table.point(slot(0, 4))}
    driver.drag(table.point(HAND), places.get(onto) or driver.centre_of(words.MENU))
    assert table.is_open
    assert last_move(table) == "draw"
    table.play("place 3")


def test_drawing_from_an_empty_pile_reshuffles(sit):
    table = sit(run_down(stacked("")))
    table.play("draw")
    assert any(isinstance(event, Reshuffled) for event in table.game.events)


def test_a_landfill_with_an_empty_pile_reshuffles(sit):
    table = sit(run_down(stacked("- " * 86 + "landfill"), leaving=1))
    table.play("draw, landfill 1 3")
    assert any(isinstance(event, Reshuffled) for event in table.game.events)


def test_a_recycle_can_complete_a_rival_who_then_shouts(sit):
    opening = "draw, discard; draw, discard; draw, dumpster 1 2; draw, discard; draw"
    table = sit(stacked("trash R1 dumpster trash recycle", "- -", "-", moves=opening))
    table.play("recycle 2 1 1")
    assert table.prompt == refusals.MUST_CALL
    table.tap(SHOUT)
    assert table.game.state.winner == 1


def test_a_recycle_shifts_a_compost(sit):
    opening = "draw, place 5, discard; draw, place 5, discard; draw"
    hides_trash = "- - - - trash - - - - -"
    table = sit(stacked("compost B5 recycle", hides_trash, hides_trash, moves=opening))
    table.play("recycle 2 1 5")
    assert any(isinstance(event, Shifted) for event in table.game.events)
    assert tableau(table.game, 0).split()[1:5:3] == ["compost", "B5"]


def test_a_short_tableau_has_only_its_own_spots(sit, driver):
    table = sit(stacked("R7", mine="- - -", moves="draw"))
    assert not driver.control(slot(0, 4))
    table.click(slot(0, 3))
    assert table.prompt == refusals.NO_SPOT_FOR.format(number=7)
    table.click(slot(0, 7))
    table.play("discard")


@pytest.mark.parametrize("seats", [2, 5])
def test_every_legal_move_is_made_by_clicking_the_middle_of_its_cards(sit, seats):
    """In one position for each card held, and for each way of holding none."""
    game, seen = Game.new("advanced", seats, seed=seats), set()
    for _ in random_moves(game, seats, cap=500):
        view = game.view()
        kind = view.hand, bool(view.aside), len(view.legal_moves) > 1
        kind = (None, *kind[1:], "number") if view.hand and view.hand.number else kind
        if kind in seen or not view.legal_moves:
            continue
        seen.add(kind)
        table = sit(game)
        for move in view.legal_moves:
            spots = spots_for(move, view.to_move)
            assert [table.scene.control_at(table.point(spot)).id for spot in spots] == spots
            choice = Choice(view, view.legal_moves, lambda among: None)
            for spot in spots[:-1]:
                assert choice.move_at(spot) is None
                choice.pick(spot)
            assert choice.move_at(spots[-1]) == move
    assert {kind[0] for kind in seen} >= set(ACTION_CARDS)
