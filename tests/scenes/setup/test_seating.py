from collections import Counter

import pygame
import pytest

from supertrash.game.cards import Mode
from supertrash.model.seating import UndoRule
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.scenes import routes
from supertrash.scenes.setup import first_turn
from supertrash.scenes.setup.lineup import seat_for
from supertrash.storage.store import Store
from supertrash.words import names
from supertrash.words import seating as words


@pytest.fixture
def page(driver):
    driver.click("seating")
    return driver


def clicks(driver, *keys):
    for key in keys:
        driver.click(key, pause=0.41)
    return driver.services.settings.seating


def test_there_are_two_to_five_seats_with_different_animals(page):
    assert not page.control(("remove", 0))
    seats = clicks(page, "add", "add", "add").seats
    assert len({seat.animal for seat in seats}) == 5
    assert not page.control("add")
    assert clicks(page, *[("remove", 0)] * 3).seats == seats[3:]
    assert not page.control(("remove", 0))


def test_a_change_is_on_disk_at_once_and_explained(page, home):
    clicks(page, Mode.ADVANCED)
    assert page.audio.lines[-1] == names.MODE_LINES["advanced"]
    other_copy = Store(home)
    assert other_copy.settings.seating.mode is Mode.ADVANCED
    other_copy.close()


def test_space_plays_what_is_seated(page, monkeypatch):
    started = []
    monkeypatch.setattr(page.services, "start_game", started.append)
    page.press(pygame.K_SPACE)
    assert started == [page.services.settings.seating]


def test_any_seat_can_be_any_animal_and_a_person_or_a_bot(page):
    seating = clicks(page, ("seat", 0), Animal.SEAGULL, Level.HARD, "OK", ("seat", 1), "person")
    assert seating.seats == (Seat(Animal.SEAGULL, Level.HARD), Seat(Animal.RACCOON))


def test_a_typed_name_becomes_a_player_who_keeps_their_help(page):
    clicks(page, ("seat", 0), Help.AT_ONCE, "name", "new")
    page.type("Zoë")
    seat = clicks(page, "Save", "quick", Animal.RAT).seats[0]
    [player] = page.app.store.players()
    assert seat == seat_for(player) == Seat(Animal.RAT, None, "Zoë", player.id, Help.AT_ONCE, True)


def test_a_player_cannot_sit_twice(page):
    sam = ("player", page.app.store.add_player("Sam", Animal.WORM).id)
    clicks(page, ("seat", 0), "name", sam, "OK", ("seat", 1), "person", "name")
    assert page.control("guest")
    assert not page.control(sam)


def test_a_bot_has_no_name_but_changing_back_restores_it(page):
    sam = page.app.store.add_player("Sam", Animal.WORM)
    seating = clicks(page, ("seat", 0), "name", ("player", sam.id), Level.EASY)
    assert seating.seats[0] == Seat(Animal.WORM, Level.EASY)
    assert clicks(page, "person").seats[0] == seat_for(sam)
    assert clicks(page, "name", "guest").seats[0] == Seat(Animal.WORM)


def test_during_a_game_a_seat_keeps_who_it_is(driver):
    sam, changes = driver.app.store.add_player("Sam", Animal.WORM), []
    driver.open(routes.SeatEditor(seat_for(sam), changes.append, identity=False))
    assert not driver.control("name")
    assert not driver.control(Animal.RAT)
    clicks(driver, Help.NEVER, Level.MEDIUM)
    assert changes[-1] == Seat(Animal.WORM, Level.MEDIUM, "Sam", sam.id, Help.NEVER)
    assert driver.app.store.players()[0].help is Help.NEVER


def test_pressing_a_face_chooses_who_begins(page):
    assert clicks(page, "first", ("seat", 1)).first == 1
    assert page.audio.lines[-1] == "Seagull goes first!"


def test_the_spin_ticks_and_keeps_its_result_secret_until_it_stops(page):
    clicks(page, "first", words.SPIN)
    faces = [("seat", 0), ("seat", 1)]
    assert not any(page.control(key).selected for key in faces)
    page.wait(first_turn.SPIN_TIME, dt=0.1)
    assert page.control(faces[page.services.settings.seating.first]).selected
    assert page.audio.sounds.count("spin") > 4


def test_the_spin_favours_nobody(page):
    clicks(page, "add", "first")
    page.services.change_settings(reduced_motion=True)
    page.step()
    results = Counter()
    for _ in range(300):
        page.control(words.SPIN).activate()
        page.scene.update(0.01)
        results[page.services.settings.seating.first] += 1
    # Six standard deviations either side of 100.
    assert all(51 <= results[seat] <= 149 for seat in range(3))


def test_a_match_is_to_two_to_ten_wins(page):
    assert clicks(page, "more", words.MATCH, words.FEWER_WINS).wins == 2
    for _ in range(12):
        page.click(words.MORE_WINS, pause=0)
    assert page.services.settings.seating.wins == 10


@pytest.mark.parametrize("way_back", [[words.ONE_GAME], [words.FEWER_WINS] * 3])
def test_only_a_match_counts_down(page, way_back):
    seating = clicks(page, "more", words.COUNTDOWN)
    assert (seating.wins, seating.countdown) == (3, True)
    seating = clicks(page, *way_back)
    assert (seating.wins, seating.countdown) == (1, False)


def test_the_undo_rule_follows_the_seats_until_it_is_chosen(page):
    clicks(page, ("seat", 1), "person", "OK", "more")
    assert page.control(UndoRule.FAIR).selected
    assert clicks(page, UndoRule.OFF).undo is UndoRule.OFF
    assert page.audio.lines[-1] == words.UNDO_LINES["off"]
