"""Puzzles, played at the real table."""

import math

import pygame
import pytest

from supertrash.game.cards import Colour
from supertrash.game.moves import Place
from supertrash.model.seats import Help
from supertrash.play.progress import child_progress, current_child
from supertrash.play.puzzles.library import puzzles
from supertrash.scenes import routes
from supertrash.scenes.table.board import Phase
from supertrash.scenes.table.input.choice import STALL
from supertrash.scenes.table.layout import BIN, DRAW, HAND, SHOUT, Zone, fanned, slot
from supertrash.stage.ui.director import stops
from supertrash.words import journey as words
from supertrash.words.table import MISPLACED, STEP_BACK
from tests.play.puzzling import puzzle
from tests.scenes.table.aim import spots_for

CHAIN = "trash R1 R4 R5 R2"
"""With a Compost in hand, only spot 3 finishes it."""


def solved(driver):
    return child_progress(driver.app.store).puzzles


@pytest.fixture
def begin(driver):
    assert current_child(driver.app.store).help is not Help.NEVER

    def begin(position):
        table = driver.open(routes.PlayPuzzle(position))
        settle(driver)
        return table

    return begin


def settle(driver):
    driver.wait(0.7, dt=0.7)
    driver.wait_until(lambda: getattr(driver.scene, "phase", None) is not Phase.SHOWING, dt=3)
    driver.step()


def make(driver, *moves):
    for move in moves:
        for spot in spots_for(move, 0):
            driver.click(spot, pause=0)
        settle(driver)


def marks(table):
    """The keys of the glow's frames and the hand, as they were last drawn."""
    keys = table.view.moving.sprites
    return {key for key in keys if key == "hand" or (type(key) is tuple and key[0] == "frame")}


def test_puzzles_of_every_kind_are_solved_by_clicks(driver, begin):
    kinds = {(each.ideas, each.hand is None): each for each in reversed(puzzles())}
    with driver.undrawn():
        for count, each in enumerate(kinds.values()):
            table = begin(each)
            make(driver, *each.solution)
            assert len(solved(driver)) == count
            driver.click(SHOUT)
            assert len(solved(driver)) == count + 1
            driver.wait(5, dt=5)
            assert table not in driver.router.scenes


def test_the_whole_pile_is_on_show_and_there_is_no_draw_pile(driver, begin):
    table = begin(puzzle(CHAIN, None, discard="G3 trash B7 Y2 R9"))
    for pile in "G3 trash B7 Y2 R9", "trash B7 Y2 R9":
        cards = [card for spot, card in table.board.cards.items() if spot.zone is Zone.DISCARD]
        assert [card.face.card for card in cards] == pile.split()
        assert all(
            math.dist(one.pose[:2], other.pose[:2]) >= min(one.pose.width, other.pose.width)
            for one in cards
            for other in cards
            if one is not other
        )
        assert not table.control(DRAW)
        make(driver, "take")
    driver.click(fanned(3))
    assert driver.audio.lines[-1] == words.BURIED


def test_nothing_gives_the_answer_away_to_a_child_who_waits_or_misses(driver, begin):
    def met(position):
        table = begin(position)
        driver.audio.lines.clear()
        driver.wait(STALL + 1, dt=4)
        focused, offered = table.focused.id, stops(table.controls)
        driver.click(BIN)
        assert (marks(table), focused, table.source.host.moves_made) == (set(), HAND, 0)
        return offered, driver.written()[0], list(driver.audio.lines)

    assert met(puzzle(CHAIN)) == met(puzzle("trash R3 R4 R5 R1"))


def test_a_hint_fades_all_but_a_few_cards_and_the_next_marks_the_move(driver, begin):
    table = begin(puzzle(CHAIN))

    def cards():
        return [driver.picture(table.board.layout.slot(0, n).scale_by(0.8)) for n in range(1, 6)]

    plain = cards()
    driver.click("hint")
    assert (marks(table), table.focused.id) == (set(), HAND)
    left = [n for n, card in enumerate(cards(), 1) if card == plain[n - 1]]
    assert (len(left), 3 in left, driver.audio.lines[-1]) == (3, True, words.ONE_OF_THESE)
    driver.click("hint")
    assert (marks(table), table.focused.id) == ({"hand", ("frame", slot(0, 3))}, slot(0, 3))
    make(driver, "place 3")
    assert not marks(table)


def test_the_other_players_cards_are_there_only_for_a_recycle(driver, begin):
    with driver.undrawn():
        assert not begin(puzzle(CHAIN)).control(slot(1, 1))
        assert begin(puzzle("R2 recycle", "R2")).control(slot(1, 1))


def test_a_puzzle_of_one_colour_shows_it_and_says_it(driver, begin):
    each = next(each for each in puzzles() if each.colour is Colour.GREEN)
    assert begin(each).source.decor.colour is Colour.GREEN
    assert "Can you fill every spot with green cards?" in driver.audio.lines


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        (puzzle(CHAIN), ["place 2", "place 1"]),
        (puzzle("R2 trash", "dumpster", discard="R1"), ["dumpster 1 1"]),
    ],
)
def test_one_press_leads_out_of_a_dead_end(driver, begin, position, moves):
    table = begin(position)
    for leave in lambda: driver.press(pygame.K_SPACE), lambda: driver.click("undo"):
        make(driver, *moves)
        assert (driver.written()[0], table.board.mover.is_bot) == (words.STEP_BACK, False)
        assert [each.id for each in table.controls if each.label == STEP_BACK] == ["undo"]
        leave()
        settle(driver)
        assert table.board.view.tableaux == position.tableaux
    assert driver.audio.sounds.count("dead-end") == 2


def test_a_hint_on_a_way_that_cannot_finish_offers_to_step_back(driver, begin):
    table = begin(puzzle(CHAIN))
    make(driver, "place 4")
    assert table.focused.id != "undo"
    driver.click("hint")
    assert table.focused.id == "undo"


def test_picking_a_card_from_the_pile_leaves_the_pile_where_it_is(driver, begin):
    table = begin(puzzle("R2 trash", "dumpster", discard="R1"))
    before = [rect.copy() for rect in table.board.layout.fan]
    driver.click(fanned(1))
    assert table.board.layout.fan == before


@pytest.mark.parametrize("last", ["G1", "landfill"])
def test_space_shouts_once_a_puzzle_is_finished_by_keys(driver, begin, last):
    begin(puzzle(f"R1 R3 {last}"))
    with driver.undrawn():
        for key in pygame.K_2, pygame.K_3:
            driver.press(key, scancode=getattr(pygame, f"KSCAN_{chr(key)}"))
            settle(driver)
        assert driver.scene.focused.id == SHOUT
        driver.press(pygame.K_SPACE)
    assert len(solved(driver)) == 1


def test_misplaced_cards_are_explained_once_and_when_one_is_mistaken_for_a_spot(driver, begin):
    for _ in range(2):
        table = begin(puzzle("G2 Y1 B3", "R1"))
    assert driver.audio.lines.count(MISPLACED) == 1
    driver.click(slot(0, 2))
    assert (driver.audio.lines[-1], driver.written()[0]) == (MISPLACED, MISPLACED)
    assert not table.source.host.moves_made


def test_at_a_dead_end_the_hand_points_at_the_way_out_and_any_press_says_so(driver, begin):
    table = begin(puzzle("G1 R3 G2"))
    make(driver, Place(1))
    assert table.source.host.is_stuck
    assert table.guide.beckoned == driver.control("undo").rect
    driver.wait(4)
    driver.audio.lines.clear()
    driver.click(BIN)
    assert driver.audio.lines == [words.STEP_BACK]
