"""What the host of a stored game asks, and what it records."""

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.events import moves_in
from supertrash.game.moves import Discard, IllegalMove
from supertrash.game.stacking import stacked_game
from supertrash.model.learning import Tally
from supertrash.model.seating import UndoRule
from supertrash.model.seats import Animal, Seat
from supertrash.model.skills import DotPattern, Skill
from supertrash.play.host import GameHost, record_to_watch
from supertrash.play.progress import new_player
from tests.game.playing import TEN
from tests.play.hosting import answer_cards, play
from tests.scenes.table.sitting import saved, seating


@pytest.fixture
def hosted(store):
    def hosted(skill, draw="R7", mine=TEN, discard="trash", kinds="human human", **seat):
        game = stacked_game("standard", [mine, TEN], discard, draw)
        table = seating(kinds, seat={"skill": skill and Skill(skill), **seat}, undo=UndoRule.FREE)
        return GameHost(saved(store, game, table), store)

    return hosted


def resumed(store):
    return GameHost(store.unfinished()[0], store)


def answer(host, script=""):
    assert host.press(host.question.answer)
    return play(host, script) if script else host


def test_a_card_waits_for_its_answer_even_in_quick_play(hosted):
    host = play(hosted("sums", quick=True), "draw")
    assert (host.question.skill, host.question.answer) == (Skill.SUMS, 7)
    assert (host.open_moves, host.awaits_person, host.automatic_move()) == ((), True, None)
    with pytest.raises(IllegalMove):
        host.play(Discard())
    assert (answer(host).question, str(host.automatic_move())) == (None, "place 7")


def test_a_number_lifted_from_face_down_is_asked_and_one_that_was_face_up_is_not(hosted):
    host = play(hosted("sums", "compost", "B1 Y3 G1 - -", "R2"), "take")
    assert host.question is None
    assert play(host, "place 2").question.answer == 3
    answer(answer(host, "place 3"), "place 1")
    assert host.question.answer == 1  # It does not fit, and is asked all the same.


def test_a_misplaced_card_that_is_lifted_is_ordinary(hosted):
    host = play(hosted("sums", "dumpster trash R1", discard="B4"), "draw, dumpster 1 1")
    play(host, "draw, discard, draw")
    assert (answer(host, "place 1").view.hand, host.question) == ("B4", None)


def test_nothing_is_asked_of_a_bot_or_in_match_or_without_a_spot_or_on_completing(hosted):
    assert play(hosted("sums", kinds="easy human"), "draw").question is None
    assert play(hosted("match"), "draw").question is None
    assert play(hosted("sums", mine="- - -"), "draw").question is None
    assert answer(play(hosted("sums", "R1", "B1"), "draw"), "place 1").question is None


@pytest.mark.parametrize(("skill", "is_asked"), [("landmarks", 0), ("order", 0), ("dots", 1)])
def test_a_number_whose_spot_is_face_up(hosted, skill, is_asked):
    host = answer(play(hosted(skill, "R2", "- B2 -"), "draw"), "place 2")
    assert bool(host.question) == is_asked


@pytest.mark.parametrize(
    ("skill", "presses", "tally"),
    [
        ("sums", [{"spot": 7, "by_key": True}], Tally(right=1)),
        ("sums", [{"spot": 6}, "hint", {"spot": 7}], Tally(missed=1)),
        ("sums", ["hint", {"spot": 6}, {"spot": 7}], Tally(helped=1)),
        ("sums", [{"spot": 9, "by_key": True}], Tally()),
        ("order", [{"spot": 7}], Tally(right=1)),
        ("order", [{"spot": 7, "by_key": True}], Tally(helped=1)),
        ("landmarks", [{"spot": 6, "by_key": True}], Tally(missed=1)),
        ("match", [{"spot": 7}, {"spot": 7}], Tally(right=1)),
        ("match", [{"spot": 6}, {"spot": 7}], Tally(missed=1)),
        ("match", [{"spot": 7, "shown": True}], Tally(helped=1)),
        ("match", ["hint", {"spot": 7}], Tally(helped=1)),
    ],
)
def test_a_card_is_recorded_once_by_what_came_first(hosted, store, skill, presses, tally):
    host = play(hosted(skill, mine="- " * 8), "draw")
    for press in presses:
        host.hint() if press == "hint" else host.press(**press)
    assert store.progress(None).tally(Skill(skill)) == tally


