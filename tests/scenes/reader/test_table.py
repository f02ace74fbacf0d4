"""The table without sight: its labels, its readings, and what is told as a game goes on."""

import random

import pygame
import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.cards import Card
from supertrash.game.tableau import Tableau
from supertrash.game.view import view_of
from supertrash.model.seats import Help
from supertrash.model.settings import Speed
from supertrash.play.puzzles.library import puzzles_of
from supertrash.play.steps import steps_since
from supertrash.scenes import routes
from supertrash.scenes.naming import seat_names
from supertrash.scenes.table.input import hotspots
from supertrash.scenes.table.voice import screen_reader
from tests.game.playing import play
from tests.scenes.reader.listener import Listener
from tests.scenes.table.sitting import Sitting, seating, stacked

MINE, THEIRS = "R2 trash - - - - - - - -", "- - - - B9 - - - - -"


@pytest.fixture
def listener(driver):
    with driver.undrawn():
        yield Listener(driver)


def everything_said(state, names):
    view = view_of(state)
    labels = [str(screen_reader.spot_label(*each, view, names)) for each in hotspots.spots_on(view)]
    seats = (screen_reader.tableau(view, seat, name) for seat, name in enumerate(names))
    return labels, [
        str(line) for lines in (*seats, screen_reader.piles(view, names)) for line in lines
    ]


def with_other_secrets(state, chance):
    def hide(tableau):
        cards = tuple(face or chance.choice(list(Card)) for face in tableau.faces)
        return Tableau(cards, tableau.faces)

    draw = tuple(chance.choice(list(Card)) for _ in state.draw)
    return replace(state, tableaux=tuple(map(hide, state.tableaux)), draw=draw)


@pytest.mark.parametrize(("mode", "seats"), [("learner", 2), ("standard", 3), ("advanced", 5)])
def test_labels_are_unique_and_nothing_said_depends_on_a_hidden_card(mode, seats):
    names = seat_names(seating("human " * seats, seat={"name": "Sam"}))
    chance, game = random.Random(seats), Game.new(mode, seats, seed=seats)
    for _ in range(150):
        labels, read = everything_said(game.state, names)
        assert len(set(labels)) == len(labels)
        assert (labels, read) == everything_said(with_other_secrets(game.state, chance), names)
        game.play(chance.choice(game.legal_moves()))
        if not game.legal_moves():
            game = Game.new(mode, seats, seed=chance.randrange(1000))


def test_a_card_says_whose_it_is_where_it_lies_and_what_it_shows(driver, listener):
    moves = "draw, discard; draw, place 5, place 9, discard; draw"
    game = stacked("trash G5 R7", MINE, "- - - - B9 - - - trash -", moves=moves)
    Sitting.at(driver, game)
    labels = {item.label for item in listener.items}
    assert {"Rocky's spot 5: a face-down card", "Peaches's spot 5: a 5"} <= labels
    assert {"In Rocky's hand: a 7", "The trash can: a Trash card", "Draw pile"} <= labels
    assert listener.focused.label == "Rocky's spot 7: a face-down card"


def test_the_focus_is_what_space_presses_from_the_deal_to_the_shout(driver, listener):
    driver.services.change_settings(people_speed=Speed.INSTANT, bot_speed=Speed.INSTANT)
    game = Game.new("standard", 2, seed=75, house={"numbers": 5})
    sitting, heard = Sitting.at(driver, game, "human easy"), ""
    while driver.scene is sitting.scene:
        made, label = sitting.moves_made, listener.focused.label
        assert label == str(driver.scene.focused.label)
        picked = driver.scene.input.choice.picked
        listener.press(label)
        assert sitting.moves_made > made or driver.scene.input.choice.picked != picked
        driver.wait_until(lambda: driver.scene is not sitting.scene or sitting.scene.input.choice)
        driver.wait(0.7)
        heard += listener.heard()
    assert "Peaches filled" in heard
    assert "shouted SUPER TRASH! and won." in heard


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.INSTANT])
def test_what_a_bot_did_comes_once_with_the_next_prompt(driver, listener, speed):
    driver.services.change_settings(bot_speed=speed)
    game = stacked("trash G5", MINE, "- - - - trash - - - - -", moves="draw")
    sitting = Sitting.at(driver, game, "human easy")
    listener.press(listener.focused.label)
    sitting.wait_for_person()
    turn = (
        "Peaches drew a 5. Peaches put it in spot 5 and picked up a Trash card. "
        "Peaches threw the Trash card in the trash can."
    )
    heard = listener.heard()
    gist = "Peaches filled 1 spot. The trash can shows a Trash card."
    assert heard.endswith(f"{gist} Rocky's turn! Draw a card. Suggested.")
    assert heard.count("Peaches filled") == heard.count("Rocky threw") == 1
    driver.press(pygame.K_l)
    assert listener.heard() == turn


