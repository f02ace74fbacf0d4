import pygame

from supertrash.game import Game
from supertrash.game.stacking import stacked_game
from supertrash.play.analysis.turnlog import turn_log
from supertrash.play.naming import seat_name
from supertrash.scenes import routes
from supertrash.scenes.widgets.face_badge import FaceBadge
from supertrash.scenes.widgets.shown_card import ShownCard
from supertrash.stage.widgets import Label
from supertrash.words import history as words
from supertrash.words import pager
from tests.scenes.finished import saved_game, seating


def show(driver, events, count=2):
    driver.open(routes.TurnLog(events, seating(count).seats))
    driver.step()
    return driver.scene


def read_from_the_start(driver, kind):
    found = []
    for _ in range(driver.scene.pages):
        found[:0] = [widget for widget in driver.scene.widgets if isinstance(widget, kind)]
        driver.click(pager.PREVIOUS, pause=0)
    return found


def test_it_opens_at_the_latest_turn_and_pages_back_through_every_line(driver):
    log = saved_game(driver.app.store, seating(5))
    turns = turn_log(log.events, list(map(seat_name, log.seating.seats)))
    show(driver, log.events, 5)
    assert f"Turn {len(turns)}" in driver.written()
    rows = [each.text for each in read_from_the_start(driver, Label) if each.align == "left"]
    assert " ".join(rows) == " ".join(str(line) for turn in turns for line in turn.lines)
    driver.press(pygame.K_END)
    faces = [badge.animal for badge in read_from_the_start(driver, FaceBadge)]
    assert faces == [log.seating.seats[turn.seat].animal for turn in turns]


def test_a_turn_too_long_for_a_page_is_split_and_shows_each_card_held(driver):
    chain = [f"R{number}" for number in range(2, 11)]
    game = stacked_game(
        "standard", [" ".join([*chain, "trash"]), "-"], draw="incinerator " * 3 + "R1"
    )
    for move in ["draw", "incinerate"] * 3 + ["draw"] + [f"place {n}" for n in range(1, 11)]:
        game.play(move)
    assert show(driver, game.events).pages == 2
    held = [each.card for each in read_from_the_start(driver, ShownCard)]
    assert held == ["incinerator"] * 3 + ["R1", *chain, "trash"]


def test_before_any_turn_it_says_so_and_space_closes_it(driver):
    beneath = driver.scene
    show(driver, Game.new("learner", seats=2).events)
    assert words.NO_TURNS in driver.written()
    driver.press(pygame.K_SPACE)
    assert driver.scene is beneath
