"""The tutorial, on the real table."""

import pygame
import pytest

from supertrash.play.lessons import LESSONS
from supertrash.scenes import routes
from supertrash.scenes.table.layout import HAND, TableSpot
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.table.shout import ShoutScreen
from supertrash.words import help as words
from supertrash.words import table as table_words
from tests.scenes.table.sitting import Sitting

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)


@pytest.fixture(autouse=True)
def undrawn(driver):
    with driver.undrawn():
        yield


def begin(driver, lesson):
    driver.open(routes.PlayLesson(lesson.id))
    return Sitting(driver)


def pointed_spots(table):
    """Yields where the hand points, each time that it waits for the pupil."""
    table.wait_for_person()
    for _ in range(40):
        if table.scene.source.is_over:
            table.driver.wait_until(lambda: not table.is_open)
            return
        assert table.scene.guide.hand is not None
        yield table.scene.input.choice.pointed
        table.wait_for_person()
    pytest.fail("the lesson never ends")


@every_lesson
def test_a_lesson_is_finished_by_following_the_hand(driver, lesson):
    table = begin(driver, lesson)
    written = set()
    for spot in pointed_spots(table):
        written.add(table.prompt)
        table.tap(spot)
    assert len(driver.router.scenes) == 1, "it returns to whatever opened it"
    assert driver.app.store.progress(None).lessons == {lesson.id}
    assert {str(line) for _, line in lesson.script if line} <= set(driver.audio.lines)
    assert str(lesson.script[-1][1]) in written
    assert not driver.app.store.history()
    assert not [line for line in driver.audio.lines if line.message.id == table_words.TURN.id]


@every_lesson
def test_no_other_click_key_or_drag_wedges_a_lesson(driver, lesson):
    table = begin(driver, lesson)
    for step, spot in enumerate(pointed_spots(table)):
        scene = table.scene
        made, right = scene.source.host.moves_made, scene.input.choice.targets
        keys = [each.id for each in scene.controls if scene.control_at(each.rect.center) is each]
        wrong = [key for key in keys if isinstance(key, TableSpot) and key not in right]
        for key in wrong[step % 3 :: 3] + [table_words.DECLINE] * (table_words.DECLINE in keys):
            driver.click(key, pause=0.45)
            assert table.prompt in driver.audio.lines
        if HAND in wrong:
            driver.drag(table.point(HAND), table.point(wrong[-1]))
        for key in pygame.K_u, pygame.K_s, pygame.K_h:
            driver.press(key, pause=0)
        assert scene.source.host.moves_made == made
        driver.step(0.5)
        table.tap(spot)
    assert lesson.id in driver.app.store.progress(None).lessons


@every_lesson
def test_a_lesson_can_be_done_by_space(driver, lesson):
    table = begin(driver, lesson)
    for _ in pointed_spots(table):
        driver.press(pygame.K_SPACE)
    assert driver.app.store.progress(None).lessons == {lesson.id}


@pytest.mark.parametrize("moves", [0, 2, 4])
def test_a_lesson_can_be_left_at_any_time(driver, moves):
    table = begin(driver, LESSONS[0])
    for _, spot in zip(range(moves), pointed_spots(table), strict=False):
        table.tap(spot)
    assert isinstance(driver.scene, TableScene)
    driver.click(words.LEAVE)
    assert len(driver.router.scenes) == 1
    assert not driver.app.store.progress(None).lessons


def test_a_lesson_is_credited_at_the_shout_and_for_the_pupils_own_moves_alone(driver):
    table = begin(driver, LESSONS[-1])
    for spot in pointed_spots(table):
        table.tap(spot)
        if isinstance(driver.scene, ShoutScreen):
            break
    progress = driver.app.store.progress(None)
    assert (progress.deeds, progress.lessons) == ({}, {"advanced"})
