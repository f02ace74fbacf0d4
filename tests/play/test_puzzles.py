"""The built-in puzzles, their solver and generator, against the tests' own model of the rules."""

import copy
import hashlib
import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import groupby, islice, pairwise

import pytest
from make_puzzles import made
from msgspec.structs import replace

from supertrash.bots.bot import finish
from supertrash.cli import main
from supertrash.game.cards import Card, Mode
from supertrash.game.rules import RULEBOOK
from supertrash.model.progress import Progress
from supertrash.play.lessons import LESSONS
from supertrash.play.puzzles.generator import GRADE
from supertrash.play.puzzles.library import further_puzzle, lesson_before, puzzles, puzzles_of
from supertrash.play.puzzles.puzzle import GRADES
from supertrash.play.puzzles.solver import Solver, guess_chance
from tests.game.model import Model, number
from tests.play.puzzling import puzzle

IDEAS = ("compost", "dumpster", "recycle", "incinerator", "advanced")


def model_of(listed):
    start = {"to_move": 0, "draw": [], "aside": 0, "winner": None, "called": []}
    return Model(copy.deepcopy(listed) | start)


def tries(model):
    """Each move that a puzzle allows, short of a discard, with the model after it."""
    for move in sorted(model.legal()):
        if move.split()[0] not in ("draw", "landfill", "discard"):
            after = copy.copy(model)
            after.tableaux = [row.copy() for row in model.tableaux]
            after.discard, after.this_turn = model.discard.copy(), []
            after.play(move, ())
            yield move.split()[0], after


def filled(model):
    colours = "RYGB" if model.mode == "advanced" else ["RYGB"]
    return max(
        sum(
            code == "compost" or (number(code) == slot and code[0] in colour)
            for slot, code in enumerate(model.tableaux[0], 1)
        )
        for colour in colours
    )


def shortest(model):
    """Tries every move, with no pruning and no memory."""
    lengths = [
        0 if after.is_complete(0) else None if verb in ("recycle", "dumpster") else shortest(after)
        for verb, after in tries(model)
    ]
    return min((length + 1 for length in lengths if length is not None), default=None)


def guessed(model):
    is_choice = model.hand in ("compost", "recycle", "dumpster")
    chances = [
        1 if after.is_complete(0) else 0 if verb in ("recycle", "dumpster") else guessed(after)
        for verb, after in tries(model)
        if not is_choice or filled(after) > filled(model)
    ]
    return Fraction(sum(chances), len(chances) or 1)


