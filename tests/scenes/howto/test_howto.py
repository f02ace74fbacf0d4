import pygame
import pytest

from supertrash.game.cards import ACTIONS, Card, Mode
from supertrash.game.rules import Ending, Rules
from supertrash.model.seating import Seating
from supertrash.play.lessons import LESSONS
from supertrash.scenes import routes
from supertrash.scenes.howto.pages import pages_for
from supertrash.stage.input import Action
from supertrash.stage.input.bindings import Key, Modifier
from supertrash.stage.ui.scene import outline
from supertrash.words import help as words
from supertrash.words import names
from supertrash.words.speech import spoken_lines
from tests.scenes.tour.book import EVERY_RULE


def topics(driver):
    return [each.label for each in driver.scene.controls if each.id[0] == "page"]


def told(seating):
    return " ".join(str(line) for page in pages_for(seating) for line in page.lines)


def test_space_reads_every_page_aloud_and_then_leaves(driver):
    driver.open(routes.HowToPlay(EVERY_RULE))
    for page in pages_for(EVERY_RULE):
        driver.wait(1, dt=0.2)
        assert driver.audio.lines[-len(page.lines) :] == list(page.lines)
        assert " ".join(map(str, page.lines)) in driver.written()
        assert set(page.lines) <= set(spoken_lines())
        driver.press(pygame.K_SPACE)
    assert not driver.shows(routes.HowToPlay)


def test_a_page_can_be_jumped_to_and_heard_again(driver):
    driver.open(routes.HowToPlay(Seating()))
    driver.click(names.CARDS["dumpster"])
    driver.click(words.AGAIN)
    assert driver.audio.lines.count(names.CARD_POWERS["dumpster"]) == 2
    assert "top five" in " ".join(driver.written())


def test_from_the_pause_menu_it_tells_the_rules_of_the_game_in_hand(driver):
    driver.services.save_settings(seating=Seating())
    driver.services.start_game(Seating(mode=Mode.LEARNER))
    driver.click("menu")
    driver.click("how-to-play")
    assert len(topics(driver)) == 4


def test_it_shows_the_table_last_chosen_unless_it_is_given_a_game(driver):
    driver.services.save_settings(seating=Seating(mode=Mode.LEARNER))
    driver.open(routes.HowToPlay())
    assert len(topics(driver)) == 4
    driver.open(routes.HowToPlay(Seating(rules=Rules(without=(Card.LANDFILL,)))))
    cards = [card for card in ACTIONS if names.CARDS[card] in topics(driver)]
    assert cards == [card for card in ACTIONS if card is not Card.LANDFILL]


@pytest.mark.parametrize(
    ("seating", "mention"),
    [
        (Seating(mode=Mode.ADVANCED), "one color"),
        (Seating(rules=Rules(lucky=(0, 1))), "lucky draw"),
        (Seating(rules=Rules(ending=Ending.LAST_CHANCE)), "one more turn"),
        (Seating(rules=Rules(ending=Ending.EVERYONE)), "until everyone"),
        (Seating(wins=3, countdown=True), "one spot fewer"),
    ],
)
def test_a_rule_is_told_only_while_it_is_in_force(seating, mention):
    assert mention in told(seating)
    assert mention not in told(Seating())


def test_the_goal_is_pictured_with_the_numbers_in_force():
    goal, *_ = pages_for(Seating(rules=Rules(numbers=6)))
    shown = [each.what.number for each in goal.pieces if isinstance(each.what, Card)]
    assert shown == [1, 2, 3, 4, 5, 6]


def test_every_lesson_can_be_tried_and_leads_back_to_its_page(driver):
    assert {page.lesson for page in pages_for(EVERY_RULE)} == {"", *(each.id for each in LESSONS)}
    book = driver.open(routes.HowToPlay(Seating()))
    driver.click(names.CARDS["recycle"])
    driver.click(words.TRY)
    assert "has a 5" in str(driver.scene.source.line)
    driver.press(pygame.K_ESCAPE)
    assert (driver.scene, driver.written()[0]) == (book, names.CARDS["recycle"])


def test_the_keys_page_lists_the_keys_as_they_are_bound(driver):
    def caps():
        driver.open(routes.HowToPlay())
        driver.press(pygame.K_END)
        nodes = outline(driver.scene.widgets)
        return [str(node.label) for node in nodes if str(node.group) == "Hint"][1:]

    assert caps() == ["H", "Top button"]
    devices = driver.services.input
    keyboard = {**devices.bindings.keyboard, Action.HINT: (Key("J", pygame.K_j, Modifier.ALT),)}
    devices.bindings = devices.bindings._replace(keyboard=keyboard)
    assert caps() == ["Alt+J", "Top button"]
