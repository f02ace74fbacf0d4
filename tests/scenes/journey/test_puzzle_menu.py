"""Choosing puzzles, and going from each to the next."""

import pygame

from supertrash.game.moves import parse_move
from supertrash.model.progress import Progress
from supertrash.model.seats import Animal
from supertrash.play.progress import child_progress, choose_child
from supertrash.play.puzzles.library import EACH_GRADE, puzzles, puzzles_of
from supertrash.scenes import routes


def play_next(driver):
    menu = driver.scene
    driver.press(pygame.K_SPACE)
    driver.wait_until(lambda: driver.scene is not menu, 600)
    return driver.scene.source.host.puzzle


def solve(driver):
    table = driver.scene
    for move in *table.source.host.puzzle.solution, "call":
        table.make(parse_move(move))
    driver.wait(5, dt=5)


def test_the_next_puzzle_is_one_press_from_the_last(driver):
    with driver.undrawn():
        driver.click("puzzles")
        for each in puzzles()[:2]:
            assert play_next(driver) == each
            solve(driver)
            assert each.id in child_progress(driver.app.store).puzzles
    assert [driver.control(("puzzle", index)).is_solved for index in range(3)] == [1, 1, 0]


def test_any_puzzle_can_be_chosen_and_one_that_is_left_is_not_offered_next(driver):
    with driver.undrawn():
        driver.click("puzzles")
        driver.click(("grade", 3))
        driver.click(("puzzle", 7))
        assert driver.scene.source.host.puzzle == puzzles_of(3)[7]
        driver.click("back")
        assert play_next(driver) == puzzles_of(3)[8]


def test_after_a_whole_grade_there_is_always_another_of_that_grade(driver):
    store, met = driver.app.store, []
    store.credit(None, Progress(puzzles={each.id: 2 for each in puzzles_of(2)}))
    with driver.undrawn():
        driver.click("puzzles")
        for _ in range(3):
            met.append(play_next(driver))
            solve(driver)
    assert ({each.grade for each in met}, len({*met} - {*puzzles()})) == ({2}, 3)
    assert child_progress(store).solved(2) == EACH_GRADE + 3
    assert "3" in driver.written()


def test_another_child_has_their_own_grade(driver):
    store = driver.app.store
    store.credit(None, Progress(puzzles={puzzles_of(4)[0].id: 4}))
    menu = driver.open(routes.Puzzles())
    assert menu.grade == 4
    driver.click("child")
    choose_child(store, store.add_player("Zoë", Animal.GOAT).id)
    driver.click("back")
    assert menu.grade == 1


def test_another_child_is_not_cheered_for_the_puzzle_that_was_just_solved(driver):
    store = driver.app.store
    with driver.undrawn():
        driver.click("puzzles")
        play_next(driver)
        solve(driver)
        driver.click("child")
        choose_child(store, store.add_player("Zoë", Animal.GOAT).id)
        driver.audio.sounds.clear()
        driver.click("back")
    assert "sticker" not in driver.audio.sounds


def test_the_last_piece_of_a_jigsaw_leads_on_to_the_next_grade(driver):
    driver.app.store.credit(None, Progress(puzzles={each.id: 1 for each in puzzles_of(1)[1:]}))
    with driver.undrawn():
        driver.click("puzzles")
        play_next(driver)
        solve(driver)
        assert driver.scene.grade == 1
        driver.click("play")
        assert driver.scene.grade == 2
        assert play_next(driver) == puzzles_of(2)[0]
