"""Who plays: the bench, faces, teams, rivals, and who goes first."""

import time

import pygame
import pytest
from msgspec.structs import replace

from supertrash.model.progress import Progress
from supertrash.model.seating import ReadyTable, Seating
from supertrash.model.seats import Animal, Coat, Level, Rival, Seat
from supertrash.scenes.cast.rivals import rival_seat
from supertrash.words import names
from supertrash.words import setup as words
from tests.devices import switch_to
from tests.scenes.tour import played

BOT = Seating().seats[1]


def names_in(seating):
    return [[member.name or member.level for member in seat.members] for seat in seating.seats]


def test_from_a_first_launch_two_guests_and_a_bot_are_dealt_in_four_clicks(driver, clicks):
    clicks("seating", "guest", "play", ("person", 1))
    [game] = driver.app.store.history()
    assert [seat.level for seat in game.seating.seats] == [None, None, Level.EASY]
    assert (str(driver.scene.name), game.seating.first) == ("Table", 1)


@pytest.fixture
def last_night(driver, family, clicks):
    """The family's table, at which a game was begun by Sam and played for a while."""
    table = clicks("seating", *family, "game", ReadyTable.BEDTIME, "play", ("person", 1))
    store = driver.app.store
    played(store.open_game(store.history()[0].id), moves=3)
    driver.services.go_home()
    return table


def test_last_nights_table_is_dealt_in_three_clicks(driver, clicks, last_night, monkeypatch):
    tomorrow = time.time() + 24 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    clicks("seating", "play")
    assert driver.audio.lines[-1] == words.LAST_TRASH
    clicks(("person", 2))
    assert driver.app.store.history()[0].seating == replace(last_night, first=2)


def test_later_that_evening_nobody_is_asked_and_the_first_turn_passes_on(
    driver, clicks, last_night
):
    clicks("seating", "play")
    assert driver.app.store.history()[0].seating == replace(last_night, first=2)


def test_one_person_is_not_asked_and_goes_first_wherever_they_sit(driver, clicks):
    clicks("seating", ("swap", 0), "play")
    assert driver.app.store.history()[0].seating.first == 1


def test_whoever_took_out_the_trash_goes_first_in_their_team(driver, family, clicks):
    clicks("seating", *family, "game", ReadyTable.TOGETHER, "play", ("person", 2))
    dealt = driver.app.store.history()[0].seating
    assert (dealt.first, names_in(dealt)[0]) == (0, ["Dad", "Zoë", "Sam"])


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_spin_names_a_person_and_then_deals(driver, family, clicks, reduced_motion):
    driver.services.change_settings(reduced_motion=reduced_motion)
    clicks("seating", *family, "play", "spin")
    with driver.undrawn():
        driver.wait_until(lambda: "turn" in driver.audio.sounds, dt=0.1)
        announced = driver.written()
        driver.wait_until(driver.app.store.history)
    first = driver.app.store.history()[0].seating.first
    assert f"{family[first].name} goes first!" in announced


def test_seats_are_put_in_the_sofas_order_and_lucky_draws_follow(driver, family, clicks):
    clicks("seating", *family, "game", ReadyTable.GENTLE, "back", ("seat", 0), ("lucky", 1), "ok")
    seating = clicks(("swap", 0), ("swap", 1), ("swap", 2))
    assert names_in(seating) == [["Sam"], ["Dad"], [Level.EASY], ["Zoë"]]
    assert seating.rules.lucky == (0, 0, 0, 1)


def test_a_seat_says_if_it_is_a_bot(driver, family, clicks):
    clicks("seating", family[0])
    labels = [str(driver.control(("seat", index)).label) for index in (0, 1)]
    assert labels == ["Zoë", f"{names.ANIMALS[BOT.animal]} · Easy bot"]


