"""The album, dressing up in it, and the pile of new stickers."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from supertrash.model.awards import awards
from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Back, Hat, JourneyPlace, Outfit
from supertrash.play.album import BY_ID, STICKERS
from supertrash.play.journey import STOPS
from supertrash.play.progress import choose_child, credit_puzzle, credit_stop, current_child
from supertrash.play.puzzles.library import puzzles
from supertrash.scenes import routes
from supertrash.scenes.album.book import _dashed_ring
from supertrash.scenes.table.view.ground import Decor
from supertrash.stage.draw import Viewport
from supertrash.words import journey as words
from tests.driver import Driver
from tests.scenes.finished import named_seating, saved_game
from tests.waiting import wait_until

HERE = Path(__file__).parent
WEALTH = Progress(
    stops=frozenset(stop.id for stop in STOPS), deeds={"game": 10}, shown=frozenset(BY_ID)
)


def places(driver):
    """Turns through the album, and yields each sticker's id and control."""
    for page in range(driver.scene.pages):
        driver.scene.turn_to(page)
        for each in driver.scene.controls:
            if each.id[0] == "sticker":
                yield each.id[1], each


def owned(driver):
    return {name: each for name, each in places(driver) if each.detail != words.NOT_YET}


def press(driver, name):
    next(each for found, each in places(driver) if found == name)
    driver.click(("sticker", name))


def test_every_empty_place_says_how_to_fill_it_and_shows_it_in_colour(driver):
    driver.open(routes.Album())
    said, labels = {}, set()
    for name, place in places(driver):
        place.activate()
        said[name] = driver.audio.lines[-1]
        labels.add(str(place.label))
    assert list(said) == [each.id for each in STICKERS if not each.is_award]
    assert (len(labels), said["tidy-park"]) == (len(said), "Tidy this place on the journey.")
    assert current_child(driver.app.store).outfit == Outfit()
    driver.scene.turn_to(0)
    driver.wait(3)
    place = driver.control(("sticker", "chain-3"))
    pencil = driver.picture(place.rect)
    place.activate()
    driver.wait(0.7)
    assert driver.picture(place.rect) != pencil
    driver.wait(2)
    assert driver.picture(place.rect) == pencil


def test_each_player_has_an_album_with_the_awards_of_their_games(driver):
    store = driver.app.store
    players = [store.add_player(name, Animal.GOAT) for name in "AB"]
    kinds = [each.kind for each in awards(saved_game(store, named_seating(players)).events)]
    driver.open(routes.Album())
    assert not owned(driver)
    for player, kind in zip(players, kinds, strict=True):
        driver.click("child")
        choose_child(store, player.id)
        driver.click("back")
        assert "first-game" in owned(driver)
        assert [name for name in owned(driver) if BY_ID[name].is_award] == [f"award-{kind}"]


@pytest.mark.parametrize("path", [HERE / "collector-1.1.db", HERE / "../../fixtures/family-v1.db"])
def test_all_that_was_earned_in_an_earlier_release_is_on_show(home, path):
    """1.1.0 wrote collector-1.1.db, and what it showed of each file. Never rewrite them."""
    expected = json.loads((HERE / "earned-1.1.json").read_bytes())[path.name]
    home.mkdir()
    shutil.copy(path, home / "saves.db")
    with closing(Driver(home)) as driver, driver.undrawn():
        store = driver.app.store
        wait_until(lambda: store.update() or not store.progress(None).uncounted)
        for player in store.players():
            choose_child(store, player.id)
            driver.services.go_home(routes.Album())
            was, now = expected.pop(player.name), owned(driver)
            awards = {f"award-{kind}": f"×{count}" for kind, count in was["awards"].items()}
            lessons = {each for id in was["lessons"] for each in (f"lesson-{id}", f"use-{id}")}
            assert set(now) == {*was["stickers"], *awards, *(lessons & set(BY_ID))}
            assert {name: str(now[name].detail) for name in awards} == awards
            to_choose = [BY_ID[name].prize for name, each in now.items() if each.value is not None]
            assert sorted(to_choose) == sorted(was["prizes"])
            solved = [store.progress(player.id).solved(grade) for grade in range(1, 6)]
            assert solved == was["puzzles"]
    assert list(expected) == [""]


def test_the_results_show_new_stickers_once_and_lead_to_their_album(driver):
    store = driver.app.store
    players = [store.add_player(name, Animal.GOAT) for name in "AB"]
    log = saved_game(store, named_seating(players))
    driver.services.open_game(log)
    results = driver.scene
    driver.wait(3, dt=1)
    assert "sticker" in driver.audio.sounds
    assert results.focused.id == "again"
    for id in "new-stickers", "next-album", ("sticker", "first-game"), "back":
        driver.click(id)
    assert driver.scene is results
    assert [each.outfit.hat for each in store.players()] == [None, Hat.PARTY_HAT]
    assert current_child(store).player is None
    driver.services.open_game(log)
    assert driver.control("new-stickers") is None


@pytest.mark.parametrize("route", [routes.Puzzles(), routes.Journey()])
def test_a_sticker_that_was_not_yet_seen_comes_again_and_opens_its_page(driver, route):
    store = driver.app.store
    credit_stop(store, None, STOPS[0].id)
    credit_puzzle(store, None, puzzles()[0], ())
    with driver.undrawn():
        driver.services.go_home(route)
        driver.step()
        driver.services.go_home(route)
        driver.wait(0.7)
        driver.click("new-stickers")
        assert driver.control(("sticker", "first-puzzle"))
        driver.services.go_home(route)
        driver.step()
        assert not driver.control("new-stickers")


@pytest.mark.parametrize("is_guest", [True, False])
def test_a_press_puts_a_prize_on_wherever_that_player_is_and_another_takes_it_off(driver, is_guest):
    store, seating = driver.app.store, Seating()
    if not is_guest:
        player = store.add_player("Ada", Animal.GOAT)
        seating = replace(seating, seats=(player.seat, seating.seats[1]))
        choose_child(store, player.id)
    driver.services.save_settings(seating=seating)
    store.credit(seating.seats[0].player, WEALTH)
    plain, chosen = current_child(store), ("ten-games", "tidy-beach", "journey-done")
    with driver.undrawn():
        driver.open(routes.Album())
        for name in chosen:
            press(driver, name)
        assert tuple(name for name, each in places(driver) if each.value) == chosen
        driver.services.start_game(store.settings.seating)
        assert driver.scene.source.decor == Decor(JourneyPlace.BEACH, Back.BANANA)
        assert driver.scene.board.seating.seats[0].outfit == Outfit(Hat.CROWN)
        driver.services.go_home(routes.Album())
        for name in chosen:
            press(driver, name)
    assert current_child(store) == plain


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
def test_an_empty_places_ring_has_no_stray_line_at_any_size(size):
    for side in range(80, 240):
        corner = _dashed_ring(side, Viewport(size)).subsurface(side // 2, 0, side // 2, side // 10)
        assert corner.get_bounding_rect().right < 0.4 * side, side
