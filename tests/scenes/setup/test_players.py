import pygame
import pytest

from supertrash.model.costume import Coat
from supertrash.model.seating import Seating
from supertrash.model.seats import MAX_NAME, Animal, Seat
from supertrash.play.naming import seat_name
from supertrash.scenes.setup.player_editor import PlayerEditor
from supertrash.storage.store import Store
from supertrash.words import players as words


def add(driver, name):
    driver.click("new")
    driver.type(name)
    driver.press(pygame.K_RETURN)


def written(driver):
    return [getattr(widget, "text", None) for widget in driver.scene.widgets]


@pytest.fixture
def sam(driver):
    """A seated player, open in the editor."""
    player = driver.app.store.add_player("Sam", Animal.RAT)
    driver.services.change_settings(seating=Seating((player.seat, Seat(Animal.GOAT))))
    driver.click("grown-ups")
    driver.click("Players")
    driver.click(("player", player.id))
    return player


def test_any_name_is_kept_as_typed(driver, home):
    typed = ["Mary Ann", "Zoë", 'O\'Neil "Jr"', "%s {name} {", "😀 花子", "W" * 500, "Sam", "Sam"]
    driver.click("grown-ups")
    driver.click("Players")
    for name in typed:
        add(driver, name)
    other_copy = Store(home)
    assert [player.name for player in other_copy.players()] == typed
    other_copy.close()


@pytest.mark.parametrize("name", ["{0} %d {name}" * 30, "\u200b"])
def test_an_awkward_name_can_be_seated_announced_and_questioned(driver, name):
    driver.click("seating")
    add(driver, name)
    driver.click("grown-ups")
    driver.click("first")
    shown = str(seat_name(driver.app.store.players()[0]))
    assert any(shown in str(line) for line in written(driver))
    driver.services.go_home()
    for key in "grown-ups", "Players", ("player", driver.app.store.players()[0].id), words.REMOVE:
        driver.click(key)
    assert any(shown in str(line) for line in written(driver))


def test_what_cannot_be_drawn_or_kept_is_said_while_typing(driver):
    driver.click("grown-ups")
    driver.click("Players")
    driver.click("new")
    driver.type("Zoë\ue000")
    assert words.CANNOT_DRAW in written(driver)
    driver.press(pygame.K_BACKSPACE)
    assert words.CANNOT_DRAW not in written(driver)
    driver.type("a" * MAX_NAME)
    assert words.LONGEST in written(driver)


def test_a_blank_name_is_refused(driver):
    driver.click("grown-ups")
    driver.click("Players")
    add(driver, "   ")
    assert isinstance(driver.scene, PlayerEditor)
    assert "refuse" in driver.audio.sounds
    assert not driver.app.store.players()


def test_a_new_name_and_animal_show_in_the_seating(driver, sam):
    driver.click(Animal.GOAT)
    driver.type("ira")
    driver.click(words.SAVE)
    assert driver.services.settings.seating.seats == (
        Seat(Animal.GOAT, name="Samira", player=sam.id, coat=Coat.SPOTTED),
        Seat(Animal.GOAT),
    )


def test_cancel_changes_nothing(driver, sam):
    driver.type("ira")
    driver.click("Cancel")
    assert driver.app.store.players() == [sam]


def test_removing_needs_a_grown_up_and_leaves_a_guest_in_the_seat(driver, sam):
    driver.click(words.REMOVE)
    assert driver.app.store.players() == [sam]
    for key in *str(driver.scene.sum.answer), "confirm":
        driver.click(key)
    assert not driver.app.store.players()
    assert driver.services.settings.seating.seats[0] == Seat(Animal.RAT)


def test_a_new_player_is_shown_however_many_there_are(driver):
    for count in range(35):
        driver.app.store.add_player(str(count), Animal.RAT)
    driver.click("grown-ups")
    driver.click("Players")
    add(driver, "Last")
    assert driver.control(("player", driver.app.store.players()[-1].id)).label == "Last"


def test_a_name_that_is_in_use_is_pointed_out_and_still_allowed(driver):
    driver.click("grown-ups")
    driver.click("Players")
    add(driver, "Sam")
    driver.click("new")
    driver.type("sam")
    assert words.NAME_IN_USE in written(driver)
    driver.click(words.SAVE)
    assert [player.name for player in driver.app.store.players()] == ["Sam", "sam"]
