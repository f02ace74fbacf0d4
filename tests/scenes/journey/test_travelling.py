"""The journey, walked through its real screens."""

from itertools import pairwise
from unittest import mock

import pygame
import pytest

from supertrash.bots import make_bot
from supertrash.game.cards import Colour, Mode
from supertrash.game.stacking import stacked_game
from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Hat, JourneyPlace, Outfit, Seat
from supertrash.model.settings import Bedtime, Speed
from supertrash.play.album import unseen
from supertrash.play.journey import (
    BOSS,
    CHOSEN_SEEDS,
    STOPS,
    GameStop,
    PuzzleStop,
    place_of,
    stop_named,
)
from supertrash.play.progress import child_progress, choose_child, current_child
from supertrash.scenes import routes
from supertrash.scenes.cast.rivals import rival_seat
from supertrash.scenes.journey.pieces import art_of
from supertrash.scenes.naming import introduction
from supertrash.scenes.scenery import trail
from supertrash.scenes.scenery.rooftop import paint_roof
from supertrash.scenes.table.layout import DRAW, slot
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.widgets.faces import number_face
from supertrash.stage.ui import Picture, director
from supertrash.words import journey as words
from supertrash.words import menus
from tests.devices import pass_the_check
from tests.game.playing import play
from tests.scenes.table.sitting import Sitting, saved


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
    """Gives the table each move up to the shout, since clicking on cards is tested at the table."""
    table, bot = driver.scene, make_bot("medium", 0)
    solution = list(stop.puzzle.solution) if isinstance(stop, PuzzleStop) else []
    for _ in range(2000):
        if table is not driver.scene:
            return
        if moves := table.source.open_moves:
            wanted = solution.pop(0) if solution else str(bot.choose(table.source.view))
            table.make(next((move for move in moves if str(move) == wanted), moves[0]))
        elif question := getattr(table.source.host, "question", None):
            driver.step(5)
            driver.press(pygame.K_0 + question.answer % 10, pause=0)
        else:
            driver.step(5)
    raise AssertionError(f"{stop.id} did not end")


def at_a_table(driver):
    driver.wait_until(lambda: isinstance(driver.scene, TableScene), dt=1.1)
    return driver.scene.source


@pytest.fixture
def quick(driver):
    driver.services.change_settings(bot_speed=Speed.INSTANT, people_speed=Speed.INSTANT)
    with driver.undrawn():
        yield driver


@pytest.mark.parametrize("named", [[], ["Dad"]])
def test_a_new_child_picks_an_animal_sees_the_goal_and_draws_with_the_third_press(driver, named):
    for name in named:
        driver.app.store.add_player(name, Animal.RAT)
    with driver.undrawn():
        driver.click("journey")
        driver.click(Animal.GOAT)
        table = Sitting(driver)
        table.settle()
        pictures = [each for each in driver.scene.widgets if isinstance(each, Picture)]
        cards = {number_face(n, colour, False): n for n in range(1, 11) for colour in Colour}
        assert [cards[each.name] for each in pictures if each.name in cards] == [1, 2, 3, 4, 5]
        assert table.scene.board.layout.draw.collidelist([each.rect for each in pictures]) < 0
        table.tap(DRAW)
    assert table.scene.source.view.hand
    assert table.scene.source.seating.seats[0].animal is Animal.GOAT
    assert art_of(STOPS[0]) == ("cards/R1",)


def test_a_slow_child_who_presses_wrongly_at_every_step_shouts_within_three_minutes(driver):
    """They take 5 s over each screen or move, press a wrong card, and take 3 s more."""
    seconds = 0

    def dawdle(pause):
        nonlocal seconds
        seconds += pause
        driver.wait(pause, dt=1)

    with driver.undrawn():
        for press in "journey", Animal.WORM:
            dawdle(5)
            driver.click(press, pause=0)
        table, before = Sitting(driver), seconds
        while not is_at(driver, routes.Shout):
            table.wait_for_person()
            dawdle(5)
            table.tap(slot(1, 1))
            dawdle(3)
            table.tap(table.scene.input.choice.pointed)
    print(f"The first shout came after {before + table.scene.opened.elapsed:.0f} s")
    assert before + table.scene.opened.elapsed < 180


