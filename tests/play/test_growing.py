"""The rule for growing, and the choice of facts."""

from collections import Counter
from random import Random

import pytest

from supertrash.model.learning import Answer, Learner, Verdict, pick_question, start_for
from supertrash.model.progress import Progress
from supertrash.model.skills import LADDER, Skill, questions
from supertrash.storage.codec import encode


def answer(skill, number=7, verdict="right"):
    return Answer(questions(skill, number)[-1], Verdict(verdict))


def after_game(learner, verdict, count=24, number=7):
    for _ in range(count):
        learner = learner.after_answer(answer(learner.step, number, verdict))
    return learner.after_game()


def test_the_start_for_each_age():
    starts = [start_for(age) for age in (None, 4, 5, 6, 7, 8, 11)]
    assert starts == ["match", "match", "dots", "dot-sums", "take-aways", "over-ten", "over-ten"]


@pytest.mark.parametrize(
    ("start", "verdict", "count", "number", "step"),
    [
        ("sums", "right", 99, 7, "take-aways"),
        ("sums", "right", 21, 7, "sums"),
        ("sums", "right", 99, 5, "sums"),
        ("sums", "helped", 12, 7, "dot-sums"),
        ("sums", "missed", 11, 7, "sums"),
        ("dots", "missed", 99, 7, "dots"),
        ("times", "right", 99, 7, "times"),
    ],
)
def test_a_game_moves_one_step_at_most(start, verdict, count, number, step):
    assert after_game(Learner().growing(Skill(start)), verdict, count, number).step == step


def test_the_wait_after_a_fall_doubles():
    learner, waits = Learner().growing(Skill.SUMS), []
    for _ in range(3):
        learner, games = after_game(learner, "missed"), 0
        while learner.step is not Skill.SUMS:
            learner, games = after_game(learner, "right"), games + 1
        waits.append(games)
    assert waits == [6, 12, 24]


def test_a_pin_keeps_a_growers_place_and_is_where_anyone_else_starts():
    grower = after_game(Learner().growing(Skill.SUMS), "right", 5)
    assert grower.pinned_to(Skill.TIMES).growing() == grower.as_grown_up().growing() == grower
    assert grower.after_answer(answer(Skill.TIMES)) == grower
    assert Learner().pinned_to(Skill.TEENS).growing().step is Skill.TEENS


def test_one_for_whom_nobody_chose_has_their_step_only_on_the_journey():
    learner = Learner(step=Skill.ORDER)
    assert [learner.skill_at(on_journey=each) for each in (True, False)] == ["order", "match"]


def test_a_missed_fact_comes_round_sooner_until_it_is_mended():
    missed, mended = answer(Skill.SUMS, verdict="missed"), answer(Skill.SUMS)

    def share(*recent):
        picks = (pick_question(Skill.SUMS, 7, recent, [], Random(seed)) for seed in range(600))
        return Counter(picks)[missed.question] / 600

    assert share(missed) > 2 * share() == 2 * share(missed, mended) > 0
    progress = Progress.of(missed)
    assert progress.to_practice(Skill.SUMS) == [missed.question]
    assert (progress + Progress.of(mended)).to_practice(Skill.SUMS) == []


def test_a_record_does_not_grow_with_the_number_of_games():
    progress, dice = Progress(learner=Learner().growing(Skill.SUMS)), Random(1)
    for count in range(12_000):
        verdict = dice.choice(["right"] * 8 + ["helped", "missed"])
        skill = dice.choice([progress.learner.step, dice.choice(LADDER)])
        progress = progress.with_answer(answer(skill, dice.randint(1, 10), verdict), growing=True)
        if count % 12 == 0:
            progress = progress.with_learner(Learner.after_game)
    assert len(encode(progress)) < 6000
