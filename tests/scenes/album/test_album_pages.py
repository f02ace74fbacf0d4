"""The album, dressing up, and the presenting of what is new."""

import pytest
from msgspec.structs import replace

from supertrash.model.awards import AWARD_ICONS, award_kinds
from supertrash.model.backs import Back
from supertrash.model.costume import Hat, Outfit
from supertrash.model.places import Place
from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Seat
from supertrash.play.album import REWARDS, STICKERS
from supertrash.play.journey import STOPS
from supertrash.play.progress import choose_child, credit_puzzle, current_child, dress
from supertrash.play.puzzles.library import puzzles
from supertrash.scenes import routes
from supertrash.scenes.album.dress_up import SHELVES
from supertrash.scenes.table.ground import Decor
from supertrash.scenes.widgets.reward_art import deed_line
from supertrash.words import album as words
from tests.scenes.finished import named_seating, saved_game

WEALTH = Progress(
    stops=frozenset(stop.id for stop in STOPS), deeds={"game": 10}, shown=frozenset(REWARDS)
)


def ids(driver, kind):
    return [each.id[1] for each in driver.scene.controls if each.id[0] == kind]


def hats(driver):
    return [actor.costume.outfit.hat for actor in driver.scene.actors]


def test_every_empty_place_says_how_to_fill_it_and_shows_it_in_colour(driver):
    driver.click("album")
    said = {}
    for _ in range(driver.scene.pages - 1):
        for name in ids(driver, "sticker"):
            driver.control(("sticker", name)).activate()
            said[name] = driver.audio.lines[-1].message
        driver.click("next-page")
    assert said == {sticker.id: deed_line(sticker) for sticker in STICKERS}
    assert [name for name in said if said[name] == words.USE_CARD] == [
        name for name in said if name.startswith("use-")
    ]
    driver.scene.turn_to(0)
    driver.wait(1)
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
    kinds = award_kinds(saved_game(store, named_seating(players)).events)
    driver.click("album")
    assert not driver.control(("sticker", "first-game")).value
    for player, kind in zip(players, kinds, strict=True):
        driver.click("child")
        driver.click(("child", player.id))
        assert "first-game" in ids(driver, "sticker")
        driver.click("ok")
        driver.scene.turn_to(driver.scene.pages)
        counts = {each: driver.control(("award", each)).value for each in AWARD_ICONS}
        assert counts == {each: int(each == kind) for each in AWARD_ICONS}


def test_the_choice_of_child_marks_the_current_one_and_starts_there(driver):
    _, second = (driver.app.store.add_player(name, Animal.GOAT) for name in "AB")
    for id in "album", "child", ("child", second.id), "child":
        driver.click(id)
    assert [each.id for each in driver.scene.controls if each.value] == [("child", second.id)]
    assert driver.scene.focused.id == ("child", second.id)


def test_the_results_present_each_persons_new_things_once(driver):
    store = driver.app.store
    players = [store.add_player(name, Animal.GOAT) for name in "AB"]
    log = saved_game(store, named_seating(players))
    driver.services.open_game(log)
    results = driver.scene
    driver.wait(3, dt=1)
    assert "sticker" in driver.audio.sounds
    assert results.focused.id == "again"
    driver.click("new-rewards")
    driver.click("ok")
    driver.click(("prize", Hat.PARTY_HAT))
    driver.click("ok")
    assert driver.scene is results
    assert [each.outfit.hat for each in store.players()] == [None, Hat.PARTY_HAT]
    assert set(hats(driver)) == {None, Hat.PARTY_HAT}
    driver.click("again")
    assert driver.scene.board.seating.seats[1].outfit.hat is Hat.PARTY_HAT
    driver.services.open_game(log)
    assert driver.control("new-rewards") is None


@pytest.mark.parametrize("route", [routes.Puzzles(), routes.Journey(), None])
def test_so_do_the_puzzles_the_map_and_a_lessons_medal(driver, route):
    store = driver.app.store
    credit_puzzle(store, None, puzzles()[0], ())
    driver.open(route or routes.Medal(0, current_child(store)))
    driver.click("new-rewards")
    assert ids(driver, "prize") == [Back.FISH]