def test_one_press_leads_from_each_stop_to_the_next_past_the_tidying(quick):
    quick.click("journey")
    quick.click(Animal.RAT)
    for count, stop in enumerate(STOPS):
        source = at_a_table(quick)
        assert quick.audio.sounds.count("tidy") == count
        assert not unseen(child_progress(quick.app.store))
        assert source.decor.place is place_of(stop) is JourneyPlace(quick.router.tune)
        if isinstance(stop, GameStop):
            assert (source.seating.stop, source.seating.rules) == (stop.id, stop.rules)
        if isinstance(stop, GameStop) and stop.mode is Mode.ADVANCED:  # Too long to play here.
            quick.app.store.credit(None, Progress(frozenset({stop.id})))
            source.go_on()
        else:
            play_out(quick, stop)
            if not is_at(quick, routes.Shout):
                quick.wait(8, dt=2)
            carry_on(quick)
        assert stop.id in child_progress(quick.app.store).stops
    assert quick.audio.lines.count(words.ALL_TIDY) == len(JourneyPlace) - 1


def test_back_from_the_shout_stays_on_the_map(quick):
    arrive_at(quick, "hammock")
    carry_on(quick)
    play_out(quick, stop_named("hammock"))
    quick.wait(2)
    quick.click("back")
    quick.wait(20, dt=2)
    assert is_at(quick, routes.Journey)


def test_the_days_last_stop_is_tidied_and_then_it_is_night(quick):
    arrive_at(quick, "hammock")
    quick.services.change_settings(bedtime=Bedtime.ONE_MORE)
    carry_on(quick)
    play_out(quick, stop_named("hammock"))
    carry_on(quick)
    quick.press(pygame.K_SPACE)
    quick.wait_until(lambda: not is_at(quick, routes.Journey))
    assert is_at(quick, routes.Goodnight)
    assert "tidy" in quick.audio.sounds
    assert quick.app.store.count_games() == 1


def test_each_rival_is_met_at_the_table_and_holds_nobody_up(driver):
    lines = [introduction(rival) for rival in stop_named("washing-line").rivals]
    with driver.undrawn():
        arrive_at(driver, "washing-line")
        carry_on(driver)
        driver.wait(10)
        assert all(line in driver.audio.lines and line in driver.written() for line in lines)
        driver.press(pygame.K_SPACE)
    assert driver.scene.source.host.moves_made == 1
    assert not any(line in driver.written() for line in lines)


def test_a_stop_and_every_start_again_have_a_chosen_deal_unlike_the_last(quick):
    arrive_at(quick, "pond")
    carry_on(quick)
    seeds = []
    for _ in range(8):
        source = at_a_table(quick)
        assert (source.seating.first, source.seating.rules) == (0, stop_named("pond").rules)
        seeds.append(source.log.events[0].seed)
        quick.press(pygame.K_ESCAPE)
        quick.click("start-again")
        quick.click("start-again")
    assert set(seeds) <= set(CHOSEN_SEEDS["pond"])
    assert all(one != other for one, other in pairwise(seeds))


def test_a_game_that_was_left_resumes_as_its_stop_and_leads_to_its_travellers_map(quick):
    store = quick.app.store
    zoe = store.add_player("Zoë", Animal.GOAT)
    choose_child(store, zoe.id)
    arrive_at(quick, "pond", zoe.id)
    carry_on(quick), carry_on(quick)
    game = quick.scene.source.log.id
    quick.services.go_home(routes.Journey())
    carry_on(quick)
    assert quick.scene.source.log.id == game
    choose_child(store, None)
    quick.services.go_home()
    quick.click("continue")
    assert quick.scene.source.decor.place is JourneyPlace.PARK
    play_out(quick, stop_named("pond"))
    carry_on(quick)
    assert (current_child(store).player, quick.scene.place) == (zoe.id, JourneyPlace.PARK)
    assert "pond" in store.progress(zoe.id).stops
    assert not store.progress(None).stops


def test_choosing_a_child_or_an_animal_moves_and_hides_nothing(quick):
    store = quick.app.store
    zoe = store.add_player("Zoë", Animal.GOAT)
    arrive_at(quick, "pond", zoe.id)
    arrive_at(quick, "campfire")
    before = store.progress(None).stops, store.progress(zoe.id).stops
    quick.click("child")
    quick.click(Animal.WORM)
    assert (quick.scene.place, current_child(store).animal) == (JourneyPlace.BEACH, Animal.WORM)
    quick.click("child")
    quick.click(("child", zoe.id))
    assert quick.scene.place is JourneyPlace.PARK
    quick.click("child")
    assert not quick.control(Animal.WORM), "to Zoë it would look as if her journey were lost"
    quick.click(("child", None))
    assert quick.scene.place is JourneyPlace.BEACH
    assert (store.progress(None).stops, store.progress(zoe.id).stops) == before


