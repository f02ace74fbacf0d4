import math
from collections import Counter

import pytest
from msgspec.structs import replace

from supertrash.bots import make_bot
from supertrash.bots.counting import Count
from supertrash.bots.hard import NAMES, TABLES, Judge, describe, prospects
from supertrash.bots.helpful import helpful_moves, sensible_move
from supertrash.bots.weights import WEIGHTS
from supertrash.game.cards import Colour
from supertrash.game.events import Took
from supertrash.game.moves import Draw, Take
from tests.bots.positions import position, views

HARD = make_bot("hard", seed=1)


def choice(*arguments):
    return str(HARD.choose(position(*arguments)))


def test_compost_goes_on_the_number_that_is_mostly_gone():
    table = ["R1 R2 R3 R4 ? R6 ? R8 ? R10", "? ? ? ? ? ? G7 ? ? ?"]
    assert choice("standard", table, "compost", "trash " * 5 + "R7 R7 B7 B7 Y7") == "place 7"


@pytest.mark.parametrize(
    ("gone", "expected"), [("R6 R7 R8 R8 R9 R9 R10 R10", "place 5"), ("B10 B10 B1 B1", "discard")]
)
def test_hard_leaves_its_fullest_colour_only_when_that_has_run_out(gone, expected):
    table = ["R1 R2 R3 R4 R5 B6 B7 B8 ? ?", "G1 G2 G3 G4 G5 Y6 ? ? ? ?"]
    view = position("advanced", table, "B5", f"trash {gone}")
    assert str(sensible_move(view)) == "discard"
    assert str(HARD.choose(view)) == expected


def test_hard_keeps_the_card_that_the_next_player_would_win_with():
    table = ["R1 R2 R3 R4 G5 ? ? ? ? ?", "B1 B2 B3 B4 ? B6 B7 B8 B9 B10"]
    assert choice("advanced", table, "B5") == "place 5"


def test_hard_stops_keeping_cards_from_others_in_a_very_long_game():
    table = ["R1 R2 R3 R4 R5 R6 R7 R8 G9 G10", "B1 B2 B3 B4 ? B6 B7 B8 B9 B10"]
    view = position("advanced", table, "B5")
    assert str(HARD.choose(view)) == "place 5"
    assert str(HARD.choose(replace(view, turns_taken=(200, 200)))) == "discard"


def test_hard_sees_a_win_at_the_end_of_a_chain():
    assert choice("advanced", ["B1 R1 R2 R4", "? ?"], "compost") == "place 3"


def test_hard_stops_trading_colours_when_nobody_has_drawn_for_a_while():
    trades = [
        view for view in views() if helpful_moves(view) == [Draw()] and HARD.choose(view) == Take()
    ]
    assert trades
    for view in trades:
        stalled = replace(view, history=(Took(0, view.discard[0]),) * 100)
        assert HARD.choose(stalled) == Draw()


def test_hard_pauses_for_every_move_that_it_weighs():
    full = " ".join(f"R{number}" for number in range(1, 11))
    view = position("advanced", ["? " * 10, *[full.replace("R1 ", "B1 ")] * 4], "recycle")
    assert sum(1 for _ in HARD.think(view)) >= len(view.legal_moves) == 401


def test_the_count_agrees_with_the_cards_in_sight():
    for view in views()[::20]:
        seen = [face for faces in view.tableaux for face in faces if face] + [*view.discard]
        tally, count = Counter((card.colour, card.number) for card in seen), Count(view)
        for number in range(1, 11):
            copies = [tally[colour, number] for colour in Colour]
            bit = 1 << (number - 1)
            assert [count.gone(bit, colour) for colour in Colour] == copies
            assert count.gone(bit, None) == sum(copies)


def test_prospects_grow_with_time_supply_and_composts():
    plenty, dead = prospects((3, 0, 0, 0, 0), 0, 2), prospects((2, 0, 0, 0, 1), 0, 2)
    covered = prospects((2, 0, 0, 0, 1), 1, 2)
    assert plenty[0] < plenty[1] < plenty[2]
    assert dead[0] < plenty[0] < covered[0]
    assert prospects((0, 0, 0, 0, 1), 1, 0) == (100, 100, 100)


def test_every_feature_has_its_weights():
    assert tuple(WEIGHTS) == NAMES
    assert {len(row) for row in WEIGHTS.values()} == {2 * len(TABLES)}
    assert len(describe(views()[0], may_take=True)[0][0]) == len(NAMES)


def test_chances_are_probabilities():
    for view in [view for view in views()[::50] if not view.called]:
        judges = [Judge(replace(view, to_move=seat)) for seat in range(len(view.tableaux))]
        chances = [judge.chance(view, may_take=True) for judge in judges]
        assert min(chances) >= 0
        assert math.isclose(sum(chances), 1)
