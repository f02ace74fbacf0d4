"""Question cards and their workings: the arithmetic of every plan, and what is drawn of it."""

import itertools
import operator

import pygame
import pytest
from msgspec.structs import replace

from supertrash.game.cards import Card, Colour
from supertrash.game.stacking import stacked_game
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Level, Seat
from supertrash.model.skills import LADDER, NUMBERS, DotPattern, Question, Skill, questions
from supertrash.scenes.table.layout import BIN, DRAW, TableLayout, slot
from supertrash.scenes.table.motion.working import script
from supertrash.scenes.table.view.slate import rooms
from supertrash.scenes.widgets import faces
from supertrash.scenes.widgets.cards import CardStyle, question_card
from supertrash.stage.draw import Viewport, fonts, rasterise
from supertrash.words.sums import COUNTED
from tests.assets.test_art import faults
from tests.scenes.seeing import art_on
from tests.scenes.table.sitting import Sitting, saved, stacked

VIEW = stacked_game("standard", ["- " * 10] * 2).view()


def every(*skills):
    return [each for skill in skills for number in NUMBERS for each in questions(skill, number)]


def plan_of(question, view=VIEW):
    return script(question, view, question.skill.shown_spots)


def said(plan):
    return [value for _, value in plan.counts]


@pytest.mark.parametrize("skill", LADDER)
def test_every_working_hops_one_spot_at_a_time_to_the_answer_and_is_short(skill):
    for question in every(skill):
        plan = plan_of(question)
        path = [plan.origin, *(hop.spot for hop in plan.hops)]
        way = -1 if skill is Skill.TAKE_AWAYS else 1
        assert path == list(range(plan.origin, question.answer + way, way))
        assert set(path) <= {0, *NUMBERS}
        assert set(said(plan)) <= set(COUNTED)
        times = [0, *(time for time, _ in plan.counts), plan.duration]
        assert min(later - time for time, later in itertools.pairwise(times)) > 0.49
        assert plan.duration < 7.3


def test_dots_are_counted_once_with_a_hop_for_each():
    assert said(plan_of(Question(Skill.DOTS, (7,), 7))) == [1, 2, 3, 4, 5, 6, 7]


def test_every_working_ends_with_a_whole_fact_that_is_true():
    signs = {"+": operator.add, "-": operator.sub, "x": operator.mul}
    for question in every(*LADDER[LADDER.index(Skill.DOT_SUMS) :]):
        first, sign, second, equals, result = fact = plan_of(question).fact
        assert (equals, signs[sign](first, second)) == ("=", result)
        assert all(term in ("?", shown) for term, shown in zip(question.terms, fact, strict=False))
    assert plan_of(Question(Skill.LANDMARKS, (8,), 8)).fact == (5, 6, 7, 8)


def test_a_sum_or_a_take_away_stands_on_one_number_and_hops_the_other():
    for question in every(Skill.DOT_SUMS, Skill.SUMS, Skill.TAKE_AWAYS):
        plan, numbers = plan_of(question), question.terms[::2]
        if question.skill is Skill.SUMS:
            numbers = tuple(sorted(numbers, reverse=True))
            assert plan.frames[:2] == (numbers[0], question.answer)
        assert (plan.origin, len(plan.hops)) == numbers
        assert said(plan) == [plan.origin, *(hop.spot for hop in plan.hops)]


def test_ten_frames_hold_both_numbers_and_the_hops_count_the_difference():
    for question in every(Skill.MAKE_TEN, Skill.TEENS, Skill.OVER_TEN):
        plan = plan_of(question)
        given, total, has_gaps = plan.frames
        assert has_gaps == ("+" in question.terms)
        assert {given, total} == {term for term in question.terms if isinstance(term, int)}
        assert said(plan) == list(range(1, total - given + 1))
        if question.skill is Skill.OVER_TEN:
            assert given + plan.frames.to_ten == 10


def test_a_times_table_is_counted_in_its_steps_up_to_the_product():
    for question in every(Skill.EASY_TIMES, Skill.TIMES):
        *_, table, _, product = question.terms
        assert said(plan_of(question)) == list(range(table, product + 1, table))


@pytest.mark.parametrize(
    ("skill", "face_up", "counted"),
    [
        (Skill.LANDMARKS, {}, [5, 6, 7, 8]),
        (Skill.LANDMARKS, {7: "R7"}, [7, 8]),
        (Skill.ORDER, {9: "R9"}, [1, 2, 3, 4, 5, 6, 7, 8]),
        (Skill.ORDER, {4: "R4", 5: "compost", 6: "B2", 7: "G6"}, [4, 5, 6, 7, 8]),
    ],
)
def test_counting_on_starts_from_a_shown_number_or_a_card_in_its_right_spot(
    skill, face_up, counted
):
    mine = tuple(Card(face_up[spot]) if spot in face_up else None for spot in NUMBERS)
    view = replace(VIEW, tableaux=(mine, VIEW.tableaux[1]))
    assert said(plan_of(Question(skill, (8,), 8), view)) == counted


