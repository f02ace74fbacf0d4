"""Answers and growing, through everything that can happen to a store."""

import threading

import pytest
from msgspec.structs import replace

from supertrash.model.learning import Learner, Tally
from supertrash.model.seating import Seating
from supertrash.model.skills import Skill
from supertrash.play.host import GameHost
from supertrash.play.progress import name_the_guest, new_player, put_back
from supertrash.storage import saver
from supertrash.storage.database import Database
from tests.play.hosting import answer_cards, until_asked
from tests.storage.children import child
from tests.storage.hardships import posix_only
from tests.storage.playing import (
    BOT,
    GUEST,
    begin,
    catch_up,
    continued,
    win,
)
from tests.storage.test_copies import report_of
from tests.storage.test_progress import counted
from tests.waiting import PATIENCE

SUMS = replace(GUEST, skill=Skill.SUMS)


def answered(store, person, verdicts, seed=1):
    return answer_cards(GameHost(begin(store, Seating((person, BOT)), seed)[1], store), verdicts)


def grower(store, start):
    player = new_player(store, replace(GUEST, name="Ada"))
    store.change_learner(player.id, lambda each: each.growing(start))
    return player


@posix_only
def test_a_kill_loses_no_answer_that_was_shown_and_counts_none_twice(folder):
    for shown, in_progress, in_games in report_of(child("kill_while_answering", folder)):
        assert 0 < shown <= in_progress == in_games


def test_the_frame_waits_for_an_answer_as_for_a_move(store, monkeypatch):
    until_asked(host := answered(store, SUMS, ""))
    catch_up(store)
    released, write = threading.Event(), Database.write
    monkeypatch.setattr(saver, "PATIENCE_SECONDS", 0.001)
    monkeypatch.setattr(Database, "write", lambda *call: released.wait(PATIENCE) and write(*call))
    host.hint()
    assert store.writing_move
    released.set()


def test_answers_that_wait_for_the_disk_are_each_written_once(store, launch, locked):
    win(store, Seating(), 0)
    catch_up(store)
    with locked():
        answered(store, SUMS, "rmhr")
        assert store.progress(None).answers == {Skill.SUMS: Tally(2, 1, 1)}
    catch_up(store)
    assert launch().progress(None) == store.progress(None)
    assert store.progress(None).answers == {Skill.SUMS: Tally(2, 1, 1)}


def test_two_copies_add_up(launch):
    hosts = {copy: answered(copy, SUMS, "r") for copy in (launch(), launch())}
    for copy, host in hosts.items():
        answer_cards(host, "mh")
        catch_up(copy)
    assert launch().progress(None).answers == {Skill.SUMS: Tally(2, 2, 2)}


def test_recovery_keeps_answers_and_the_open_question(store, launch, database):
    host = answered(store, grower(store, Skill.TEENS).seat, "rmh")
    until_asked(host)
    before = store.progress(store.players()[0].id)
    store.close()
    database.write_bytes(bytes(100) + database.read_bytes()[100:])
    later = launch()
    assert later.progress(later.players()[0].id) == before
    assert GameHost(continued(later), later).question == host.question


def test_with_both_records_lost_the_answers_are_counted_from_the_games(store, launch, sql):
    answered(store, SUMS, "rrm")
    store.close()
    for table in "records", "spares":
        sql(f"UPDATE {table} SET checksum = 0 WHERE kind = 'progress'")
    assert counted(launch()).progress(None).answers == {Skill.SUMS: Tally(2, 0, 1)}


def test_they_follow_the_guests_takeover_and_its_undoing(store):
    store.change_learner(None, lambda each: each.growing(Skill.SUMS))
    answered(store, store.settings.guest, "rm")
    before = store.progress(None)
    ada = name_the_guest(store, replace(store.settings.guest, name="Ada"))
    answer_cards(GameHost(continued(store), store), "h")
    assert store.progress(ada.id).answers == {Skill.SUMS: Tally(1, 1, 1)}
    assert (store.progress(None).answers, store.progress(None).learner) == ({}, Learner())
    put_back(store, store.deletions()[0])
    assert store.progress(None) == before
    assert store.progress(ada.id).answers == {Skill.SUMS: Tally(helped=1)}


def test_they_go_and_come_back_with_their_player(store):
    ada = grower(store, Skill.SUMS)
    answered(store, ada.seat, "rm")
    before = store.progress(ada.id)
    store.remove_player(ada.id)
    assert not store.progress(ada.id).answers
    put_back(store, store.deletions()[0])
    assert store.progress(ada.id) == before


def test_a_step_up_waits_for_the_end_of_a_game_and_then_to_be_celebrated(store):
    ada = grower(store, Skill.SUMS)
    for seed in range(5):
        host = answered(store, ada.seat, "r" * 5, seed)
    assert store.progress(ada.id).learner.step is Skill.SUMS
    assert answer_cards(host, "r" * 99).is_over
    found = store.progress(ada.id)
    assert (found.learner.to_celebrate, found.reached) == (Skill.TAKE_AWAYS, {Skill.TAKE_AWAYS})
    store.change_learner(ada.id, Learner.celebrated)
    assert store.progress(ada.id) == replace(found, learner=found.learner.celebrated())


def test_a_child_who_gives_up_hard_games_steps_down_and_an_open_question_stays(store):
    ada = grower(store, Skill.SUMS)
    for seed in range(3):
        host = answered(store, ada.seat, "mhmh", seed)
    until_asked(host)
    assert answered(store, ada.seat, "").skill is Skill.DOT_SUMS
    assert (store.progress(ada.id).reached, store.progress(ada.id).learner.to_celebrate) == (
        set(),
        None,
    )
    assert GameHost(store.unfinished()[0], store).question == host.question


@pytest.mark.parametrize(
    ("choice", "stop", "pin", "step"),
    [
        (Learner.growing, "", None, "dots"),
        (Learner.growing, "", Skill.SUMS, "match"),
        (Learner.celebrated, "", None, "match"),
        (Learner.celebrated, "porch", None, "dots"),
        (Learner.as_grown_up, "porch", None, "match"),
        (lambda each: each.pinned_to(Skill.MATCH), "porch", None, "match"),
    ],
)
def test_who_leaves_match_after_three_games(store, choice, stop, pin, step):
    store.change_learner(None, choice)
    steps = []
    for _ in range(3):
        win(store, Seating((replace(GUEST, skill=pin), replace(GUEST, skill=pin)), stop=stop), 0)
        steps.append(store.progress(None).learner.step)
    assert steps == ["match", "match", step]
