"""Question cards at the real table."""

import re
from random import Random

import pygame
import pytest

from supertrash.game import Game
from supertrash.game.stacking import stacked_game
from supertrash.model.learning import Tally
from supertrash.model.seating import Seating, UndoRule
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.model.skills import LADDER, Skill
from supertrash.play.steps import steps_since
from supertrash.scenes.table.layout import BIN, DRAW, HAND, slot
from supertrash.scenes.table.numbers import ShownNumbers
from supertrash.scenes.table.voice.screen_reader import story
from supertrash.words import refusals, sums
from supertrash.words import table as words
from tests.devices import BOTTOM, Finger, Pad, switch_to
from tests.game.playing import TEN, play
from tests.scenes.reader.listener import Listener
from tests.scenes.table.sitting import Sitting, saved, seating, stacked

CHAIN = "R2 R3 B1 - - - R4 - - -"
"""A drawn 1 lifts a 2, a 3 and another 1."""
READ = LADDER[LADDER.index(Skill.SUMS) : LADDER.index(Skill.EASY_TIMES)]


@pytest.fixture
def ask(sit):
    """Draws a card, for a first seat that has `skill`."""

    def ask(skill=Skill.SUMS, card="B7", mode="standard", seat=None, **choices):
        game = stacked(card, CHAIN, mode=mode)
        table = sit(game, seat={"skill": skill, **(seat or {})}, **choices)
        table.tap(DRAW)
        table.settle()
        return table

    return ask


def tally(driver, skill=Skill.SUMS):
    return driver.app.store.progress(None).tally(skill)


def hand(table):
    return table.game.view().hand


def question(table):
    return table.scene.board.numbers.question


def is_working(table):
    working = table.scene.board.working
    return working is not None and not working.clock.done


def counted(driver):
    return [int(line) for line in driver.audio.lines if line.message.id == sums.COUNT.id]


def key_for(number):
    return pygame.K_0 + number % 10


def touch(table, number):
    Finger(table.driver, table.point(slot(0, number))).lift()


PRESSES = {
    "mouse": lambda table, number: table.tap(slot(0, number)),
    "touch": touch,
    "drag": lambda table, n: table.driver.drag(table.point(HAND), table.point(slot(0, n)), pause=0),
    "key": lambda table, number: table.driver.press(key_for(number), pause=0),
}


@pytest.mark.parametrize("device", PRESSES)
def test_a_chain_takes_one_press_a_card_even_ahead_of_the_animation(sit, driver, device):
    table = sit(stacked("R1", CHAIN), seat={"skill": Skill.SUMS})
    table.tap(DRAW)
    for number in 1, 2, 3, 1:
        driver.wait(0.4 * (device == "drag"))  # Any sooner would be a double click on the hand.
        assert table.scene.board.busy
        PRESSES[device](table, number)
    assert (hand(table), question(table), table.moves_made) == ("B1", None, 4)
    table.tap(BIN)
    assert (table.moves_made, tally(driver)) == (5, Tally(right=4))
    assert "refuse" not in driver.audio.sounds


def test_an_unanswered_card_cannot_be_thrown_away_and_trying_records_nothing(ask, driver):
    table = ask()
    table.click(BIN, DRAW, HAND, slot(1, 7))
    driver.drag(table.point(HAND), table.point(BIN))
    assert (hand(table), tally(driver), table.scene.board.working) == ("B7", Tally(), None)
    assert table.prompt == sums.FIND_ITS_SPOT


@pytest.mark.parametrize("skill", LADDER[1:])
def test_a_miss_shows_the_working_and_another_the_answer(ask, driver, skill):
    table = ask(skill)
    assert table.scene.focused.id == slot(0, 1)
    table.tap(slot(0, 2))
    assert is_working(table)
    assert table.scene.focused.id == slot(0, 1)
    driver.wait_until(lambda: not is_working(table), dt=0.2)
    assert counted(driver)
    table.click(slot(0, 3))
    assert (table.scene.focused.id, table.prompt) == (slot(0, 7), sums.IT_GOES_HERE)
    driver.press(pygame.K_SPACE)
    assert (hand(table), tally(driver, skill)) == ("R4", Tally(missed=1))
    assert "refuse" not in driver.audio.sounds