def test_what_a_bot_does_to_a_persons_cards_is_told_in_full():
    game = stacked("R1 landfill", MINE, THEIRS, moves="draw, place 1, place 2, discard")
    before, seats = len(game.events), seating("human easy")
    play(game, "draw, landfill 0 1")
    told = [*map(str, screen_reader.news(steps_since(game.events, before), seats))]
    assert "Peaches dumped" in told[0]
    assert not any("drew" in line for line in told)


def test_bots_are_named_as_bots(driver, listener):
    Sitting.at(driver, Game.new("learner", 3, seed=1), "human human easy")
    heard = listener.heard()
    assert ("Sunny is a bot." in heard, heard.count("a bot")) == (True, 1)
    groups = {item.label for item in listener.items if item.children}
    assert {"Peaches's cards", "Sunny's cards (a bot)"} <= groups


def test_my_cards_are_the_listeners_whoever_is_to_move(driver, listener):
    Sitting.at(driver, stacked("trash", moves="draw, discard"), "human human")
    assert "You are Rocky. If not, press T twice quickly." in listener.heard()
    driver.press(pygame.K_t)
    assert listener.heard().startswith("Rocky has filled")
    for _ in range(2):
        driver.press(pygame.K_t, pause=0.2)
    assert "You are Peaches. Peaches has filled" in listener.heard()
    Sitting.at(driver, Game.new(seed=1), "human human")
    listener.heard()
    driver.press(pygame.K_t)
    assert listener.heard().startswith("Peaches has filled")


def test_the_reading_keys(driver, listener):
    game = stacked("R1", MINE, THEIRS, mode="advanced", moves="draw, place 1, place 2")
    Sitting.at(driver, game)
    for key, reading in (
        (pygame.K_t, "Rocky has filled 2 of 10 spots. Rocky is closest in red, with 2 spots. "),
        (pygame.K_t, "Spot 2 shows a red 2. Spots 3, 4, 5, 6, 7, 8, 9 and 10 are face down."),
        (pygame.K_r, "Peaches has filled 0 of 10 spots."),
        (
            pygame.K_p,
            "Rocky is holding a Trash card. The trash can shows a Trash card. The draw pile",
        ),
        (pygame.K_l, "Rocky drew a red 1. Rocky put it in spot 1 and picked up a red 2."),
    ):
        listener.heard()
        driver.press(key)
        assert reading in listener.heard()


def test_each_press_reads_the_next_rival_and_writes_the_gist_for_anyone(driver):
    with driver.undrawn():
        sitting = Sitting.at(driver, Game.new("learner", 3, seed=1))
        for name in "Peaches", "Sunny", "Peaches":
            driver.press(pygame.K_r)
            assert sitting.prompt == f"{name} has filled 0 of 10 spots."


def test_rules_lucky_draws_and_a_lost_turn_are_told(driver, listener):
    Sitting.at(driver, Game.new("standard", 2, seed=1, house={"numbers": 5, "lucky": [2, 0]}))
    heard = listener.heard()
    assert "Numbers 1 to 5. Rocky: 2 lucky draws. Press T to hear your cards" in heard
    Sitting.at(driver, play(stacked("incinerator"), "draw, incinerate"))
    driver.press(pygame.K_r)
    assert "Peaches will miss a turn." in listener.heard()


def test_refusals_hints_and_undo_are_told_every_time(driver, listener):
    game = stacked("compost", MINE, THEIRS, moves="draw")
    Sitting.at(driver, game, "human easy", seat={"help": Help.NEVER})
    assert listener.focused.description.endswith("You can pick this.")
    for _ in range(2):
        listener.heard()
        listener.press("Draw pile")
        assert "Play the card in your hand first." in listener.heard()
    driver.press(pygame.K_h)
    assert listener.heard().endswith("The hand points here.")
    listener.press("Rocky's spot 2: a face-down card")
    driver.press(pygame.K_u)
    assert "Taken back." in listener.heard()


def test_a_press_straight_after_the_prompt_is_not_lost(driver, listener):
    driver.services.start_game(seating("human easy"), seed=1)
    driver.step()
    assert "Rocky's turn!" in listener.heard()
    listener.press(listener.focused.label)
    driver.wait(1.5)
    assert "Rocky took" in listener.heard()


def test_a_puzzle_is_read_out_and_its_hints_name_their_cards(driver, listener):
    puzzle = puzzles_of(3)[0]
    driver.open(routes.PlayPuzzle(puzzle))
    driver.wait(1)
    heard = listener.heard()
    assert heard.count("The trash can shows") + heard.count("Under that") == len(
        puzzle.state.discard
    )
    assert "Can you fill every spot in one turn?" in heard
    for hint in "Try one of these. Rocky's spot", "hand points":
        driver.press(pygame.K_h)
        assert hint in listener.heard()
