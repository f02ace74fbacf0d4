"""Choosing puzzles, and going from each to the next."""

import pygame

from supertrash.game.moves import parse_move
from supertrash.model.progress import Progress
from supertrash.model.seats import Animal
from supertrash.play.journey import STOPS, PuzzleStop
from supertrash.play.lessons import LESSONS
from supertrash.play.progress import child_progress, choose_child
from supertrash.play.puzzles.library import puzzles, puzzles_of
from supertrash.scenes import routes
from supertrash.scenes.puzzles import JigsawPiece

TAUGHT = Progress(lessons=frozenset(each.id for each in LESSONS))


def play_next(driver):
    menu = driver.scene
    driver.press(pygame.K_SPACE)
    driver.wait_until(lambda: driver.scene is not menu, 600)
    return driver.scene.source.host.puzzle


def covering(driver):
    pieces = (each for each in driver.scene.widgets if isinstance(each, JigsawPiece))
    return {each.rect.center for each in pieces if not each.lifting}


def solve(driver):
    table = driver.scene
    for move in *table.source.host.puzzle.solution, "call":
        table.make(parse_move(move))
    driver.wait(5, dt=5)


def test_the_next_puzzle_is_one_press_from_the_last(driver):
    with driver.undrawn():
        driver.open(routes.Puzzles())
        for each in puzzles()[:2]:
            assert play_next(driver) == each
            solve(driver)
            assert each.id in child_progress(driver.app.store).puzzles
    assert len(covering(driver)) == len(puzzles_of(1)) - 2


def test_it_is_a_picture_with_one_play_and_each_puzzle_has_a_piece_of_its_own(driver):
    menu = driver.open(routes.Puzzles())
    ids = {"back", "child", "previous-page", "next-page", "play"}
    assert {each.id for each in menu.controls} == ids
    for page in range(menu.pages):
        menu.turn_to(page)
        assert len(covering(driver)) == len(puzzles_of(page + 1))


def test_a_new_idea_is_offered_its_lesson_first_which_can_be_passed_over(driver):
    plain = [each for each in puzzles() if not each.ideas]
    driver.app.store.credit(None, Progress(puzzles={each.id: 1 for each in plain}))
    with driver.undrawn():
        menu = driver.open(routes.Puzzles())
        driver.click("play")
        assert "Something new! Let's learn it first." in driver.audio.lines
        assert driver.scene.source.host.puzzle.ideas == {"compost"}
        driver.click("back")
        driver.press(pygame.K_SPACE)
        table = driver.scene
        while not table.source.is_over:
            driver.wait_until(lambda: table.source.open_moves or table.source.is_over, dt=3)
            for move in table.source.open_moves[:1]:
                table.make(move)
        driver.wait_until(lambda: driver.scene is menu, dt=3)
        driver.wait(1)
        assert child_progress(driver.app.store).lessons == {"compost"}
        assert play_next(driver).ideas == {"compost"}


def test_the_journeys_puzzles_do_not_skip_the_first_grade(driver):
    met = {each.puzzle_id: each.puzzle.grade for each in STOPS if isinstance(each, PuzzleStop)}
    driver.app.store.credit(None, Progress(puzzles=met))
    assert driver.open(routes.Puzzles()).grade == 1


def test_any_grade_can_be_opened_and_a_puzzle_that_is_left_is_not_offered_next(driver):
    driver.app.store.credit(None, TAUGHT)
    with driver.undrawn():
        driver.open(routes.Puzzles())
        for id in "next-page", "next-page", "play":
            driver.click(id)
        assert driver.scene.source.host.puzzle == puzzles_of(3)[0]
        driver.click("back")
        assert play_next(driver) == puzzles_of(3)[1]


def test_after_a_whole_grade_there_is_always_another_of_that_grade(driver):
    store, met = driver.app.store, []
    store.credit(None, Progress(puzzles={each.id: 2 for each in puzzles_of(2)}))
    with driver.undrawn():
        driver.open(routes.Puzzles())
        for _ in range(3):
            met.append(play_next(driver))
            solve(driver)
    assert ({each.grade for each in met}, len({*met} - {*puzzles()})) == ({2}, 3)
    assert child_progress(store).solved(2) == len(puzzles_of(2)) + 3
    assert "27 solved" in driver.written()


def test_another_child_has_their_own_grade(driver):
    store = driver.app.store
    store.credit(None, Progress(puzzles={puzzles_of(4)[1].id: 4}))
    menu = driver.open(routes.Puzzles())
    assert menu.grade == 4
    driver.click("child")
    choose_child(store, store.add_player("Zoë", Animal.GOAT).id)
    driver.click("back")
    assert menu.grade == 1


def test_another_child_is_not_cheered_for_the_puzzle_that_was_just_solved(driver):
    store = driver.app.store
    with driver.undrawn():
        driver.open(routes.Puzzles())
        play_next(driver)
        solve(driver)
        driver.click("child")
        choose_child(store, store.add_player("Zoë", Animal.GOAT).id)
        driver.audio.sounds.clear()
        driver.click("back")
    assert "tidy" not in driver.audio.sounds


def test_the_last_piece_of_a_jigsaw_leads_on_to_the_next_grade(driver):
    driver.app.store.credit(None, Progress(puzzles={each.id: 1 for each in puzzles_of(1)[1:]}))
    with driver.undrawn():
        driver.open(routes.Puzzles())
        play_next(driver)
        solve(driver)
        assert driver.scene.grade == 1
        driver.click("play")
        assert driver.scene.grade == 2
        assert play_next(driver) == puzzles_of(2)[0]