def test_a_player_who_is_added_on_setting_out_goes_straight_to_the_first_lesson(quick):
    quick.click("journey")
    quick.click("new")
    assert is_at(quick, routes.GrownUpGate)
    pass_the_check(quick)
    quick.type("Lily")
    quick.click("save")
    assert at_a_table(quick).seating.seats[0].name == "Lily"


def test_a_returning_child_gets_their_map_with_the_puzzles_and_the_album(quick):
    arrive_at(quick, "porch")
    quick.services.go_home()
    quick.click("journey")
    for name, route in ("puzzles", routes.Puzzles), ("album", routes.Album):
        quick.click(name)
        assert is_at(quick, route)
        quick.click("back")
    assert is_at(quick, routes.Journey)


def test_a_finished_stop_beyond_a_gap_opens_with_the_lesson_that_was_missed(quick):
    quick.app.store.credit(None, Progress(frozenset({"vegetable-patch"})))
    arrive_at(quick, "porch")
    quick.click(("stop", "vegetable-patch"))
    source = at_a_table(quick)
    assert source.name == menus.LEARN
    play_out(quick, None)
    carry_on(quick)
    assert at_a_table(quick).seating.stop == "vegetable-patch"


@pytest.mark.parametrize("winner", [0, 1])
def test_only_beating_the_boss_leads_to_the_rooftop_which_then_stays_open(quick, winner):
    arrive_at(quick, BOSS.id)
    assert not quick.control("rooftop")
    seats = current_child(quick.app.store), rival_seat(*BOSS.rivals)
    game = stacked_game("advanced", ["-", "-"], draw="trash " * winner + "R1")
    play(game, "draw, discard, " * winner + "draw, place 1")
    seating = Seating(seats, BOSS.mode, stop=BOSS.id)
    quick.services.open_game(saved(quick.app.store, game, seating))
    assert quick.scene.source.decor.paint is paint_roof
    play_out(quick, BOSS)
    carry_on(quick)
    assert is_at(quick, routes.JourneyEnd) is (winner == 0)
    if winner:
        assert at_a_table(quick).seating.stop == BOSS.id
    else:
        carry_on(quick)
        quick.click("rooftop")
        assert is_at(quick, routes.JourneyEnd)


def test_a_puzzle_that_is_left_unsolved_is_walked_past_and_stays_open(driver):
    with driver.undrawn():
        arrive_at(driver, "shed")
        carry_on(driver)
        driver.click("back")
        assert driver.control(("stop", "shed")).enabled
        carry_on(driver)
    assert driver.scene.source.seating.stop == "garden-gate"
    assert "shed" not in child_progress(driver.app.store).stops


def test_earlier_stops_open_again_and_later_ones_do_not_yet(driver):
    with driver.undrawn():
        scene = arrive_at(driver, "pond")
        driver.click(("stop", "bench"), pause=2)
        assert not driver.control(("place", JourneyPlace.BEACH))
        assert (driver.scene, scene.place) == (scene, JourneyPlace.PARK)
        driver.click(("place", JourneyPlace.YARD))
        driver.click(("stop", "porch"), pause=2)
    assert driver.scene.source.seating.stop == "porch"


@pytest.mark.parametrize("less_motion", [False, True])
def test_the_child_tidies_and_walks_on_in_their_own_clothes_and_then_rests(driver, less_motion):
    dressed = Seat(Animal.WORM, outfit=Outfit().wearing(next(iter(Hat))))
    driver.services.change_settings(guest=dressed, reduced_motion=less_motion)
    rooms = trail.standing_room(driver.surface.size, JourneyPlace.YARD)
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


def test_a_tidying_is_never_shown_on_the_bare_ground_of_a_map_still_being_painted(driver):
    arrive_at(driver, "porch")
    with mock.patch("supertrash.scenes.journey.map.paint_bare_map") as bare:
        driver.services.go_home(routes.Journey("hammock"))
        driver.wait(1)
    assert not bare.called


def test_one_switch_offers_the_way_on_first_and_then_every_open_stop(driver):
    scene = arrive_at(driver, "garden-gate")
    first, *others = director.stops(scene.controls)
    assert first == ("onward",)
    assert tuple(("stop", stop.id) for stop in STOPS[:8]) in others