def test_a_card_whose_spot_is_filled_is_not_said_to_go_there(sit):
    game = stacked("R3", "- - B3" + " -" * 7, moves="draw, place 3")
    table = sit(game, seat={"skill": Skill.SUMS})
    for _ in range(2):
        table.scene.hint()
    table.settle()
    assert table.prompt == words.SPOT.format(number=3)
    table.driver.wait(5)
    assert table.prompt == words.SPOT.format(number=3)


def test_lets_count_stays_until_the_last_hop(ask, driver):
    table = ask(Skill.DOTS, "B10")
    table.tap(slot(0, 2))
    driver.wait(5.5, dt=0.25)
    assert (is_working(table), table.prompt) == (True, sums.LETS_COUNT)
    driver.wait(3, dt=0.25)
    assert table.prompt == sums.HOW_MANY


def test_hint_helps_in_the_same_two_steps(ask, driver):
    table = ask()
    driver.click("hint", pause=0.45)
    assert is_working(table)
    driver.click("hint")
    assert (is_working(table), table.scene.focused.id) == (False, slot(0, 7))
    table.click(slot(0, 7))
    assert tally(driver) == Tally(helped=1)


@pytest.mark.parametrize("where", ["a wrong spot", "nowhere", "an arrow key"])
def test_any_press_finishes_the_working_and_is_no_miss(ask, driver, where):
    table = ask(Skill.DOTS)
    table.click(slot(0, 2))
    assert is_working(table)
    {
        "a wrong spot": lambda: table.tap(slot(0, 3)),
        "nowhere": lambda: driver.click_at((1, 719), pause=0),
        "an arrow key": lambda: driver.press(pygame.K_UP, pause=0),
    }[where]()
    assert table.scene.board.working.clock.done
    assert table.prompt != sums.IT_GOES_HERE


def test_the_working_waits_for_each_count_to_be_said(ask, driver, monkeypatch):
    table = ask(Skill.DOTS)
    table.tap(slot(0, 2))
    monkeypatch.setattr(type(driver.audio), "speaking", True)
    driver.wait(12)
    assert (is_working(table), counted(driver)) == (True, [])


def test_with_less_motion_the_working_is_still_and_counts_aloud(ask, driver):
    driver.services.change_settings(reduced_motion=True)
    table = ask(Skill.DOTS)
    table.tap(slot(0, 2))
    assert table.scene.board.working.clock.done
    driver.wait(12, dt=0.2)
    assert counted(driver)[-1] == 7


def test_waiting_brings_no_working_but_hint_beckons(ask, driver):
    table = ask(seat={"help": Help.AT_ONCE})
    driver.wait(13)
    assert not table.scene.guide.hand
    driver.wait(20)
    assert table.scene.guide.beckoned == driver.control("hint").rect
    assert (table.scene.board.working, table.scene.guide.glow) == (None, None)


def test_in_advanced_the_answer_leaves_the_choice_open(ask):
    table = ask(mode="advanced")
    table.click(slot(0, 7))
    assert (hand(table), question(table)) == ("B7", None)
    table.click(slot(0, 7))
    assert hand(table) == "R4"


def test_quick_play_waits_for_each_answer(ask, driver):
    table = ask(card="R1", seat={"quick": True})
    for number in 1, 2, 3, 1:
        driver.wait(3)
        assert question(table).answer == number
        table.tap(slot(0, number))
    driver.wait(3)
    assert table.game.view().to_move == 1


def test_undo_and_resume_keep_a_question_and_an_answer(ask, driver):
    table = ask(undo=UndoRule.FREE)
    asked = question(table)
    driver.click("undo")
    table.click(DRAW)
    assert question(table) == asked
    table.click(slot(0, 7))
    asked = question(table)
    driver.services.open_game(table.scene.source.log)
    table = Sitting(driver)
    assert question(table) == asked
    driver.click("undo")
    assert (hand(table), question(table), tally(driver)) == ("B7", None, Tally(right=1))


