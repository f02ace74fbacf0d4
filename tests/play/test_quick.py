"""Which moves Quick play makes."""

import pytest

from supertrash.play.host import obvious_move
from tests.scenes.table.sitting import stacked

HAS_A_FIVE = "draw, place 5, discard; draw, discard; draw"


@pytest.mark.parametrize(
    ("mode", "draw", "moves", "obvious"),
    [
        ("standard", "R5", "", None),
        ("standard", "R5", "draw", "place 5"),
        ("learner", "R5", "draw", "place 5"),
        ("advanced", "R5", "draw", None),
        ("advanced", "R5", "draw, discard; take", "place 5"),
        ("advanced", "trash", "draw", "discard"),
        ("standard", "R5 trash B5", HAS_A_FIVE, "discard"),
        ("advanced", "R5 trash B5", HAS_A_FIVE, None),
        *(
            ("standard", card, "draw", None)
            for card in ("compost", "recycle", "dumpster", "landfill", "incinerator")
        ),
    ],
)
def test_it_makes_only_the_obvious_moves(mode, draw, moves, obvious):
    game = stacked(draw, "- - - - trash - - - - -", discard="G6", mode=mode, moves=moves)
    move = obvious_move(game.view())
    assert (move and str(move)) == obvious


def test_it_leaves_the_shout_to_the_player():
    assert obvious_move(stacked("R1", mine="trash", moves="draw, place 1").view()) is None
