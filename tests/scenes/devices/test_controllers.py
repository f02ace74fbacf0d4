"""Controllers, through SDL's own mappings and hot-plugging."""

import pygame
import pytest

from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Seat
from supertrash.scenes import routes
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.input import Action
from supertrash.stage.input.controllers import AWAKE_FOR
from supertrash.stage.ui import Cap, Person, Route
from supertrash.stage.ui.scene import outline
from tests.devices import BOTTOM, DOWN, EAST, RIGHT, RIGHT_SHOULDER, START, TOP, WEST
from tests.scenes.table.sitting import Sitting, saved, stacked

PEOPLE = [Person(seat, name, "icons/person") for seat, name in enumerate(("Zoë", "Dad", "Sam"))]
X, Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY


class Turns(Screen):
    people, mover = PEOPLE, None

    def __init__(self, services, mover):
        super().__init__(services)
        self.heard, self.mover = [], mover

    def perform(self, action):
        self.heard.append(action)
        return True

    def cheer(self, person):
        self.heard.append(("cheer", person))


class ToTurns(Route, frozen=True):
    scene = f"{__name__}:Turns"
    mover: int = 0


@pytest.fixture
def claimed(driver, plug_in):
    """Zoë and Dad have each claimed a controller. Sam has none, and it is Zoë's turn."""
    pads = plug_in(), plug_in()
    driver.open(routes.ClaimControllers(PEOPLE))
    for pad in (*pads, pads[0]):  # The last press is on OK.
        pad.press(BOTTOM)
    assert driver.router.scenes == (driver.scene,)
    driver.open(ToTurns())
    return pads


def test_the_bottom_button_alone_plays_from_the_title_to_the_results(driver, plug_in):
    pad, results = plug_in(), routes.Results.scene_class()
    for _ in range(1500):
        pad.press(BOTTOM, pause=0)
        driver.step(2)
        if isinstance(driver.scene, results):
            return
    pytest.fail(f"stuck at {driver.scene.caption}")


def test_a_stick_steps_once_however_it_trembles_and_repeats_when_held(driver, plug_in):
    pad, scene = plug_in(), driver.open(ToTurns())
    for axis, share in (X, 0.3), (X, 0.7), (X, 0.5), (X, 0.9), (Y, 0.7), (Y, 0), (X, 0), (Y, -1):
        pad.tilt(axis, share)
    assert scene.heard == [Action.RIGHT, Action.UP]
    driver.wait(0.5, dt=0.5)
    assert scene.heard[2:] == [Action.UP]


def test_a_stick_that_is_rolled_round_changes_its_way(driver, plug_in):
    pad, scene = plug_in(), driver.open(ToTurns())
    for axis, share in (X, 1), (Y, 0.4), (X, 0.7), (Y, 0.7), (Y, 0.9), (X, 0.4), (Y, 1), (X, 0):
        pad.tilt(axis, share)
    driver.wait(0.5, dt=0.5)
    assert scene.heard == [Action.RIGHT, Action.DOWN, Action.DOWN]


@pytest.mark.parametrize("rest", [0.4, 0.55])
def test_a_stick_that_settles_short_of_the_middle_stops_until_pushed_again(driver, plug_in, rest):
    pad, scene = plug_in(), driver.open(ToTurns())
    for steps in 1, 2:
        pad.tilt(X, 1)
        pad.tilt(X, rest)
        driver.wait(3)
        assert scene.heard == [Action.RIGHT] * steps


def test_a_button_pressed_twice_does_not_fall_through(driver, plug_in):
    pad = plug_in()
    pad.press(TOP, pause=0.1)
    scene = driver.open(ToTurns())
    pad.press(TOP, TOP)
    assert scene.heard == [Action.HINT]


def test_a_held_button_acts_once_and_unplugging_ends_a_held_direction(driver, plug_in):
    pad, scene = plug_in(), driver.open(ToTurns())
    pad.hold(BOTTOM)
    driver.wait(3)
    pad.hold(DOWN)
    pad.unplug()
    driver.wait(3)
    assert scene.heard == [Action.CONFIRM, Action.DOWN]