def test_one_switch_seats_a_family_together(driver, family):
    driver.services.change_settings(scanning=True, scan_seconds=1)
    faces = [("player", each.id) for each in family[1:]]
    with driver.undrawn():
        for id in "seating", *faces, "game", ReadyTable.TOGETHER, "play", ("person", 0):
            switch_to(driver, id)
    assert names_in(driver.app.store.history()[0].seating) == [["Sam", "Dad"], [Level.EASY]]


def test_a_second_press_on_a_face_gets_that_player_up(family, clicks):
    zoe, _, dad = family
    assert clicks("seating", zoe, dad, zoe).seats == (dad.seat, BOT)
    assert clicks(dad) == Seating()


def test_there_are_two_to_five_seats_with_different_animals(driver, clicks):
    seats = clicks("seating", "guest", "bot", "bot").seats
    assert len({seat.animal for seat in seats}) == 5
    assert not driver.control("bot").enabled
    assert clicks(*[("remove", 0)] * 3).seats == seats[3:]
    assert not driver.control(("remove", 0))


def test_at_a_full_table_a_person_replaces_a_bot_or_else_joins_a_team(driver, family, clicks):
    zoe, sam, dad = family
    seating = clicks("seating", zoe, "guest", "guest", "guest", dad)
    assert (len(seating.people), names_in(seating)[4]) == (5, ["Dad"])
    assert names_in(clicks(sam))[4] == ["Dad", "Sam"]
    assert driver.audio.lines[-1] == words.TEAM_LINE


def test_players_who_do_not_fit_on_the_bench_are_one_press_further(driver, clicks):
    *_, last = (driver.app.store.add_player(str(n), Animal.RAT) for n in range(9))
    assert clicks("seating", "everyone", last).seats[0] == last.seat


def test_space_plays_what_is_seated(driver, clicks):
    seating = clicks("seating")
    driver.press(pygame.K_SPACE)
    assert driver.app.store.history()[0].seating == seating


def test_a_second_possum_gets_another_coat_and_the_first_is_left_alone(driver, clicks):
    clicks("seating", "guest", ("seat", 0), Animal.POSSUM, "ok")
    seats = clicks(
        ("seat", 1), Animal.GOAT, "ok", ("seat", 0), Animal.POSSUM, Coat.PLAIN, "ok"
    ).seats
    after = clicks(("seat", 1), Animal.POSSUM, Coat.PLAIN).seats
    assert after == (seats[0], Seat(Animal.POSSUM, coat=Coat.SPOTTED), BOT)
    assert driver.audio.lines[-1] == words.COAT_TAKEN


def test_a_twin_is_told_that_she_borrows_a_coat_and_keeps_her_own(driver, family, clicks):
    zoe, sam, _ = family
    assert clicks("seating", zoe, sam).seats[:2] == (zoe.seat, replace(sam.seat, coat=Coat.SPOTTED))
    assert driver.audio.lines[-1] == words.TWINS
    clicks(("seat", 1), "quick", "ok")
    assert driver.app.store.players()[1] == replace(sam, quick=True)


def test_a_team_is_made_and_left_by_picture(driver, family, clicks):
    zoe, sam, dad = family
    seating = clicks("seating", zoe, dad, ("seat", 1), "team-up", ("seat", 0))
    assert names_in(seating) == [["Dad", "Zoë"], [Level.EASY]]
    clicks(("seat", 0), "team-up")
    assert not driver.control(("player", zoe.id))
    seating = clicks(sam, ("seat", 0), ("member", 1), "leave")
    assert names_in(seating) == [["Dad", "Sam"], ["Zoë"], [Level.EASY]]


def test_only_a_rival_who_was_met_can_be_seated(driver, clicks):
    assert clicks("seating", ("seat", 1), Level.HARD).seats[1].level is Level.HARD
    assert not driver.control(Rival.GRANNY)
    driver.app.store.credit(None, Progress(rivals=frozenset({Rival.GRANNY})))
    clicks("ok", ("seat", 1))
    assert not driver.control(Rival.BOSS)
    assert clicks(Rival.GRANNY).seats[1] == rival_seat(Rival.GRANNY)
    assert clicks(Level.EASY).seats[1].rival is None
