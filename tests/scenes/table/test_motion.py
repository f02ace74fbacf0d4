"""Nothing teleports, and no interruption leaves the picture wrong."""

import functools
import math

import pygame
import pytest

from supertrash.game import Game, events
from supertrash.game.fold import start
from supertrash.model.seats import Help
from supertrash.play.steps import deal_step, steps_from
from supertrash.scenes.table.layout import HAND, TableLayout, Zone, slot
from supertrash.scenes.table.motion.animation import RecentPlay
from supertrash.scenes.table.motion.cards import CardSprite, resting
from supertrash.scenes.table.motion.choreography import choreograph
from supertrash.stage.draw import DisplayOptions, Viewport
from supertrash.words import table as words
from tests.game.playing import random_games, random_moves
from tests.scenes.table.sitting import Sitting, seating, stacked

SIZE = (1024, 600)
TICK = 1 / 240


@functools.cache
def steps_of_every_kind():
    """A few steps for each kind of event, card held and number of seats."""
    found = {}
    with_house_rules = Game.new(seed=1, house={"numbers": 5, "lucky": [2, 2], "ending": "everyone"})
    list(random_moves(with_house_rules, 1, cap=3000))
    for game in with_house_rules, *random_games(60, cap=250):
        dealt, *later = game.events
        for step in deal_step(dealt), *steps_from(start(dealt), later):
            held = step.before.hand and (bool(step.before.hand.number) or step.before.hand)
            fans = step.after.hand == "dumpster", len(step.before.discard) > 5
            found[type(step.event), held, *fans, len(step.after.tableaux) > 2] = step
    return list(found.values())


@pytest.fixture(params=[False, True], ids=["full motion", "reduced motion"])
def shots(request, driver):
    """Each step with its shot and its layout."""
    viewport = Viewport(SIZE, DisplayOptions(reduced_motion=request.param))
    layouts = {seats: TableLayout(SIZE, seats) for seats in range(2, 6)}
    steps = [(step, layouts[len(step.after.tableaux)]) for step in steps_of_every_kind()]
    table = seating("human " * 5)
    return [
        (step, choreograph(step, RecentPlay(), table, layout, viewport), layout)
        for step, layout in steps
    ]


def in_sight(sprites):
    """The top card at each place."""
    return {
        (round(pose.x), round(pose.y)): (face.card, round(pose.width))
        for face, pose, *_ in sprites
        if pose.width >= 2
    }


def moving(animation, time):
    trips = sorted(animation.trips, key=lambda trip: (trip.is_flying(time), time > trip.begin))
    return [card for trip in trips if (card := trip.at(time))]


def drawn(animation, time):
    return [*animation.still().values(), *moving(animation, time)]


def test_every_kind_of_event_is_animated(shots):
    assert {type(step.event) for step, animation, _ in shots if animation.duration} == set(
        events.Event.__args__
    )


def test_each_shot_starts_and_ends_with_the_picture_at_rest(shots):
    for step, animation, layout in shots:
        if not isinstance(step.event, events.Dealt):
            before = in_sight(resting(step.before, layout).values())
            assert in_sight(drawn(animation, 0)) == before, step.event
        after = in_sight(resting(step.after, layout).values())
        assert in_sight(drawn(animation, animation.duration)) == after, step.event


def test_no_card_jumps_on_its_trip(shots):
    for step, animation, layout in shots:
        for trip in animation.trips[-3:]:
            last = trip.start.pose
            for tick in range(1, math.ceil(trip.duration / TICK) + 2):
                pose = trip.at(trip.begin + tick * TICK).pose
                # Trash travels as a ball, while its card is too small to see.
                if min(pose.width, last.width) > layout.card / 4:
                    assert math.dist(pose[:2], last[:2]) < layout.card * 0.6, step.event
                last = pose
            assert last[:4] == pytest.approx(trip.end.pose[:4]), step.event


def test_no_card_vanishes_or_doubles_in_a_shot(shots):
    for step, animation, _ in shots:
        if isinstance(step.event, events.Dealt | events.Reshuffled):
            continue
        assert len({trip.source for trip in animation.trips}) == len(animation.trips), step.event
        assert len({trip.destination for trip in animation.trips}) == len(animation.trips), (
            step.event
        )
        for tenth in range(11):
            assert len(moving(animation, animation.duration * tenth / 10)) == len(
                animation.trips
            ), step.event
        for spot, card in animation.still().items():
            if spot.zone in (Zone.SLOT, Zone.HAND, Zone.ASIDE):
                assert animation.before[spot] == card == animation.after[spot], step.event


def test_shots_take_about_the_stated_times(shots):
    limits = {events.Dealt: 2, events.Called: 4, events.Drew: 1.1, events.Took: 0.5}
    for step, animation, _ in shots:
        assert animation.duration <= limits.get(type(step.event), 1.7), step.event


