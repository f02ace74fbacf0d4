import subprocess
import sys

import pygame
import pytest

from recipe.project import ROOT
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Level, Seat
from supertrash.model.settings import Bedtime
from supertrash.play.match import first_game
from supertrash.scenes.cast.drawing import BUST
from tests.scenes.finished import saved_game, seating
from tests.scenes.tour import played


@pytest.fixture
def opened(driver, monkeypatch):
    """The games that the title asks the app to open."""
    logs = []
    monkeypatch.setattr(driver.services, "open_game", logs.append)
    return logs


def begun(driver, table, moves=6):
    return played(first_game(driver.app.store, table, seed=1), moves)


def test_the_two_choices_are_equal_and_the_largest(driver):
    begun(driver, Seating())
    driver.services.go_home()
    sizes = {each.id: each.rect.w * each.rect.h for each in driver.scene.controls if each.focusable}
    assert sizes.pop("seating") == sizes.pop("journey") > 2 * max(sizes.values())
    assert set(sizes) == {"continue", "how-to-play", "quit", "mute", "grown-ups"}


def test_no_press_on_the_title_deals_a_game(driver):
    driver.press(pygame.K_SPACE)
    assert (str(driver.scene.name), driver.app.store.history()) == ("Seating", [])


def test_the_first_game_and_the_next_have_the_same_rules(driver):
    for _ in range(2):
        driver.services.go_home()
        with driver.undrawn():
            driver.click("seating")
            driver.click("play")
        assert driver.app.store.history()[0].seating == Seating()


def test_an_unfinished_game_is_shown_and_has_the_focus(driver, opened):
    assert not driver.control("continue")
    log = begun(driver, Seating((Seat(Animal.WORM), Seat(Animal.GOAT))))
    driver.services.go_home()
    assert driver.control("continue").seating == log.seating
    driver.press(pygame.K_SPACE)
    assert [each.events for each in opened] == [log.events]


def test_each_unfinished_game_is_one_press_away_even_after_a_finished_one(driver, opened):
    family, _ = (begun(driver, seating(count)) for count in (4, 2))
    saved_game(driver.app.store, seating(3))
    driver.services.go_home()
    assert driver.scene.focused.id == "seating"
    driver.click(("continue", 1))
    assert [each.events for each in opened] == [family.events]


def test_the_last_tables_people_lean_on_one_dumpster_and_the_child_on_the_other(driver):
    team = Seat(Animal.RAT).joined_by(Seat(Animal.WORM))
    bot, child = Seat(Animal.SEAGULL, Level.EASY), driver.app.store.add_player("Al", Animal.POSSUM)
    driver.services.change_settings(seating=Seating((team, Seat(Animal.GOAT), bot)), child=child.id)
    driver.services.go_home()
    leaning = [
        (driver.scene.control_at(each.rect.center).id, each.costume.animal)
        for each in driver.scene.actors
        if each.frame is BUST
    ]
    together = [("seating", each) for each in (Animal.RAT, Animal.WORM, Animal.GOAT)]
    assert leaning == [*together, ("journey", Animal.POSSUM)]


@pytest.mark.parametrize("key", ["seating", "journey", "how-to-play", "grown-ups"])
def test_each_screen_opens_and_escape_comes_back(driver, key):
    before = driver.scene
    with driver.undrawn():
        driver.click(key)
        assert driver.scene is not before
        driver.press(pygame.K_ESCAPE)
    assert str(driver.scene.name) == "Title"


def test_the_title_waits_for_no_slow_import_that_it_does_not_need():
    script = "import sys, supertrash.scenes.app, supertrash.scenes.title; print(*sys.modules)"
    python = [sys.executable, "-c", script]
    loaded = subprocess.run(python, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    slow = {"subprocess", "supertrash.bots", "supertrash.play.puzzles.generator"}
    assert not slow & set(loaded.split())


def test_escape_stays_on_the_title(driver):
    before = driver.scene
    driver.press(pygame.K_ESCAPE)
    assert driver.scene is before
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


def test_an_onlooker_cheers_in_its_own_voice_when_pressed(driver):
    driver.click(Animal.GOAT, pause=0.3)
    assert [each.costume.animal for each in driver.scene.actors if each.drawn.hop] == [Animal.GOAT]
    assert driver.audio.sounds == ["goat-cheer"]


def test_the_animals_move_until_nobody_has_been_there_for_30_seconds(driver):
    def frames_drawn():
        return sum(driver.app.step([], 0.2) for _ in range(10))

    driver.wait(4, dt=1)
    assert frames_drawn()
    driver.wait(24, dt=12)
    assert not frames_drawn()
    driver.move_to((5, 5))
    driver.step()
    assert frames_drawn()


def test_drawing_only_the_animals_that_moved_leaves_no_trace(driver):
    driver.wait(3, dt=1)
    driver.click(Animal.GOAT, pause=0)
    driver.wait(2.5, dt=0.1)
    in_parts = driver.picture()
    driver.scene.draw(driver.surface)
    assert driver.picture() == in_parts


def test_each_photograph_shows_how_far_its_players_have_got(driver):
    for moves in 1, 40:
        saved_game(driver.app.store, seating(), moves=moves)
    driver.services.go_home()
    driver.wait(1)
    later, earlier = driver.control("continue"), driver.control(("continue", 1))
    assert earlier.progress == [0, 0]
    assert all(0 < share < 1 for share in later.progress)
    assert driver.picture(later.rect.scale_by(0.8)) != driver.picture(earlier.rect.scale_by(0.8))


def test_three_childrens_own_games_do_not_bury_the_familys(driver):
    family = begun(driver, Seating((Seat(Animal.RAT), Seat(Animal.GOAT), Seat(Animal.POSSUM))))
    for child in family.seating.seats:
        begun(driver, Seating((child, Seat(Animal.WORM, Level.EASY))))
    driver.services.go_home()
    assert driver.control(("continue", 3)).seating == family.seating


def test_before_the_last_game_of_the_day_play_has_the_moon(driver):
    driver.click("seating")
    assert driver.control("play").icon == "icons/play"
    driver.services.change_settings(bedtime=Bedtime.ONE_MORE)
    assert driver.control("play").icon == "icons/bedtime"
