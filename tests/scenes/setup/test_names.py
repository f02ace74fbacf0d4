"""A name in any script can be typed, is kept whole, and is shown if the system can draw it."""

import pygame

from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Seat
from supertrash.scenes import routes
from supertrash.stage.draw import fonts
from supertrash.words import names

GOAT = str(names.ANIMALS[Animal.GOAT])


def test_an_input_method_shows_its_composition_and_keeps_its_keys(driver):
    players = driver.app.store.players
    driver.open(routes.NewPlayer())
    driver.type("A")
    driver.wait(1)

    def field():
        return pygame.image.tobytes(driver.surface.subsurface(driver.control("name").rect), "RGB")

    before = field()
    driver.post(pygame.TEXTEDITING, text="hana", start=4, length=0)
    for key in pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE:
        driver.press(key)
    assert (driver.control("name").value, players()) == ("A", [])
    assert field() != before
    driver.post(pygame.TEXTEDITING, text="", start=0, length=0)
    driver.step()
    assert field() == before
    driver.post(pygame.TEXTEDITING, text="はな", start=2, length=0)
    driver.type("花")
    driver.press(pygame.K_RETURN)
    assert [each.name for each in players()] == ["A花"]


def title_at_a_table(driver, name):
    driver.services.start_game(Seating((Seat(Animal.GOAT, name=name), Seat(Animal.RAT))), seed=1)
    driver.wait(8, dt=2)
    return driver.app.window.title


def test_the_windows_title_has_the_name(driver):
    assert ("花子" if fonts.can_write("花子") else GOAT) in title_at_a_table(driver, "花子")


def test_with_no_font_the_animal_stands_in_and_the_name_is_kept(no_system_fonts, driver):
    assert GOAT in title_at_a_table(driver, "花子")
    player = driver.app.store.add_player("花子", Animal.WORM)
    driver.services.go_home(routes.WhoPlays())
    assert driver.control(("player", player.id)).label == names.ANIMALS[Animal.WORM]
    assert driver.app.store.players()[0].name == "花子"
