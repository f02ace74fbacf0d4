"""The lessons are real games."""

import re

import pytest

from supertrash.game import IllegalMove
from supertrash.game.cards import ACTIONS
from supertrash.game.moves import Call
from supertrash.play.lessons import LESSONS, LessonHost


def test_there_is_a_first_game_a_lesson_for_each_rulebook_card_and_one_for_advanced():
    assert LESSONS[0].id == "basics"
    assert sorted(lesson.id for lesson in LESSONS[1:]) == sorted([*ACTIONS, "advanced"])


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_a_lesson_opens_one_legal_move_at_a_time_and_teaches_its_subject(lesson):
    host, held = LessonHost(lesson), set()
    while not host.is_over:
        (move,) = host.open_moves
        assert move in host.view.legal_moves
        assert host.automatic_move() == (move if host.mover.is_bot else None)
        assert not host.can_undo
        held.add(host.view.hand)
        host.play(move)
    assert lesson.id in held or host.view.winner == 0
    assert (host.open_moves, host.line, host.automatic_move()) == ([], "", None)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_a_lesson_speaks_only_of_numbers_that_it_has_spots_for(lesson):
    said = re.findall(r"\d+", " ".join(str(line) for _, line in lesson.script))
    assert all(int(number) <= len(lesson.tableaux[0].split()) for number in said)


def test_a_refused_move_does_not_use_up_a_step():
    host = LessonHost(LESSONS[0])
    first = host.open_moves
    with pytest.raises(IllegalMove):
        host.play(Call())
    assert host.open_moves == first