def test_a_resumed_game_has_the_same_question_until_it_is_answered(hosted, store):
    host = play(hosted("times"), "draw")
    assert not host.press(1)
    again = resumed(store)
    assert again.question == host.question
    answer(again)
    assert resumed(store).question is None
    assert store.progress(None).answers == {Skill.TIMES: Tally(missed=1)}


def test_watching_the_game_so_far_stops_short_of_an_open_question(hosted, store):
    host = play(hosted("sums"), "draw")
    assert len(record_to_watch(store.unfinished()[0]).events) == 1
    answer(host)
    assert len(record_to_watch(store.unfinished()[0]).events) == 2


def test_undo_and_other_moves_bring_round_the_same_question_and_record_it_once(hosted, store):
    host = hosted("teens", "R2", "- Y3 -", "B2")
    asked = play(host, "take, place 2").question
    host.press(1)
    host.undo()
    host.undo()
    assert answer(play(host, "draw"), "place 2").question == asked
    answer(host).undo()
    host.undo()
    assert play(host, "take, place 2").question is None
    assert store.progress(None).answers == {Skill.TEENS: Tally(right=1, missed=1)}


def test_each_member_of_a_team_has_their_own_skill_and_record(store):
    ann, bo = (new_player(store, Seat(Animal.GOAT, name=name)) for name in ("Ann", "Bo"))
    store.change_learner(ann.id, lambda each: each.pinned_to(Skill.TIMES))
    store.change_learner(bo.id, lambda each: each.growing(Skill.DOTS))
    table = replace(seating(), seats=(ann.seat.joined_by(bo.seat), Seat(Animal.RAT)))
    game = stacked_game("standard", [TEN, TEN], "trash", "R1 R2 R3")
    host = play(GameHost(saved(store, game, table), store), "draw")
    answer(answer(host, "discard, draw, discard, draw"))
    assert store.progress(ann.id).answers == {Skill.TIMES: Tally(right=1)}
    assert store.progress(bo.id).answers == {Skill.DOTS: Tally(right=1)}


def test_choosing_another_skill_changes_the_open_question_but_records_it_once(hosted, store):
    store.change_learner(None, lambda each: each.pinned_to(Skill.TIMES))
    play(hosted(None), "draw").press(1)
    store.change_learner(None, lambda each: each.pinned_to(Skill.DOTS))
    host = resumed(store)
    assert host.question.skill is Skill.DOTS
    answer(host)
    assert store.progress(None).answers == {Skill.TIMES: Tally(missed=1)}


def dealt_with(host, count):
    """The questions that the first seat is asked as both seats draw and discard."""
    play(host, "draw")
    for _ in range(count):
        yield host.question
        answer(host, "discard, draw, discard, draw")


def test_dots_takes_its_pictures_by_turns(hosted):
    host = hosted("dots", "R1 trash R2 trash R3 compost R4 compost")
    assert [each.picture for each in dealt_with(host, 4)] == [*DotPattern, DotPattern.FRAME]


def test_a_fact_does_not_come_twice_running(hosted):
    host = hosted("sums", "R3 trash Y3 trash G3 compost B3 compost")
    first, second, *rest = dealt_with(host, 4)
    assert (first != second, rest) == (True, [first, second])


@pytest.mark.parametrize("skill", ["order", "over-ten"])
def test_a_game_played_again_after_undoing_it_asks_and_records_nothing_more(store, skill):
    table = seating("human " * 4, seat={"skill": Skill(skill)}, undo=UndoRule.FREE)
    log = saved(store, Game.new(seats=4, seed=5), table)
    host = answer_cards(GameHost(log, store), "rmh" * 7)
    assert store.progress(None).tally(Skill(skill)) == Tally(7, 7, 7)
    moves, before = moves_in(log.events), store.progress(None)
    log.rewind(0, free=True)
    host = GameHost(log, store)
    for move in moves:
        host.play(move)
    assert (host.question, store.progress(None)) == (None, before)


def test_a_face_down_card_that_a_recycle_moved_is_still_the_same_card(hosted):
    host = hosted("sums", "recycle R1", "Y3 - -", "B1")
    answer(play(host, "take, place 1"))
    while host.can_undo:
        host.undo()
    answer(play(host, "draw, recycle 1 1 1, draw"), "place 1")
    assert (host.view.hand, host.question) == ("Y3", None)
