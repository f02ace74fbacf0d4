import pygame
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.cards import Card
from supertrash.game.stacking import stacked_game
from supertrash.model.costume import Coat
from supertrash.model.seats import Animal, Seat
from supertrash.play.naming import seat_name
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import Costume, costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.history.turn_log import StepPicture
from supertrash.scenes.widgets.animals import Portrait
from supertrash.words import history as words
from tests.scenes.finished import saved_game, seating
from tests.scenes.history.reading import turn_log

TWO = seating().seats


def show(driver, events, seats=TWO):
    driver.open(routes.TurnLog(events, seats))
    driver.step()
    return driver.scene


def read_from_the_start(scene, kind):
    found = []
    for page in range(scene.pages):
        scene.turn_to(page)
        found += [widget for widget in scene.widgets if isinstance(widget, kind)]
    return found


def after(moves, *tableaux, draw):
    game = stacked_game("standard", tableaux, draw=draw)
    for move in moves.split(", "):
        game.play(move)
    return game.events


def test_it_opens_at_the_latest_turn_and_has_a_picture_for_every_sentence(driver):
    log = saved_game(driver.app.store, seating(5))
    turns = turn_log(log.events, list(map(seat_name, log.seating.seats)))
    scene = show(driver, log.events, log.seating.seats)
    assert f"Turn {len(turns)}" in driver.written()
    told = [str(step.label) for step in read_from_the_start(scene, StepPicture)]
    assert " ".join(told) == " ".join(str(line) for turn in turns for line in turn.lines)
    faces = {each.group: each.costume for each in read_from_the_start(scene, Portrait)}
    assert [*faces.values()] == [costume_of(log.seating.seats[turn.seat]) for turn in turns]


def test_a_long_chain_goes_on_in_the_next_row_and_shows_each_card_held(driver):
    chain = [f"R{number}" for number in range(2, 11)]
    moves = ", ".join(["draw", *(f"place {slot}" for slot in range(1, 11))])
    scene = show(driver, after(moves, " ".join([*chain, "trash"]), "-", draw="R1"))
    steps = read_from_the_start(scene, StepPicture)
    held = [each for step in steps for each in step.pictures if isinstance(each, Card)]
    assert held == ["R1", *chain, "trash"]
    assert len({step.rect.top for step in steps}) == 2


def test_a_recycle_shows_whom_it_hit_and_keeps_face_down_cards_hidden(driver):
    seats = TWO[0], replace(TWO[1], coat=Coat.STARRY)
    events = after("draw, recycle 1 1 2", "R5 R6", "B5 B6", draw="recycle")
    _, swap = read_from_the_start(show(driver, events, seats), StepPicture)
    victim = face(Costume(Animal.POSSUM, Coat.STARRY), Mood.SURPRISED)
    assert swap.pictures == (None, "props/arrows", None, victim)


def test_pressing_a_picture_writes_its_sentence_and_names_its_card(driver):
    scene = show(driver, after("draw", "R5", "B5", draw="G7"))
    driver.click(("step", 1, 0))
    assert str(scene.named.tip) == "Raccoon drew a 7."
    assert driver.audio.lines[-1] == "7"


def test_a_teams_turns_show_the_member_who_played_each(driver):
    seats = TWO[0].joined_by(Seat(Animal.GOAT)), TWO[1]
    events = after(", ".join(["draw, discard"] * 4), "R5", "B5", draw="trash " * 4)
    faces = read_from_the_start(show(driver, events, seats), Portrait)
    assert [each.costume.animal for each in faces] == ["raccoon", "possum", "goat", "possum"]


def test_before_any_turn_it_says_so_and_space_closes_it(driver):
    beneath = driver.scene
    show(driver, Game.new("learner", seats=2).events)
    assert words.NO_TURNS in driver.written()
    driver.press(pygame.K_SPACE)
    assert driver.scene is beneath
