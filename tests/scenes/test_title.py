import pygame
import pytest
from msgspec.structs import replace

from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.play.match import first_game
from supertrash.scenes.setup.lineup import seat_for
from supertrash.words import headings
from supertrash.words import title as words


@pytest.fixture
def opened(driver, monkeypatch):
    """The games that the title asks the app to open."""
    logs = []
    monkeypatch.setattr(driver.services, "open_game", logs.append)
    return logs


def test_one_click_starts_a_person_against_an_easy_bot(driver, opened):
    driver.click("play")
    assert [log.seating for log in opened] == [Seating()]
    assert [seat.level for seat in opened[0].seating.seats] == [None, Level.EASY]


def test_space_accepts_the_tutorial_at_first_launch_and_plays_after_that(driver):
    driver.press(pygame.K_SPACE)
    assert str(driver.scene.name) == "Learn"
    driver.press(pygame.K_ESCAPE)
    driver.press(pygame.K_SPACE)
    assert str(driver.scene.name) == "Table"


def test_starting_a_game_ends_the_offer(driver):
    driver.click("play")
    driver.services.go_home()
    assert not driver.control("tutorial")


def test_the_offer_is_spoken_once_and_after_the_first_frame(driver):
    assert not driver.audio.lines
    driver.wait(1)
    driver.click(headings.ABOUT)
    driver.click("Back")
    assert driver.audio.lines.count(words.OFFER) == 1


def test_accepting_the_offer_starts_the_tutorial_and_ends_the_offer(driver):
    title = driver.scene
    driver.click("tutorial")
    assert not isinstance(driver.scene, type(title))
    driver.services.go_home()
    assert not driver.control("tutorial")


def test_play_seats_players_as_they_are_now(driver, opened):
    player = driver.app.store.add_player("Sam", Animal.RAT)
    driver.services.change_settings(seating=Seating((seat_for(player), Seat(Animal.GOAT))))
    driver.app.store.update_player(replace(player, name="Samira", help=Help.NEVER))
    driver.click("play")
    assert opened[0].seating.seats[0] == Seat(Animal.RAT, None, "Samira", player.id, Help.NEVER)


def test_an_unfinished_game_is_shown_and_has_the_focus(driver, opened):
    assert not driver.control("continue")
    log = first_game(driver.app.store, Seating((Seat(Animal.WORM), Seat(Animal.GOAT))))
    driver.services.go_home()
    assert driver.control("continue").seating == log.seating
    driver.press(pygame.K_SPACE)
    assert [each.events for each in opened] == [log.events]


@pytest.mark.parametrize(
    ("key", "screen"),
    [
        ("seating", "SeatingScreen"),
        (headings.LEARN, "LessonMenu"),
        (headings.HOW_TO_PLAY, "HowToPlay"),
        (headings.SCOREBOARD, "Scoreboard"),
        (headings.HISTORY, "History"),
        (headings.PLAYERS, "Players"),
        (headings.SETTINGS, "SettingsScreen"),
        (headings.ABOUT, "About"),
    ],
)
def test_each_screen_opens_and_escape_comes_back(driver, key, screen):
    title = driver.scene
    driver.click(key)
    assert type(driver.scene).__name__ == screen
    driver.press(pygame.K_ESCAPE)
    assert driver.scene is title


def test_escape_stays_on_the_title(driver):
    title = driver.scene
    driver.press(pygame.K_ESCAPE)
    assert driver.scene is title
    assert driver.services.running


def test_mute_and_quit(driver):
    driver.click("mute")
    assert driver.services.settings.muted
    driver.click("Quit")
    driver.press(pygame.K_SPACE)
    assert driver.services.running  # It asks first, and the focus starts on staying.
    driver.click("Quit")
    driver.click("Quit")
    assert not driver.services.running


def test_an_onlooker_says_its_name_when_pressed(driver):
    driver.click(Animal.GOAT, pause=0)
    assert driver.audio.lines == ["Goat"]
