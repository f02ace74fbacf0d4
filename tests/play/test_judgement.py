"""What glows, checked on the real rules. `tests/bots/test_coach.py` checks the reasons."""

from functools import cache

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.cards import ACTIONS, Card, Colour
from supertrash.game.decide import decide
from supertrash.game.moves import Discard, Draw, Place, Take
from supertrash.game.rules import Ending, Rules
from supertrash.game.tableau import fills, progress
from supertrash.play.judgement import closest_colour, judge
from supertrash.play.lessons import LESSONS, LessonHost
from supertrash.words import table as lines
from tests.bots.child import played
from tests.bots.positions import met_in_play, position


@cache
def judged():
    return [(state, view, judge(view)) for state, view in met_in_play()]


def best(*arguments):
    return [str(move) for move in judge(position(*arguments)).best]


def strays(faces):
    return {face for slot, face in enumerate(faces, 1) if face and not fills(face, slot)}


def test_every_winning_move_glows_and_no_other_or_else_one_to_three():
    for state, view, judgement in judged():
        if not view.complete:
            later = {move: decide(state, move).state for move in view.legal_moves}
            winning = {m for m, s in later.items() if s.complete and s.to_move == view.to_move}
            assert judgement.wins == bool(winning)
            assert set(judgement.best) == winning if winning else 1 <= len(judgement.best) <= 3
            assert set(judgement.best) <= set(later)


def test_a_draw_or_a_discard_glows_alone():
    for _, _, judgement in judged():
        assert len(judgement.best) == 1 or not {Draw(), Discard()} & set(judgement.best)


def test_a_number_is_put_in_the_wrong_spot_only_to_stop_a_rival_who_is_about_to_win():
    untidy = 0
    for state, view, judgement in judged():
        for move in judgement.best:
            seat, later = view.to_move, decide(state, move).state
            if strays(later.tableaux[seat].faces) - strays(view.tableaux[seat]):
                untidy += 1
                theirs = view.tableaux[move.rival]
                assert len(theirs) - progress(theirs, view.mode) <= 2
    assert untidy


def test_one_spot_from_winning_only_the_winning_swaps_glow():
    table = ["R1 R2 R3 R4 R5 ? R7", "B1 B2 B3 B4 B5 B6 ?", "G1 compost G3 ? G5 ? ?"]
    assert sorted(best("standard", table, "recycle")) == ["recycle 6 1 6", "recycle 6 2 2"]


def test_a_second_five_does_not_go_into_spot_one():
    assert best("standard", ["? ? ? ? R5 ?", "? ? ? ? B5 ?"], "recycle") == ["discard"]
    assert best("standard", ["? ? ? ? ? ?", "? ? ? ? B5 ?"], "recycle") == ["recycle 5 1 5"]


def test_a_landfill_with_nothing_to_dump_is_only_to_be_thrown_away():
    game = Game.new(seed=54)
    game.play("draw")
    judgement = judge(game.view())
    assert game.view().hand is Card.LANDFILL
    assert (judgement.best, judgement.reason) == ((Discard(),), lines.WHY_NO_USE)


def test_a_number_of_another_colour_is_left_with_a_word_on_why():
    judgement = judge(position("advanced", ["R1 R2 B3 ?", "?"], None, "G4"))
    assert judgement.best == (Draw(),)
    assert str(judgement.why_leave) == "That number fits, but you are collecting red."
    assert judge(position("advanced", ["R1 R2 B3 ?", "?"], None, "R4")).why_leave is None


def test_the_closest_colour_needs_advanced_and_a_number_in_its_spot():
    view = position("advanced", ["R1 B2 B3 ?", "compost R9 ?", "? ?"])
    assert [closest_colour(view, seat) for seat in range(3)] == [Colour.BLUE, None, None]
    assert closest_colour(position("standard", ["R1 ?", "?"]), 0) is None


def test_a_colour_that_is_locked_away_is_given_up():
    table = ["R1 R2 B3 ?", "R1 R2 R3 R4", "R1 R2 R3 R4"]
    rules = Rules(without=(Card.COMPOST,), ending=Ending.EVERYONE)
    view = replace(position("advanced", table, "B1"), rules=rules, called=(1, 2))
    assert [closest_colour(view, seat) for seat in (0, 1)] == [Colour.BLUE, Colour.RED]
    assert judge(view).best == (Place(1),)
    assert str(judge(view).reason) == "Go for blue. This card gets you closer."


@pytest.mark.parametrize("seed", range(12))
def test_following_it_ends_advanced_games_in_which_everyone_finishes(seed):
    without = ACTIONS[: seed % 6]
    rules = Rules(without=without, numbers=5, ending=Ending.EVERYONE)
    game = played([lambda view: judge(view).move] * 5, "advanced", seed, rules)
    assert len(game.state.called) == 5


def test_among_keeps_to_the_moves_offered():
    view = position("standard", ["R1 ? ? ?", "?"], "compost")
    assert judge(view, among=[Place(1), Place(4)]).best == (Place(4),)
    assert judge(view, among=[Place(1)]).best == (Place(1),)
    with pytest.raises(ValueError, match="none of the moves"):
        judge(view, among=[Take()])


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_in_a_lesson_it_is_the_scripted_move(lesson):
    host = LessonHost(lesson)
    while not host.is_over:
        assert host.judge(host.open_moves).best == tuple(host.open_moves)
        host.play(host.judge(host.open_moves).move)