def test_in_a_team_each_member_has_their_own_skill(driver):
    team = Seat(Animal.RACCOON, skill=Skill.ORDER).joined_by(Seat(Animal.GOAT, skill=Skill.TIMES))
    game = stacked("trash trash B7")
    seats = Seating((team, Seat(Animal.POSSUM, Level.EASY)))
    with driver.undrawn():
        driver.services.open_game(saved(driver.app.store, game, seats))
        table = Sitting(driver)
        table.settle()
        assert not table.scene.board.numbers.spots
        table.click(DRAW, BIN)
        table.wait_for_person()
        table.click(DRAW)
    assert (question(table).skill, len(table.scene.board.numbers.spots)) == (Skill.TIMES, 10)


def test_a_number_with_no_spot_is_ordinary(sit):
    table = sit(stacked("B7", "- - -", moves="draw"), seat={"skill": Skill.SUMS})
    assert table.prompt == words.NO_USE.format(number=7)


def short_game(sit):
    game = stacked_game("learner", ["R2 R3 trash", TEN], "trash", "R1")
    return sit(game, seat={"skill": Skill.TAKE_AWAYS})


@pytest.mark.parametrize("device", ["space", "switch", "controller"])
def test_one_button_finishes_a_game(sit, driver, monkeypatch, device):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    driver.services.input.controllers.open()
    driver.services.change_settings(scanning=device == "switch", scan_seconds=6)
    table, pad = short_game(sit), Pad(driver)
    for _ in range(14):
        if table.game.view().winner is None:
            pad.press(BOTTOM) if device == "controller" else driver.press(pygame.K_SPACE)
            driver.wait(1)
    pad.unplug()
    assert table.game.view().winner == 0


def test_one_switch_reaches_a_spot_that_is_face_up(sit, driver):
    table = sit(stacked("R3", CHAIN, moves="draw, place 3"), seat={"skill": Skill.SUMS})
    table.click(slot(0, 1), slot(0, 2))
    driver.services.change_settings(scanning=True, scan_seconds=1)
    switch_to(driver, slot(0, 3))
    assert (hand(table), question(table), tally(driver)) == ("R3", None, Tally(right=3))


def test_scanning_starts_each_question_on_spot_1(ask, driver):
    table = ask()
    driver.services.change_settings(scanning=True, scan_seconds=1)
    switch_to(driver, slot(0, 7))
    assert (hand(table), table.scene.focused.id) == ("R4", slot(0, 1))


def test_fast_scanning_lets_the_voice_finish_the_question(ask, driver, monkeypatch):
    table = ask(seat={"help": Help.NEVER})
    driver.services.change_settings(scanning=True, scan_seconds=1)
    reading = sums.reading(question(table).text)
    driver.wait_until(lambda: reading in driver.audio.lines, dt=0.1)
    with monkeypatch.context() as patch:
        patch.setattr(type(driver.audio), "speaking", True)
        driver.wait(3, dt=0.1)
    assert driver.audio.lines[-1] == reading
    switch_to(driver, slot(0, 7))
    assert hand(table) == "R4"


def test_fast_scanning_names_no_spot_between_the_counts_of_a_working(ask, driver):
    table = ask(Skill.DOTS)
    driver.services.change_settings(scanning=True, scan_seconds=1)
    switch_to(driver, slot(0, 2))
    driver.audio.lines.clear()
    driver.wait_until(lambda: not is_working(table), dt=0.1)
    assert driver.audio.lines == [*"1234567"]


def test_no_line_of_the_turn_log_names_a_hidden_spot():
    told, hidden = [], ShownNumbers(spots=frozenset())
    for seed in range(6):
        game, chance = Game.new(seats=2, seed=seed), Random(seed)
        while len(game.events) < 200 and game.legal_moves():
            game.play(chance.choice(game.legal_moves()))
        told += story(steps_since(game.events, 1), seating())
    assert all(any(verb in str(line) for line in told) for verb in ("swapped", "traded", "dumped"))
    assert not [line for line in told if re.search(r"spot \d", str(hidden.worded(line)))]


