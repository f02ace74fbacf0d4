import pygame
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game import events as ev
from supertrash.game.cards import Card
from supertrash.game.stacking import stacked_game
from supertrash.scenes import routes
from supertrash.scenes.widgets.shown_card import ShownCard
from supertrash.words import pager, table
from supertrash.words import results as words
from tests.scenes.finished import saved_game, seating


def check(driver, events, seats=2):
    driver.open(routes.DeckCheck(events, seating(seats).seats))
    driver.step()
    return driver.scene


def cards(scene):
    return [widget for widget in scene.widgets if isinstance(widget, ShownCard)]


def test_the_cards_that_were_face_down_are_flipped_and_glow(driver):
    game = stacked_game("standard", ["trash", "B7 G2"], draw="R1")
    for move in "draw", "place 1", "call":
        game.play(move)
    shown = cards(check(driver, game.events))
    assert [(each.card, each.glows, each.flip.value) for each in shown] == [
        ("R1", False, 1),
        ("B7", True, 0),
        ("G2", True, 0),
    ]
    assert driver.audio.lines[-1] == words.HIDDEN_EXPLAINED
    driver.wait(3)
    assert [each.flip.value for each in shown] == [1, 1, 1]


def test_every_shuffle_is_shown_whole_with_who_drew_each_card(driver):
    game = Game.new("standard", seats=5, seed=2)
    for _ in range(70):
        game.play("draw")
        game.play("discard")
    scene = check(driver, game.events, 5)
    (reshuffle,) = (event for event in game.events if isinstance(event, ev.Reshuffled))
    shown, notes = [], []
    for _ in range(scene.pages - 1):
        driver.click(pager.NEXT, pause=0)
        shown += cards(scene)
        notes += [note for note in (words.STOPPED, words.RAN_OUT) if note in driver.written()]
        assert words.ORDER_KEPT in driver.written()
    assert [each.card for each in shown] == [*game.events[0].deck[51:], *reshuffle.order]
    animals = [seat.animal for seat in seating(5).seats]
    assert [(each.taker.animal, each.card) for each in shown if each.taker] == [
        (animals[event.seat], event.card) for event in game.events if isinstance(event, ev.Drew)
    ]
    assert notes == [words.RAN_OUT, words.STOPPED]


def test_a_log_that_departs_from_its_shuffle_is_not_vouched_for(driver):
    game = stacked_game("standard", ["- -", "- -"], draw="R1")
    (drew,) = game.play("draw")
    check(driver, [game.events[0], replace(drew, card=Card.B9)])
    driver.click(table.DRAW_PILE)
    assert driver.audio.lines[-1] == words.ORDER_BROKEN
    assert words.ORDER_BROKEN in driver.written()


def test_space_goes_on_to_the_draw_pile_and_its_tab_comes_back(driver):
    scene = check(driver, saved_game(driver.app.store, seating()).events)
    driver.press(pygame.K_SPACE)
    assert words.FIRST_SHUFFLE in driver.written()
    driver.click(words.HIDDEN_CARDS)
    assert len(cards(scene)) == 20