@pytest.fixture
def listed(capsys):
    assert main(["puzzles", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@cache
def chance(each):
    return finish(guess_chance(each.state))


def test_the_command_lists_them_with_the_promised_keys(listed, capsys):
    assert len({each["id"] for each in listed}) == len(listed) >= 100
    keys = {"id", "grade", "mode", "tableaux", "discard", "hand", "solution"}
    assert all(set(each) == keys for each in listed)
    assert main(["puzzles"]) == 0
    rows = capsys.readouterr().out.splitlines()
    assert all(each["id"] in row for each, row in zip(listed, rows, strict=True))


def test_those_of_release_1_1_keep_their_ids_grades_and_cards(listed):
    released = sorted(listed[6:], key=lambda each: each["id"])
    digest = hashlib.sha256(json.dumps(released, sort_keys=True).encode()).hexdigest()
    assert digest == "3e06f7389c251e78175a21f01c6746ccbfa9bfced54a1f8ca40f2c04e780acbf"


def test_every_solution_is_legal_and_finishes_in_the_model(listed):
    for each in listed:
        model = model_of(each)
        assert not model.is_complete(0)
        assert not model.is_complete(1)
        for move in each["solution"]:
            assert move in model.legal() - {"draw", "discard"}
            model.play(move, ())
        assert (model.to_move, model.legal()) == (0, {"call"})


def test_the_solver_and_the_guess_chance_agree_with_the_model(listed):
    for each, plain in zip(puzzles(), listed, strict=True):
        assert tuple(map(str, Solver().solution(each.state))) == each.solution
        assert len(each.solution) == shortest(model_of(plain))
        assert chance(each) == guessed(model_of(plain))


def test_a_guess_chance_worked_by_hand():
    """The Compost must go on the head of the chain: one of three slots that are not filled."""
    assert chance(puzzle("R2 R3 trash R4")) == Fraction(1, 3)
    assert chance(puzzle("trash trash R3")) == 0


def test_every_position_is_one_that_rule_25_allows():
    for each in puzzles():
        cards = Counter([*sum(each.tableaux, each.discard), *filter(None, [each.hand])])
        assert cards <= Counter(RULEBOOK.deck(each.mode))
        assert (len(each.tableaux), each.mode is Mode.LEARNER) == (2, False)
        assert len(each.discard) <= 5


def test_guess_chance_falls_from_grade_to_grade():
    chances = [[chance(each) for each in puzzles_of(grade)] for grade in GRADES]
    assert all(min(easier) > max(harder) > 0 for easier, harder in pairwise(chances))
    assert sum(chance(each) <= Fraction(1, 10) for each in puzzles()) >= 20


def test_the_first_grade_begins_with_no_idea_and_brings_them_in_one_at_a_time():
    first = puzzles()[: len(puzzles_of(1))]
    runs = [(ideas, len(list(run))) for ideas, run in groupby(each.ideas for each in first)]
    assert [ideas for ideas, _ in runs] == [set(), *({idea} for idea in IDEAS)]
    assert min(length for _, length in runs) >= 3
    assert max(len(each.tableaux[0]) for each in first) <= 5
    assert [each.id for each in LESSONS if each.id in IDEAS] == list(IDEAS)


def test_a_lesson_comes_before_an_idea_that_was_met_in_no_lesson_or_puzzle():
    offered, progress = [], Progress(lessons=frozenset(["recycle"]))
    for each in puzzles():
        offered += filter(None, [lesson_before(each, progress)])
        progress += Progress(puzzles={each.id: each.grade})
    assert offered == [idea for idea in IDEAS if idea != "recycle"]


def test_the_colour_that_is_named_is_the_one_that_finishes(listed):
    for each, plain in zip(puzzles(), listed, strict=True):
        model = model_of(plain)
        for move in each.solution:
            model.play(move, ())
        initials = {code[0] for code in model.tableaux[0] if number(code)}
        if each.mode is Mode.ADVANCED:
            assert initials == {each.colour[0].upper()}
        else:
            assert each.colour is None


@pytest.mark.parametrize("grade", GRADES)
def test_every_grade_needs_every_card_and_colours(grade):
    verbs = {move.split()[0] for each in puzzles_of(grade) for move in each.solution}
    assert verbs == {"take", "place", "dumpster", "recycle", "incinerate"}
    assert {each.mode for each in puzzles_of(grade)} == {"standard", "advanced"}


def test_there_are_no_near_twins(listed):
    bare = {
        tuple(code and code.lstrip("RYGB") for code in [each["hand"], *each["tableaux"][0]])
        for each in listed
    }
    assert len(bare) == len({each.shape for each in puzzles()}) == len(listed)


def test_a_twin_is_known_through_other_colours_numbers_and_filled_slots():
    one = puzzle("R2 R3 trash")
    assert replace(puzzle("G2 B3 trash"), discard=(Card.R9,)).layout == one.layout
    assert puzzle("trash Y2 G1 B3").shape == one.shape != puzzle("R2 R3 R1").shape


def test_the_script_remakes_them():
    """The last grades take seconds to find, and are made by the same code."""
    assert tuple(islice(made(), 60)) == puzzles()[:60]


@pytest.mark.parametrize("grade", GRADES)
def test_there_is_always_a_further_puzzle_of_the_grade(grade):
    found = []
    for _ in range(3):
        solved = Progress(puzzles={each.id: grade for each in found})
        found.append(finish(further_puzzle(grade, solved)))
    assert [each.id for each in found] == [f"{grade}+{number}" for number in range(3)]
    assert found[0] == finish(further_puzzle(grade, Progress()))
    assert len({each.layout for each in [*found, *puzzles_of(grade)]}) == 3 + len(puzzles_of(grade))
    for each in found:
        assert GRADE[grade].above < chance(each) <= GRADE[grade].at_most
        assert Solver().solution(each.state)