@pytest.mark.parametrize("skill", LADDER[1:])
def test_the_voice_reads_up_to_over_ten_but_never_a_count(ask, driver, skill):
    table = ask(skill, seat={"help": Help.NEVER})
    driver.audio.lines.clear()
    driver.wait(3)
    numeral = ["7"] * (skill in (Skill.LANDMARKS, Skill.ORDER))
    assert driver.audio.lines == (
        [sums.reading(question(table).text)] if skill in READ else numeral
    )
    assert not any(letter.isdigit() for letter in table.prompt)


def test_a_quick_child_is_told_what_to_do_only_at_first(sit, driver):
    game = stacked("R1", "R2 R3 R4 R5 R6 R7 - - - -", moves="draw")
    table = sit(game, seat={"skill": Skill.SUMS, "help": Help.AFTER_A_WHILE})
    table.click(slot(0, 1))
    driver.wait(0.1, dt=0.05)
    assert sums.FIND_ITS_SPOT in driver.audio.lines
    table.tap(slot(0, 2))
    driver.audio.lines.clear()
    for number in 3, 4:
        driver.wait(1.5, dt=0.1)
        table.tap(slot(0, number))
    assert driver.audio.lines == []


def test_a_screen_reader_counts_things_and_hears_the_working(ask, driver):
    listener = Listener(driver)
    table = ask(Skill.DOTS, "B3")
    assert "drew a card that shows dot, dot, dot. How many?" in listener.heard()
    listener.press("Rocky's spot 2: a face-down card")
    assert "1, 2, 3." in listener.heard()
    listener.press("Rocky's spot 3: a face-down card")
    assert hand(table) == "B1"


@pytest.mark.parametrize(("skill", "shown"), [(Skill.LANDMARKS, {1, 5, 10}), (Skill.ORDER, set())])
def test_hidden_spot_numbers_are_never_said_or_labelled(sit, driver, skill, shown):
    listener = Listener(driver)
    game = stacked("compost trash", "- - - trash - - - - - -", discard="G7")
    table = sit(play(game, "take, place 7, discard, draw, place 4"), seat={"skill": skill})
    for key in [pygame.K_t, pygame.K_r, pygame.K_l] + [pygame.K_TAB] * 6:
        driver.press(key)
    told = [listener.heard(), *(each.label for each in listener.items), *driver.audio.lines]
    told = " ".join([*told, *(str(each.tip) for each in table.scene.controls)]).lower()
    assert {
        number for number in range(1, 11) if f"spot {number} " in told.replace(":", " ")
    } == shown


@pytest.mark.parametrize("skill", [Skill.MATCH, Skill.ORDER])
def test_a_refusal_names_only_a_spot_whose_number_shows(sit, skill):
    table = sit(stacked("R1", discard="G7", moves="take"), seat={"skill": skill})
    table.tap(slot(0, 2))
    named = refusals.WRONG_SPOT.format(number=7)
    assert table.prompt == (named if skill is Skill.MATCH else sums.FIND_ITS_SPOT)


def test_a_number_key_is_help_where_spots_hide_their_numbers(ask, driver):
    ask(Skill.ORDER)
    driver.press(pygame.K_7)
    assert tally(driver, Skill.ORDER) == Tally(helped=1)


@pytest.mark.parametrize("device", PRESSES)
@pytest.mark.parametrize(
    ("help", "spots", "recorded"),
    [
        (Help.NEVER, [7], Tally(right=1)),
        (Help.NEVER, [2, 7], Tally(missed=1)),
        (Help.AT_ONCE, [7], Tally(helped=1)),
    ],
)
def test_match_is_recorded_by_what_came_first(ask, driver, device, help, spots, recorded):
    table = ask(Skill.MATCH, seat={"help": help})
    driver.step()
    for number in spots:
        PRESSES[device](table, number)
        table.settle()
    assert (hand(table), tally(driver, Skill.MATCH)) == ("R4", recorded)


def test_in_match_a_focus_that_rested_on_the_spot_is_help(ask, driver):
    ask(Skill.MATCH, seat={"help": Help.NEVER})
    driver.press(pygame.K_SPACE)
    assert tally(driver, Skill.MATCH) == Tally(helped=1)