def test_every_effect_is_drawn_from_start_to_finish_and_leaves_nothing_behind(driver):
    for draw, moves, move in INTERRUPTED:
        with driver.undrawn():
            table = Sitting.at(driver, stacked(draw, discard="G6", moves=moves))
            table.begin(move)
        pictures = set()
        while table.scene.board.is_moving:
            driver.step(0.09)
            pictures.add(hash(driver.picture()))
        assert len(pictures) >= 8, move
        assert not list(table.scene.board.props())


def held_card_positions(driver, monkeypatch):
    """A list that grows by where the held card is, each time that it is drawn."""
    positions, pose = [], CardSprite.pose
    held = driver.scene.board.view.hand

    def watched(sprite, card, style):
        if card.face.card is held:
            positions.append(card.pose[:2])
        pose(sprite, card, style)

    monkeypatch.setattr(CardSprite, "pose", watched)
    return positions


@pytest.mark.parametrize("onto", [slot(0, 6), slot(0, 1), None], ids=["right", "wrong", "nowhere"])
def test_a_dragged_card_travels_on_from_where_it_is_let_go(driver, monkeypatch, onto):
    table = Sitting.at(driver, stacked("R6", moves="draw"))
    positions = held_card_positions(driver, monkeypatch)
    point = table.point(onto) if onto else (60, 60)
    driver.drag(table.point(HAND), point, pause=0)
    assert math.dist(positions[-1], point) < table.scene.board.layout.card
    driver.wait(1.5)
    assert positions[-1] == table.point(onto if onto == slot(0, 6) else HAND)


def resize(driver):
    driver.resize((1100, 900))


def go_full_screen(driver):
    driver.press(pygame.K_F11, pause=0)
    assert driver.services.settings.fullscreen


def pause(driver):
    driver.press(pygame.K_ESCAPE)
    driver.press(pygame.K_ESCAPE, pause=0)


def pause_and_resize(driver):
    driver.press(pygame.K_ESCAPE, pause=0)
    driver.resize((1300, 600))
    driver.click(words.RESUME, pause=0)


def minimise(driver):
    driver.post(pygame.WINDOWMINIMIZED)
    driver.wait(30, dt=10)
    driver.surface.fill("black")
    driver.post(pygame.WINDOWRESTORED)


INTERRUPTED = [
    ("compost", "draw", "place 3"),
    ("dumpster", "", "draw"),
    ("dumpster", "draw", "dumpster 1 6"),
    ("landfill", "draw", "landfill 1 2"),
    ("recycle", "draw", "recycle 1 1 2"),
    ("incinerator", "draw", "incinerate"),
    ("incinerator trash", "draw, incinerate, draw", "discard"),
]


@pytest.mark.parametrize("interrupt", [resize, go_full_screen, pause, pause_and_resize, minimise])
def test_an_interrupted_animation_ends_in_the_same_picture_as_a_fresh_table(driver, interrupt):
    unaided = {"help": Help.NEVER}
    for draw, moves, move in INTERRUPTED:
        with driver.undrawn():
            driver.services.change_settings(fullscreen=False)
            driver.resize(SIZE)
            table = Sitting.at(driver, stacked(draw, discard="G6", moves=moves), seat=unaided)
            table.begin(move)
        driver.step(0.25)
        assert table.scene.board.busy
        interrupt(driver)
        table.settle()
        driver.post(pygame.WINDOWLEAVE)
        driver.wait(32, dt=16)
        driver.wait(32, dt=16)
        interrupted = driver.picture()
        Sitting.at(driver, table.game, seat=unaided)
        driver.wait(32, dt=16)
        assert driver.picture() == interrupted, move


def test_bots_wait_while_the_window_is_minimised(sit, driver):
    table = sit(Game.new("standard", seed=1), "easy easy")
    made = table.moves_made
    driver.post(pygame.WINDOWMINIMIZED)
    driver.wait(30, dt=1)
    assert table.moves_made == made


@pytest.mark.parametrize("help_", Help)
@pytest.mark.parametrize(("draw", "moves", "move"), INTERRUPTED[::2])
def test_the_screen_comes_to_rest(driver, help_, draw, moves, move):
    with driver.undrawn():
        Sitting.at(driver, stacked(draw, discard="G6", moves=moves), seat={"help": help_}).make(
            move
        )
    driver.wait(30, dt=2)
    driver.surface.fill("black")
    blank = driver.picture()
    driver.wait(60, dt=0.5)
    assert driver.picture() == blank


def test_a_second_button_pressed_in_mid_drag_does_not_strand_the_card(driver, monkeypatch):
    table = Sitting.at(driver, stacked("R6", moves="draw"))
    positions = held_card_positions(driver, monkeypatch)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=table.point(HAND), button=1)
    driver.move_to((900, 60))
    driver.step()
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(900, 60), button=3)
    for button in 3, 1:
        driver.post(pygame.MOUSEBUTTONUP, pos=(900, 60), button=button)
    driver.wait(1.5)
    assert positions[-1] == table.point(HAND)
