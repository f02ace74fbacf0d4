"""The prompt, the glow, the hand and the hint never disagree."""

from functools import partial

import pygame

from supertrash.game import Game, moves
from supertrash.game.stacking import stacked_game
from supertrash.model.seats import Help
from supertrash.play.judgement import judge
from supertrash.scenes.table.input.choice import Choice, clicks
from supertrash.scenes.table.layout import BIN, DRAW, Gesture, slot
from supertrash.scenes.table.voice.instructions import instruction
from supertrash.words import names
from supertrash.words import table as words
from tests.game.playing import MODES, TEN, play, random_moves
from tests.scenes.table.sitting import Sitting, stacked

TO_DISCARD = {
    line.id
    for line in (
        words.NO_USE,
        words.NOTHING_TO_DO,
        names.CARD_POWERS["trash"],
        words.COLLECTING,
        words.JUST_TRASH,
        words.KEEP_COLOUR,
        words.NO_SPOT,
        words.WHY_NO_USE,
    )
}


def choice_in(game):
    view = game.view()
    return Choice(view, view.legal_moves, partial(judge, view))


def positions():
    for seed in range(30):
        game = Game.new(MODES[seed % 3], 2 + seed % 4, seed=seed)
        for _ in random_moves(game, seed, cap=120):
            if game.legal_moves():
                yield choice_in(game)


def test_in_thousands_of_positions_following_the_hand_does_what_the_words_say():
    count = 0
    for choice in positions():
        count += 1
        best, prompt, hint = choice.judgement.move, instruction(choice), choice.judgement.reason
        assert (prompt.id in TO_DISCARD) == (best == moves.Discard()), (prompt, best)
        assert hint.id not in TO_DISCARD or best == moves.Discard(), (hint, best)
        assert (prompt == words.TAKE) == (best == moves.Take()), (prompt, best)
        assert choice.pointed in choice.glowing
        assert len(choice.glowing) <= 3 or choice.judgement.wins
        if choice.move_at(choice.pointed) is None:
            choice.pick(choice.pointed)
        assert choice.move_at(choice.pointed) == best
    assert count > 3000


def test_the_hint_agrees_with_the_prompt_where_it_once_did_not(sit, driver):
    table = sit(play(Game.new(seed=54), "draw"))
    prompt = table.prompt
    driver.press(pygame.K_h)
    assert prompt == words.NOTHING_TO_DO
    assert table.prompt == words.WHY_NO_USE
    assert table.scene.input.choice.glowing == {BIN: Gesture.DUMP}


def test_once_a_rivals_card_is_picked_only_its_own_spot_glows():
    game = stacked_game("standard", [TEN, "- - - - - trash - - - -"], draw="trash Y6 recycle")
    choice = choice_in(play(game, "draw, discard; draw, place 6, discard; draw"))
    assert choice.glowing == {slot(1, 6): Gesture.TAKE}
    choice.pick(slot(1, 6))
    assert choice.glowing == {slot(0, 6): Gesture.PUT}
    choice.pick(slot(1, 6))
    assert choice.glowing == {slot(1, 6): Gesture.TAKE}


def test_taking_from_the_bin_and_throwing_into_it_are_different_gestures():
    view = stacked("", discard="R1").view()
    assert clicks(moves.Take(), view) == {BIN: Gesture.TAKE}
    assert clicks(moves.Discard(), view) == {BIN: Gesture.DUMP}
    assert clicks(moves.Draw(), view) == {DRAW: Gesture.TAKE}


def pictures_before_and_after_help(driver, game, area):
    table = Sitting.at(driver, game, seat={"help": Help.AFTER_A_WHILE})
    rect = area(table.scene.board.layout)
    before = driver.picture(rect)
    driver.wait(14, dt=1)
    assert table.scene.guide.hand
    return before, driver.picture(rect)


def test_no_help_touches_the_card_in_the_bin_at_a_discard(driver):
    def card(layout):
        return layout.discard.inflate(0, -layout.card).move(0, layout.card / 2)

    before, after = pictures_before_and_after_help(driver, stacked("trash", moves="draw"), card)
    assert before == after


def test_no_help_covers_the_numeral_that_is_being_taught(driver):
    for number in 1, 10:
        before, after = pictures_before_and_after_help(
            driver,
            stacked(f"R{number}", moves="draw"),
            lambda layout: layout.slot(0, number).scale_by(0.66, 0.38),  # noqa: B023
        )
        assert before == after