def test_a_prize_that_is_not_earned_tells_its_deed_and_stays_on_the_shelf(driver):
    driver.open(routes.DressUp())
    driver.click(("prize", Hat.CROWN))
    assert driver.audio.lines[-1] == words.DEEDS["journey-done"]
    assert hats(driver) == [None]
    assert {prize for shelf in SHELVES for prize in shelf.prizes} >= {
        reward.prize for reward in REWARDS.values() if reward.prize
    }


@pytest.mark.parametrize("is_guest", [True, False])
def test_what_is_chosen_shows_wherever_that_player_does(driver, is_guest):
    store, seating = driver.app.store, Seating()
    if not is_guest:
        player = store.add_player("Ada", Animal.GOAT)
        seating = replace(seating, seats=(player.seat, seating.seats[1]))
        choose_child(store, player.id)
    driver.services.save_settings(seating=seating)
    store.credit(seating.seats[0].player, WEALTH)
    saved_game(store, seating)
    driver.open(routes.DressUp())
    for id in ("prize", Hat.CROWN), ("shelf", 3), ("prize", Back.BANANA), ("shelf", 4):
        driver.click(id)
    driver.click(("prize", Place.BEACH))
    driver.click("back")
    assert Hat.CROWN in hats(driver)
    driver.click("play")
    assert driver.scene.source.decor == Decor(Place.BEACH, Back.BANANA)
    assert driver.scene.board.seating.seats[0].outfit == Outfit(Hat.CROWN)
    dressed = [game.seating.seats[0].outfit.hat for game in store.history()]
    assert dressed == [Hat.CROWN, None if is_guest else Hat.CROWN]
    driver.services.go_home(routes.DressUp())
    driver.click(("prize", Hat.CROWN))
    assert current_child(store).outfit == Outfit()


@pytest.mark.parametrize(
    "path", [("album", "child", "new"), ("seating", ("seat", 0), "name"), ("seating", "new")]
)
@pytest.mark.parametrize("outfit", [Outfit(), Outfit(Hat.CROWN)])
def test_a_guest_who_takes_a_name_keeps_it_all_and_the_seat(driver, path, outfit):
    store = driver.app.store
    store.credit(None, WEALTH)
    dress(store, replace(current_child(store), outfit=outfit))
    for id in path:
        driver.click(id)
    driver.type("Ada")
    driver.click("save")
    if "new" in path:
        driver.click("player")
    (ada,) = store.players()
    assert (store.progress(ada.id), store.progress(None)) == (WEALTH, Progress())
    assert [seat.player for seat in store.settings.seating.seats] == [ada.id, None]
    assert current_child(store) == ada.seat


@pytest.mark.parametrize("path", [("album", "child"), ("seating",)])
def test_a_parent_who_is_named_first_leaves_the_guests_album_for_the_child(driver, path):
    store = driver.app.store
    store.credit(None, WEALTH)
    with driver.undrawn():
        for name, keeper in ("Dad", "guest"), ("Ada", "player"):
            driver.services.go_home()
            for id in *path, "new":
                driver.click(id)
            driver.type(name)
            driver.click("save")
            driver.click(keeper)
    kept = {each.name: store.progress(each.id) for each in store.players()}
    assert kept == {"Dad": Progress(), "Ada": WEALTH}


def test_the_album_on_show_is_of_someone_who_played_last(driver):
    store = driver.app.store
    ada, ben, cy = (store.add_player(name, Animal.RAT).seat for name in ("Ada", "Ben", "Cy"))
    guest = Seat(Animal.GOAT)
    tables = [(guest, ben), (ada, ben), (guest, guest), (cy.joined_by(ada), guest)]
    for seats, child in zip(tables, (ben, ben, ben, cy), strict=True):
        driver.services.start_game(Seating(seats))
        assert current_child(store) == child