@pytest.mark.parametrize("size", [(800, 600), (1366, 690), (2560, 1440), (720, 1100)])
def test_every_stone_is_in_the_window_and_clear_of_the_others_and_of_the_question(size):
    for seats, slots in itertools.product(range(2, 6), (5, 7, 10)):
        layout = TableLayout(size, seats, slots, ghosts=True)
        assert layout.asking.collidelist([layout.draw, layout.discard, *layout.cloths]) < 0
        paper = layout.asking.move_to(height=layout.asking.height * 3 // 4)
        for seat in layout.seats:
            stones = [layout.stone(seat, number) for number in range(11)]
            for stone in stones:
                assert pygame.Rect((0, 0), size).contains(stone)
                assert not stone.colliderect(paper)
            for path in stones[: slots + 1], stones[1:]:  # Zero is never used with other ghosts.
                assert all(len(stone.collidelistall(path)) == 1 for stone in path)


@pytest.mark.parametrize("size", [(800, 600), (1366, 690), (2560, 1440), (720, 1100)])
def test_the_whole_fact_covers_no_pile_and_no_stone_that_its_working_uses(size):
    for seats, slots, skill in itertools.product(range(2, 6), (3, 5, 7, 10), LADDER):
        layout = TableLayout(size, seats, slots, ghosts=skill is Skill.TAKE_AWAYS)
        spots = range(1, 11) if skill is Skill.TAKE_AWAYS else range(slots + 1)
        for seat in layout.seats:
            stones = [layout.stone(seat, spot) for spot in spots]
            _, fact = rooms(layout, skill)
            assert pygame.Rect((0, 0), size).contains(fact)
            assert fact.collidelist([layout.draw, layout.discard, *stones]) < 0


@pytest.mark.parametrize("seats", range(2, 6))
def test_the_ghosts_of_a_one_row_table_cover_no_name_score_face_or_pile(sit, seats):
    game = stacked_game("standard", ["- " * 5] * seats)
    scene = sit(game, seat={"skill": Skill.TAKE_AWAYS}).scene
    for size in (800, 600), (1366, 690), (1600, 600), (900, 900), (720, 1100):
        scene.lay_out(Viewport(size))
        layout = scene.board.layout
        plates = [layout.plate(seat) for seat in layout.seats]
        taken = [rect for each in plates for rect in (*each.animals, each.name, each.score)]
        for seat, spot in itertools.product(layout.seats, range(6, 11)):
            assert layout.stone(seat, spot).collidelist([*taken, layout.hub]) < 0, size


@pytest.mark.parametrize("size", [(800, 600), (1366, 690), (2560, 1440), (720, 1100)])
def test_the_ghost_of_zero_covers_no_name_or_score(size):
    for seats, slots, members in itertools.product(range(2, 6), (5, 7, 10), (1, 2)):
        layout = TableLayout(size, seats, slots)
        tags = [tag for seat in layout.seats for tag in layout.plate(seat, members)[1:]]
        assert all(layout.stone(seat, 0).collidelist(tags) < 0 for seat in layout.seats)


def test_a_teammate_makes_way_for_the_ghost_of_zero(driver):
    team = Seat(Animal.RACCOON, skill=Skill.DOTS).joined_by(Seat(Animal.GOAT))
    seats = Seating((team, Seat(Animal.POSSUM, Level.EASY)))
    driver.services.open_game(saved(driver.app.store, stacked("B7", moves="draw"), seats))
    sitting = Sitting(driver)
    sitting.settle()
    sprites = sitting.scene.view.moving
    assert (0, 1) in sprites.sprites
    sitting.click(slot(0, 2))
    assert ((0, 1) in sprites.sprites, (1, 0) in sprites.sprites) == (False, True)


def test_a_picture_shows_as_many_separate_dots_as_its_answer():
    pictures = [replace(each, picture=kind) for each in every(Skill.DOTS) for kind in DotPattern]
    for question in pictures + every(Skill.DOT_SUMS):
        card = question_card(question, Colour.YELLOW, 200, CardStyle(bold=True))
        ink = pygame.mask.from_threshold(card, faces.BOLD_INK, (12, 12, 12))
        solid = pygame.Mask((15, 15), fill=True)
        ink.invert()
        cores = ink.convolve(solid)
        cores.invert()
        dots = [each for each in cores.get_bounding_rects() if card.get_rect().contains(each)]
        assert len([each for each in dots if each.x > 15 and each.y > 15]) == question.answer


@pytest.mark.parametrize("bold", [False, True])
def test_a_written_question_stays_on_its_paper_and_shows_nothing_of_its_answer(bold):
    for question in every(*LADDER[LADDER.index(Skill.SUMS) :]):
        face = faces.question_face(question, Colour.RED, bold)
        assert face == faces.question_face(replace(question, answer=0), Colour.RED, bold)
    longest = Question(Skill.EASY_TIMES, ("?", "x", 10, "=", 100), 10)
    card = question_card(longest, Colour.RED, 200, CardStyle(bold))
    assert all(card.get_at((x, y)).g > 200 for x in (21, 179) for y in range(40, 185))


@pytest.mark.parametrize("bold", [False, True])
def test_each_skill_has_a_picture_of_its_own_that_needs_no_font(driver, monkeypatch, bold):
    monkeypatch.delattr(fonts, "draw")
    art = [faces.skill_face(skill, bold) for skill in LADDER]
    assert [fault for each in art for fault in faults(each)] == []
    assert len({pygame.image.tobytes(rasterise(each, (50, 70)), "RGB") for each in art}) == 12
    monkeypatch.undo()


def spots_seen(sitting):
    layout, surface = sitting.scene.board.layout, sitting.driver.surface
    middles = (layout.slot(0, number).scale_by(0.4) for number in NUMBERS)
    return [pygame.image.tobytes(surface.subsurface(each), "RGB") for each in middles]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_working_marks_the_spots_that_it_counts_until_the_card_is_answered(
    driver, reduced_motion
):
    driver.services.change_settings(reduced_motion=reduced_motion)
    sitting = Sitting.at(driver, stacked("B7", moves="draw"), seat={"skill": Skill.LANDMARKS})
    before = spots_seen(sitting)
    assert len(set(before)) == 4  # 1, 5, 10 and a blank.
    sitting.click(slot(0, 2))
    driver.wait(0 if reduced_motion else 4)
    pairs = zip(NUMBERS, before, spots_seen(sitting), strict=True)
    assert [number for number, old, new in pairs if old != new] == [5, 6, 7]
    sitting.click(slot(0, 7))
    driver.wait(2)
    assert spots_seen(sitting)[:6] == before[:6]


def test_a_working_leaves_the_card_in_the_answers_spot_in_sight(driver):
    game = stacked("R3", "- - B3" + " -" * 7, moves="draw, place 3")
    sitting = Sitting.at(driver, game, seat={"skill": Skill.DOTS})
    before = spots_seen(sitting)
    sitting.click(slot(0, 2))
    driver.wait(4)
    pairs = zip(NUMBERS, before, spots_seen(sitting), strict=True)
    assert [number for number, old, new in pairs if old != new] == [1, 2]


def test_the_answer_has_no_mark_to_tangle_with_the_animal_and_its_arrow(driver):
    sitting = Sitting.at(driver, stacked("B6", moves="draw"), seat={"skill": Skill.DOTS})
    sitting.click(slot(0, 2), BIN, slot(0, 2))
    shown = sitting.scene.view.moving.sprites
    assert (("frame", slot(0, 6)) in shown, ("mark", slot(0, 6)) in shown) == (True, False)


def test_the_piles_make_way_for_the_shout(driver):
    game = stacked("R1", "R2 R3 R4 R5 trash", "- - - - -", discard="compost", moves="draw")
    sitting = Sitting.at(driver, game)
    piles, window = {"props/bin", "cards/compost", "cards/emblems/paw"}, driver.surface.get_rect()
    assert art_on(driver, piles).within(window) == piles
    sitting.click(*(slot(0, number) for number in range(1, 6)))
    assert art_on(driver, {*piles, "props/shout"}).within(window) == {"props/shout"}


def test_a_spent_lucky_draw_leaves_the_name_tag(driver):
    game = stacked_game("standard", ["- " * 10] * 2, "trash", "trash R1", lucky=[1, 0])
    sitting = Sitting.at(driver, game)
    tag = sitting.scene.board.layout.plate(0).name.scale_by(1.4)
    assert art_on(driver, ["props/lucky"]).within(tag)
    sitting.click(DRAW, BIN)
    assert sitting.game.view().to_move == 0
    assert not art_on(driver, ["props/lucky"]).within(tag)


@pytest.mark.parametrize(("skill", "worn"), [(Skill.SUMS, True), (Skill.ORDER, False)])
def test_a_compost_wears_its_spots_number_where_spots_show_them(driver, skill, worn):
    game = stacked("compost compost", "- trash compost" + " -" * 7, moves="draw, place 3, place 2")
    layout = Sitting.at(driver, game, seat={"skill": skill}).scene.board.layout
    two, three = (driver.surface.subsurface(layout.slot(0, n).scale_by(0.8)) for n in (2, 3))
    assert (pygame.image.tobytes(two, "RGB") != pygame.image.tobytes(three, "RGB")) == worn