def test_any_controller_works_after_any_order_of_plugging(driver, plug_in):
    pads, scene = [plug_in() for _ in range(3)], driver.open(ToTurns())
    for index in 0, 2, 1, 1, 0:
        pads[index].unplug()
        pads[index].plug_in()
        for pad in pads:
            pad.press(TOP, pause=0)
    assert scene.heard == [Action.HINT] * 15
    assert len(driver.services.input.controllers) == 3


def test_only_the_movers_controller_plays_while_the_others_cheer(driver, claimed, plug_in):
    zoe, dad = claimed
    dad.press(BOTTOM, DOWN, WEST, START)
    plug_in().press(BOTTOM)
    zoe.press(TOP)
    driver.press(pygame.K_u)
    assert driver.scene.heard == [("cheer", 1), ("cheer", 1), Action.MENU, Action.HINT, Action.UNDO]


@pytest.mark.parametrize("mover", [2, None, "a bot"])
def test_any_controller_plays_for_a_mover_who_has_none(driver, claimed, mover):
    driver.scene.mover = mover
    for pad in claimed:
        pad.press(BOTTOM)
    assert driver.scene.heard == [Action.CONFIRM] * 2


def test_an_unplugged_mover_is_played_for_and_gets_the_controller_back(driver, claimed):
    zoe, dad = claimed
    zoe.unplug()
    dad.press(BOTTOM)
    zoe.plug_in()
    dad.press(BOTTOM)
    zoe.press(TOP)
    assert driver.scene.heard == [Action.CONFIRM, ("cheer", 1), Action.HINT]


def test_passing_it_round_ends_every_claim(driver, claimed):
    driver.open(routes.ClaimControllers(PEOPLE))
    driver.click("share")
    driver.click("ok")
    claimed[1].press(BOTTOM)
    assert driver.scene.heard == [Action.CONFIRM]


def test_a_controller_keeps_the_screen_awake_until_it_is_left_alone(driver, plug_in):
    pad = plug_in()
    assert pygame.display.get_allow_screensaver()
    for _ in range(2):
        pad.press(DOWN)
        driver.step(AWAKE_FOR - 10)
        assert not pygame.display.get_allow_screensaver()
    driver.step(10)
    assert pygame.display.get_allow_screensaver()


def test_prompts_follow_the_device_in_use(driver, plug_in):
    def caps():
        shown = [each for each in driver.scene.widgets_to_draw() if isinstance(each, Cap)]
        return [str(node.label) for node in outline(shown)]

    driver.open(routes.EditSettings()).focus_on("controls")
    plug_in().press(DOWN)
    assert caps() == ["Right button", "Bottom button"]
    driver.press(pygame.K_UP)
    assert caps() == ["Esc", "Space"]
    driver.click("muted")
    assert caps() == []


def test_a_name_is_spelled_with_a_controller(driver, plug_in):
    pad = plug_in()
    driver.open(routes.NewPlayer())
    pad.press(BOTTOM, RIGHT, BOTTOM, BOTTOM, BOTTOM, WEST, RIGHT_SHOULDER, BOTTOM, EAST)
    driver.scene.focus_on("save")
    pad.press(BOTTOM)
    assert [each.name for each in driver.app.store.players()] == ["Bbá"]


def test_a_claim_follows_its_person_to_another_seat_and_lapses_without_them(driver, plug_in):
    raccoon, possum, goat = (Seat(Animal(name)) for name in ("raccoon", "possum", "goat"))
    first, second = plug_in(), plug_in()

    def can_draw(pad, *seats):
        game = stacked("trash")
        driver.services.open_game(saved(driver.app.store, game, Seating(seats)))
        table = Sitting(driver)
        table.settle()
        pad.press(BOTTOM)
        return table.moves_made == 1

    assert can_draw(second, raccoon, possum)
    driver.open(routes.ClaimControllers(driver.scene.people))
    for pad in first, second:
        pad.press(BOTTOM)
    assert not can_draw(first, possum, raccoon)
    assert driver.audio.sounds[-1] == "raccoon-cheer"
    assert can_draw(second, possum, raccoon)
    assert can_draw(second, raccoon, goat)


def test_a_claimed_controller_reads_its_owners_cards_out_of_turn(driver, plug_in):
    pad, table = plug_in(), Sitting.at(driver, stacked("trash"), "human human")
    driver.services.input.controllers.claim(pad.number, driver.scene.people[1].id)
    pad.tilt(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)
    assert table.prompt == "Peaches has filled 0 of 10 spots."
