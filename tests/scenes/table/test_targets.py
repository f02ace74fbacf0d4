"""Which targets are offered as helpful."""

from functools import partial

from supertrash.game.stacking import stacked_game
from supertrash.play.judgement import judge
from supertrash.scenes.table.choice import Choice
from supertrash.scenes.table.places import slot
from tests.game.playing import TEN, play


def test_once_a_rivals_card_is_picked_only_its_own_spot_glows():
    game = stacked_game("standard", [TEN, "- - - - - trash - - - -"], draw="trash Y6 recycle")
    view = play(game, "draw, discard; draw, place 6, discard; draw").view()
    choice = Choice(view, view.legal_moves, partial(judge, view))
    assert set(choice.glowing) == {slot(1, 6)}
    choice.pick(slot(1, 6))
    assert set(choice.glowing) == {slot(0, 6)}
    choice.pick(slot(1, 6))
    assert set(choice.glowing) == {slot(1, 6)}
