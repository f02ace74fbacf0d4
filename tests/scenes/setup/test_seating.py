"""Who plays: the bench, faces, teams, rivals and the last tables."""

import pygame
import pytest
from msgspec.structs import replace

from supertrash.model.costume import Coat
from supertrash.model.progress import Progress
from supertrash.model.rivals import Rival
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.model.tables import Table
from supertrash.play.match import first_game
from supertrash.scenes.cast.rivals import rival_seat
from supertrash.words import seating as words
from tests.devices import switch_to

BOT = Seating().seats[1]


def names_in(seating):
    return [[member.name or member.level for member in seat.members] for seat in seating.seats]


def test_three_named_people_and_a_bot_are_playing_in_five_clicks(driver, family, clicks):
    clicks("seating", family[0], family[1], family[2], "play")
    [game] = driver.app.store.history()
    assert names_in(game.seating) == [["Zoë"], ["Sam"], ["Dad"], [Level.EASY]]


def test_one_switch_seats_a_family_together(driver, family):
    driver.services.change_settings(scanning=True, scan_seconds=1)
    faces = [("player", each.id) for each in family[1:]]
    with driver.undrawn():
        for id in "seating", *faces, "tables", Table.TOGETHER, "play":
            switch_to(driver, id)
    assert names_in(driver.app.store.history()[0].seating) == [["Sam", "Dad"], [Level.EASY]]


def test_a_second_press_on_a_face_gets_that_player_up(family, clicks):
    zoe, _, dad = family
    assert clicks("seating", zoe, dad, zoe).seats == (dad.seat, BOT)
    assert clicks(dad) == Seating()


def test_a_last_table_comes_back_with_one_press(driver, family, clicks):
    theirs = clicks("seating", *reversed(family), "tables", Table.BEDTIME, "play")
    first_game(driver.app.store, Seating())
    driver.services.change_settings(seating=Seating())
    driver.services.go_home()
    assert clicks("seating", ("recent", 1)) == theirs
    assert [driver.control(("recent", n)).selected for n in (0, 1)] == [False, True]


def test_there_are_two_to_five_seats_with_different_animals(driver, clicks):
    seats = clicks("seating", "guest", "bot", "bot").seats
    assert len({seat.animal for seat in seats}) == 5
    assert not driver.control("bot").enabled
    assert clicks(*[("remove", 0)] * 3).seats == seats[3:]
    assert not driver.control(("remove", 0))


@pytest.mark.parametrize(("index", "names"), [(0, ["Zoë", "Dad"]), (4, ["Dad"])])
def test_at_a_full_table_a_player_joins_a_team_or_replaces_a_bot(family, clicks, index, names):
    seating = clicks("seating", family[0], "bot", "bot", "bot", family[2], ("seat", index))
    assert names_in(seating)[index] == names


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
    clicks(("seat", 1), "help", "quick", "ok", "ok")
    assert driver.app.store.players()[1] == replace(sam, quick=True)


def test_a_guest_who_takes_a_name_keeps_her_looks_and_help(driver, clicks):
    clicks("seating", ("seat", 0), "help", Help.AT_ONCE, "ok", Coat.STARRY, "name")
    driver.type("Zoë")
    seat = clicks("save", Animal.RAT, Coat.STRIPED).seats[0]
    [player] = driver.app.store.players()
    assert seat == player.seat
    assert seat == Seat(Animal.RAT, None, "Zoë", player.id, Help.AT_ONCE, coat=Coat.STRIPED)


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
    assert not driver.control("rivals")
    driver.app.store.credit(None, Progress(rivals=frozenset({Rival.GRANNY})))
    clicks("ok", ("seat", 1), "rivals")
    assert not driver.control(Rival.BOSS)
    assert clicks(Rival.GRANNY).seats[1] == rival_seat(Rival.GRANNY)
    assert clicks(Level.EASY).seats[1].rival is None
