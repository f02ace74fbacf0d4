"""The journey, walked through its real screens."""

import pygame
import pytest

from supertrash.bots import make_bot
from supertrash.model.costume import Hat, Outfit
from supertrash.model.places import Place
from supertrash.model.progress import Progress
from supertrash.model.seats import Animal, Seat
from supertrash.model.settings import Speed
from supertrash.play.journey import STOPS, GameStop, PuzzleStop, place_of, stop_named
from supertrash.play.naming import introduction
from supertrash.play.progress import child_progress, choose_child, current_child
from supertrash.scenes import routes
from supertrash.scenes.scenery import trail
from supertrash.scenes.table.scene import TableScene
from supertrash.stage import scanning
from supertrash.words import journey as words
from tests.scenes.tour import played


def is_at(driver, route):
    return type(driver.scene) is route.scene_class()


def carry_on(driver):
    """Presses whatever has the focus, as someone with one key would."""
    driver.wait(4, dt=4)
    driver.press(pygame.K_SPACE, pause=0)


def arrive_at(driver, name, who=None):
    earlier = STOPS[: STOPS.index(stop_named(name))]
    driver.app.store.credit(who, Progress(stops=frozenset(stop.id for stop in earlier)))
    driver.services.go_home(routes.Journey())
    return driver.scene


def play_out(driver, stop):
    """Gives the table each move, since clicking on cards is tested at the table."""
    table, bot = driver.scene, make_bot("medium", 0)
    solution = list(stop.puzzle.solution) if isinstance(stop, PuzzleStop) else []
    while table in driver.router.scenes:
        if moves := table.source.open_moves:
            wanted = solution.pop(0) if solution else str(bot.choose(table.source.view))
            table.make(next((move for move in moves if str(move) == wanted), moves[0]))
        else:
            driver.step(5)


def test_the_whole_journey_is_walked_with_one_key_between_the_tables(driver):
    driver.services.change_settings(bot_speed=Speed.INSTANT, people_speed=Speed.INSTANT)
    with driver.undrawn():
        driver.click("journey")
        for stop in STOPS:
            while not isinstance(driver.scene, TableScene):
                carry_on(driver)
            assert driver.scene.source.decor.place is place_of(stop) is Place(driver.router.tune)
            if isinstance(stop, GameStop):
                seating = driver.scene.source.seating
                assert (seating.stop, seating.rules) == (stop.id, stop.rules)
                assert introduction(stop.rivals[0]) in driver.audio.lines
                driver.services.open_game(played(driver.scene.source.log))
            else:
                play_out(driver, stop)
            assert stop.id in child_progress(driver.app.store).stops
        carry_on(driver)
        driver.wait(4, dt=1)
    assert is_at(driver, routes.JourneyEnd)
    assert driver.audio.sounds.count("tidy") == len(STOPS)
    assert driver.audio.lines.count(words.ALL_TIDY) == len(Place) - 1


def test_a_game_that_was_left_resumes_as_its_stop_and_leads_to_its_travellers_map(driver):
    store = driver.app.store
    zoe = store.add_player("Zoë", Animal.GOAT)
    choose_child(store, zoe.id)
    with driver.undrawn():
        arrive_at(driver, "pond", zoe.id)
        carry_on(driver), carry_on(driver)
        game = driver.scene.source.log.id
        driver.services.go_home(routes.Journey())
        carry_on(driver), carry_on(driver)
        assert driver.scene.source.log.id == game
        choose_child(store, None)
        driver.services.go_home()
        driver.click("continue")
        assert driver.scene.source.decor.place is Place.PARK
        play_out(driver, stop_named("pond"))
        carry_on(driver)
    assert (current_child(store).player, driver.scene.place) == (zoe.id, Place.PARK)
    assert "pond" in store.progress(zoe.id).stops
    assert not store.progress(None).stops


def test_a_puzzle_that_is_left_unsolved_is_walked_past_and_stays_open(driver):
    with driver.undrawn():
        arrive_at(driver, "shed")
        carry_on(driver)
        driver.click("back")
        assert driver.control(("stop", "shed")).enabled
        carry_on(driver), carry_on(driver)
    assert driver.scene.source.seating.stop == "garden-gate"
    assert "shed" not in child_progress(driver.app.store).stops


def test_earlier_stops_open_again_and_later_ones_do_not_yet(driver):
    with driver.undrawn():
        scene = arrive_at(driver, "pond")
        driver.click(("stop", "bench"), pause=2)
        driver.click(("place", Place.BEACH))
        assert (driver.scene, scene.place) == (scene, Place.PARK)
        driver.click(("place", Place.YARD))
        driver.click(("stop", "porch"), pause=2)
        carry_on(driver)
    assert driver.scene.source.seating.stop == "porch"


@pytest.mark.parametrize("less_motion", [False, True])
def test_the_child_tidies_and_walks_on_in_their_own_clothes_and_then_rests(driver, less_motion):
    dressed = Seat(Animal.WORM, outfit=Outfit().wearing(next(iter(Hat))))
    driver.services.change_settings(guest=dressed, reduced_motion=less_motion)
    rooms = trail.standing_room(driver.surface.size, Place.YARD)
    arrive_at(driver, "porch")
    driver.wait(1)
    messy = driver.picture(pygame.Rect(900, 200, 300, 300))
    driver.app.store.credit(None, Progress(stops=frozenset({"porch"})))
    driver.services.go_home(routes.Journey("porch"))
    (child,) = driver.scene.actors
    assert (child.costume.outfit, child.rect) == (dressed.outfit, rooms[3 if less_motion else 2])
    driver.wait(4, dt=0.8)
    assert driver.scene.actors[0].rect == rooms[3]
    assert driver.picture(pygame.Rect(900, 200, 300, 300)) != messy
    driver.wait(26, dt=13)
    assert not any(driver.app.step([], 0.2) for _ in range(10))


def test_a_hasty_press_after_the_last_game_still_leads_to_the_party(driver):
    driver.app.store.credit(None, Progress(stops=frozenset(stop.id for stop in STOPS)))
    with driver.undrawn():
        driver.services.go_home(routes.Journey(STOPS[-1].id))
        driver.press(pygame.K_SPACE)
    assert is_at(driver, routes.JourneyEnd)


def test_one_switch_offers_the_way_on_first_and_then_every_open_stop(driver):
    scene = arrive_at(driver, "garden-gate")
    first, *others = scanning.stops(scene.controls)
    assert first == ("onward",)
    assert tuple(("stop", stop.id) for stop in STOPS[:8]) in others


def test_rivals_are_met_at_their_full_size(driver):
    """They are so large that springing up measures as 4.5 flashes a second."""
    scene = driver.open(routes.Meeting("washing-line"))
    assert [actor.arrival.value for actor in scene.actors] == [1, 1, 1]
