"""A puzzle as the table meets it: moves, dead ends, stepping back and hints."""

import random

import pytest

from supertrash.game import IllegalMove
from supertrash.game.decide import decide
from supertrash.game.moves import Call, Place, parse_move
from supertrash.game.view import imagined, view_of
from supertrash.model.seats import Animal, Help, Seat
from supertrash.play.puzzles.host import PuzzleHost
from supertrash.play.puzzles.library import puzzles
from supertrash.play.puzzles.solver import Solver
from tests.play.hosting import play, run_on
from tests.play.puzzling import puzzle

CHILD = Seat(Animal.RACCOON, help=Help.AT_ONCE)


def is_dead_end(view):
    return Solver().solution(imagined(view)) is None


def hosted(*arguments, seat=CHILD, **more):
    return PuzzleHost(puzzle(*arguments, **more), seat)


def test_every_puzzle_is_solved_at_the_table():
    for each in puzzles():
        host = play(PuzzleHost(each, CHILD), ",".join(each.solution))
        assert (host.open_moves, host.is_over) == ([Call()], False)
        host.play(Call())
        assert (host.is_over, host.is_stuck, host.can_undo) == (True, False, False)


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        (None, "draw", "no draw pile"),
        ("landfill", "landfill 1 1", "no draw pile"),
        ("R1", "discard", "in one turn"),
        ("R1", "place 2", "goes in spot 1"),
    ],
)
def test_what_a_puzzle_does_not_allow_is_refused_with_a_reason(hand, move, reason):
    host = hosted("R2 trash", hand, discard="G1")
    with pytest.raises(IllegalMove, match=reason):
        host.play(parse_move(move))
    assert host.moves_made == 0


def test_a_dead_end_is_known_at_once_and_shown_when_the_moves_run_out():
    host = play(hosted("R2 R3 trash"), "place 2")
    assert (is_dead_end(host.view), host.is_stuck) == (True, False)
    assert host.hint().is_step_back
    assert play(host, "place 3").is_stuck
    host.undo()
    assert (host.moves_made, is_dead_end(host.view)) == (0, False)


def test_a_step_back_keeps_the_choices_that_were_right_and_more_lead_to_the_start():
    host = play(hosted("R2 R1 R4 trash"), "place 1, place 2, place 1, place 4")
    host.undo()
    assert host.moves_made == 3
    host.undo()
    assert host.view == view_of(host.puzzle.state)


def test_the_turn_that_an_incinerator_would_win_back_is_not_played():
    host = hosted("dumpster trash trash", "incinerator", discard="R1 G2 G3")
    assert play(host, "incinerate, take, place 1, dumpster 1 2").view.to_move == 0
    assert host.is_stuck


def test_a_swap_that_finishes_only_the_opponent_is_a_dead_end():
    host = play(hosted("trash R1", "recycle", "trash"), "recycle 2 1 1")
    assert (host.is_stuck, host.is_over, host.automatic_move()) == (True, False, None)


def test_quick_play_makes_the_forced_moves_only():
    host = hosted("R2 compost R4 trash", "R1", seat=Seat(Animal.RAT, quick=True))
    assert run_on(host).moves_made == 2
    assert run_on(play(host, "place 4")).is_stuck


def test_nothing_is_favoured_until_a_hint_is_asked_for_and_then_a_little_at_a_time():
    host = hosted("trash R1 R4 R5 R2")
    assert host.judge(host.open_moves) is None
    assert (len(host.hint().moves), host.judge(host.open_moves)) == (3, None)
    assert host.hint().moves == host.hint().moves == host.judge(host.open_moves).best == (Place(3),)


def test_each_hint_narrows_the_choice_and_only_a_right_move_is_ever_marked():
    for each in puzzles():
        host = PuzzleHost(each, CHILD)
        while not host.is_over:
            left = set(host.open_moves)
            while not (marked := host.judge(host.open_moves)):
                moves = set(host.hint().moves)
                assert moves < left or len(left) == 1
                left = moves
            (move,) = marked.best
            host.play(move)
            assert host.is_over or not is_dead_end(host.view)


def test_hints_are_right_from_any_position():
    dice = random.Random(1)
    for each in puzzles()[::2]:
        host = PuzzleHost(each, CHILD)
        for _ in range(dice.randint(0, 4)):
            if host.open_moves and not host.view.complete:
                host.play(dice.choice(host.open_moves))
        for _ in range(20):
            if host.is_over:
                break
            given = [host.hint() for _ in range(3)]
            assert given[-1].is_step_back == is_dead_end(host.view)
            if given[-1].is_step_back:
                host.undo()
                continue
            (move,) = given[-1].moves
            assert all(move in hint.moves for hint in given if hint.moves)
            assert not is_dead_end(view_of(decide(imagined(host.view), move).state))
            host.play(move)
        assert host.is_over
