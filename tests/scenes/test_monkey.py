"""A monkey at the mouse and the keyboard. Set MONKEYS or MONKEY_ACTIONS for a longer run."""

import itertools
import os
import random
from collections import Counter
from unittest import mock

import pygame
import pytest
from msgspec.structs import replace

from supertrash.bots import make_bot
from supertrash.game import Game
from supertrash.model.progress import Progress
from supertrash.model.settings import Bedtime
from supertrash.model.skills import Skill
from supertrash.play.journey import STOPS
from supertrash.scenes import routes
from supertrash.scenes.table.layout import HAND, slot
from supertrash.scenes.table.sources.game import GameSource
from supertrash.storage.gamefile import write_game
from supertrash.words import language
from supertrash.words.speech import spoken_lines
from tests.devices import Finger
from tests.driver import screen_of
from tests.scenes import tour
from tests.scenes.finished import saved_game, seating
from tests.scenes.table.sitting import Sitting, assert_shows, saved
from tests.scenes.table.sitting import seating as table_of
from tests.shortcuts import remembered_reads

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "2500"))
SIZES = ((1024, 600), (1025, 601), (1100, 1300), (1500, 600), (1280, 720))
PAUSES = (0, 0, 0.05, 0.2, 0.45, 0.45, 0.45, 0.7, 0.7, 2, 11)
NAMES = "SPACE RETURN ESCAPE TAB TAB LEFT RIGHT UP DOWN BACKSPACE PAGEUP PAGEDOWN u h s m v"
KEYS = [getattr(pygame, f"K_{name}") for name in NAMES.split()]
TEXTS = ("Zoë", " ", "%s {name}", "'\"\\", "😀", "日本語", "\0", "\u200b", "W" * 600, "7")
BETWEEN_SIDE_DOORS = 60
UNWANTED = {screen_of(routes.Oops), screen_of(routes.Repairing)}


def side_doors(driver):
    """A route to each screen of the tour, as some lie too deep for chance to find them soon."""
    router = driver.router
    with driver.undrawn(), mock.patch.object(router, "_build", wraps=router._build) as build:
        for _ in itertools.chain(tour.menus(driver.app), tour.other_screens(driver)):
            pass
    found = {type(call.args[0]): call.args[0] for call in build.call_args_list}
    return [route for kind, route in found.items() if kind.scene_class() not in UNWANTED]


class Monkey:
    """It is curious: it prefers the controls that it has pressed least."""

    def __init__(self, driver, seed, files):
        self.driver, self.chance, self.files = driver, random.Random(seed), files
        self.visited, self.pressed = set(), Counter()
        self.recorded = {"", *spoken_lines()}
        self.weights = {
            self.explore: 36,
            self.click: 12,
            self.double_click: 6,
            self.drag: 6,
            self.point: 4,
            self.press_key: 12,
            self.press_number: 4,
            self.press_space: 10,
            self.type: 3,
            self.turn_wheel: 1,
            self.play_properly: 6,
            self.resize: 0.4,
            self.minimise: 0.3,
            self.drop_file: 0.2,
            self.driver.services.go_home: 0.7,
            self.join_an_endgame: 0.3,
            self.join_the_journey: 0.3,
            self.go_to_bed: 0.1,
        }

    def act(self, drawn):
        (action,) = self.chance.choices(list(self.weights), self.weights.values())
        with self.driver.undrawn():
            action()
            self.driver.step(self.chance.choice(PAUSES))
        self.check(drawn)

    def rescue(self):
        """Now and then, ends what only a grown-up could."""
        if self.driver.services.settings.scanning and self.chance.random() < 0.1:
            self.driver.services.change_settings(scanning=False)
        if self.driver.services.is_night and self.chance.random() < 0.1:
            self.driver.services.save_settings(bedtime=Bedtime.AWAKE)
            self.driver.services.go_home()

    def check(self, drawn):
        """`drawn` is the chance that the screen is drawn. A new kind of screen always is."""
        scene = self.driver.scene
        if type(scene) not in self.visited or self.chance.random() < drawn:
            self.driver.step()
        self.visited.add(type(scene))
        assert type(scene) is not screen_of(routes.Oops)
        assert self.driver.services.settings.seating.is_playable
        assert [each.says for each in scene.controls if each.says not in self.recorded] == []
        if (
            type(scene) is screen_of(routes.PlayGame)
            and scene.input.choice
            and not scene.board.busy
        ):
            if self.is_in_a_game:
                assert_shows(scene, Game.replay(scene.source.log.events))
                assert scene.board.numbers.question == scene.source.host.question
            else:
                assert scene.board.view.tableaux == scene.source.view.tableaux

    @property
    def is_in_a_game(self):
        return isinstance(getattr(self.driver.scene, "source", None), GameSource)

    def go_to_bed(self):
        self.driver.services.save_settings(bedtime=Bedtime.ASLEEP)
        self.driver.services.go_home()

    def somewhere(self):
        controls, (width, height) = self.driver.scene.controls, self.driver.surface.size
        area = pygame.Rect(-20, -20, width + 40, height + 40)
        if controls and self.chance.random() < 0.75:
            area = self.chance.choice(controls).rect
        return (
            self.chance.randrange(area.left, area.right),
            self.chance.randrange(area.top, area.bottom),
        )

    def explore(self):
        scene = self.driver.scene

        def kind(control):
            return type(scene), control.id[0] if isinstance(control.id, tuple) else control.id

        weights = [(1 + self.pressed[kind(control)]) ** -2 for control in scene.controls]
        (control,) = self.chance.choices(scene.controls, weights)
        self.pressed[kind(control)] += 1
        if self.chance.random() < 0.3:
            Finger(self.driver, control.rect.center).lift()
        else:
            self.driver.click_at(control.rect.center, pause=0)

    def click(self):
        point, button = self.somewhere(), self.chance.choice([1, 1, 1, 2, 3])
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)[: self.chance.choice([1, 2, 2])]:
            self.driver.post(kind, pos=point, button=button)

    def double_click(self):
        point = self.somewhere()
        self.driver.click_at(point, pause=self.chance.choice([0, 0.1, 0.39]))
        self.driver.click_at(point, pause=0)

    def drag(self):
        held = self.driver.control(HAND)
        self.driver.post(
            pygame.MOUSEBUTTONDOWN, pos=held.rect.center if held else self.somewhere(), button=1
        )
        self.point()
        self.chance.choice([self.point, self.point, self.press_key, self.press_space])()
        self.driver.post(pygame.MOUSEBUTTONUP, pos=self.somewhere(), button=1)

    def point(self):
        self.driver.move_to(self.somewhere())
        self.driver.step()

    def press_key(self):
        mod = self.chance.choice(
            [0] * 6 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT]
        )
        self.driver.press(self.chance.choice(KEYS), mod, pause=0)

    def press_number(self):
        index = self.chance.randrange(10)
        self.driver.press(ord("1234567890"[index]), scancode=pygame.KSCAN_1 + index, pause=0)

    def press_space(self):
        self.driver.press(pygame.K_SPACE, pause=0)

    def type(self):
        self.driver.type(self.chance.choice(TEXTS))

    def turn_wheel(self):
        self.driver.post(pygame.MOUSEWHEEL, x=0, y=self.chance.choice([-3, -1, 1]))

    def resize(self):
        self.driver.resize(self.chance.choice(SIZES))

    def minimise(self):
        self.driver.post(pygame.WINDOWMINIMIZED)
        self.driver.step(1)
        self.driver.post(pygame.WINDOWRESTORED)

    def drop_file(self):
        self.driver.post(pygame.DROPFILE, file=str(self.chance.choice(self.files)))

    def join_an_endgame(self):
        """A monkey would seldom see the end of a game with ten slots."""
        kinds = self.chance.choices(
            ["human", "human", "easy", "medium"], k=self.chance.randint(2, 5)
        )
        mode = self.chance.choice(["learner", "standard", "standard", "advanced"])
        game = Game.new(mode, slots=[self.chance.randint(1, 3) for _ in kinds])
        app, table = self.driver.app, table_of(" ".join(kinds), mode)
        seats = [
            each if each.is_bot else replace(each, skill=self.chance.choice([None, *Skill]))
            for each in table.seats
        ]
        app.services.open_game(saved(app.store, game, replace(table, seats=tuple(seats))))

    def hold_a_question(self, skill):
        """Joins a game in which a number has just been drawn."""
        game = Game.new(self.chance.choice(["learner", "standard", "advanced"]))
        while not (game.view().hand and game.view().hand.number):
            game.play("discard" if game.view().hand else "draw")
        table = table_of("human human", game.view().mode, seat={"skill": skill})
        self.driver.services.open_game(saved(self.driver.app.store, game, table))

    def join_the_journey(self):
        """Nor would it get far along the journey."""
        done = STOPS[: self.chance.choice([self.chance.randint(1, len(STOPS)), len(STOPS)])]
        store = self.driver.app.store
        store.credit(store.settings.child, Progress(frozenset(stop.id for stop in done)))
        self.driver.services.go_home(routes.Journey(done[-1].id))

    def play_properly(self):
        """Whatever has gone before, the table is not stuck."""
        if not self.driver.shows(routes.PlayGame) or self.driver.services.settings.scanning:
            return
        if not self.is_in_a_game:
            self.follow_advice()
            return
        table, driver = Sitting(self.driver), self.driver
        driver.post(pygame.MOUSEBUTTONUP, pos=(-1, -1), button=1)
        source, made = table.scene.source, table.moves_made
        driver.wait_until(
            lambda: source.host.awaits_person or not table.is_open or table.moves_made > made,
            2000,
            1,
        )
        if table.is_open and (host := source.host).awaits_person:
            table.settle()
            table.check()
            if host.question:
                self.answer(table, host)
                return
            if picked := table.scene.input.choice.picked:
                table.click(picked)
            move = make_bot("medium", seed=0).choose(host.view)
            table.begin(move)

    def answer(self, table, host):
        """The right spot answers a question, though a first press may only end its working."""
        spot, made = slot(host.view.to_move, host.view.hand.number), table.moves_made
        for _ in range(2):
            table.click(spot)
            if not host.question or table.moves_made > made:
                return
        raise AssertionError(f"{host.question} cannot be answered: {table.prompt}")

    def follow_advice(self):
        """In a lesson or a puzzle, the last hint leaves the focus on the way forward."""
        driver, table = self.driver, self.driver.scene
        for _ in range(30):
            if driver.scene is table and table.source.has_prompt:
                for key in *[pygame.K_h] * 3 * bool(table.control("hint")), pygame.K_SPACE:
                    driver.press(key, pause=0.45)
                driver.wait(3, dt=3)


@pytest.fixture(autouse=True)
def _quick_menus(driver):
    with remembered_reads(driver.app):
        yield


@pytest.fixture
def game_files(driver, tmp_path):
    """A good game file and a bad one. The good one's game is in the history too."""
    store = driver.app.store
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    write_game(good, store.load(saved_game(store, seating(3)).id))
    bad.write_text("{")
    store.delete_game(saved_game(store, seating(3)).id)  # Something to bring back.
    return good, bad


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", "1"))))
def test_a_monkey_visits_every_screen_and_breaks_nothing(driver, game_files, monkeypatch, seed):
    tour.bundle_a_licence(game_files[0].parent, monkeypatch)
    monkey = Monkey(driver, seed, game_files)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Pasted\nname")
    driver.resize(SIZES[0])
    everywhere = tour.screen_classes() - UNWANTED
    doors = itertools.cycle(side_doors(driver))
    for count in range(ACTIONS + 30_000):
        if count % BETWEEN_SIDE_DOORS == 0:
            driver.services.go_home(next(doors))
            monkey.check(drawn=0)
        monkey.act(drawn=0.12 * (count < ACTIONS))
        monkey.rescue()
        if count >= ACTIONS and monkey.visited == everywhere:
            break
    assert everywhere - monkey.visited == set()


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", "1"))))
def test_a_monkey_gets_no_question_off_the_table_but_by_answering_it(driver, game_files, seed):
    monkey, worked = Monkey(driver, seed, game_files), set()
    driver.resize(SIZES[0])
    for skill in [*Skill][1:]:
        monkey.hold_a_question(skill)
        for _ in range(ACTIONS // 50):
            if not monkey.is_in_a_game:
                monkey.hold_a_question(skill)
            table = driver.scene
            host, made = table.source.host, table.source.host.moves_made
            asked = host.question
            monkey.act(drawn=0.1)
            if asked and host.moves_made > made and driver.scene is table:
                attempts = table.source.log.attempts.values()
                assert any(each.question == asked and each.is_answered for each in attempts)
            if table.board.working:
                worked.add(skill)
    assert len(worked) >= 9


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", "1"))))
def test_a_monkey_changes_nothing_that_a_small_child_could_not_undo(driver, game_files, seed):
    services, store = driver.services, driver.app.store
    family = {seat.player for seat in tour.family(driver.app, 3).seats} - {None}
    game = saved_game(store, seating(2)).id

    def for_grown_ups():
        now = services.settings
        controls = now.keys, now.buttons, now.scanning, now.scan_seconds, now.voice_with_reader
        players = {each.id: each.name for each in store.players() if each.id in family}
        has_game = any(each.id == game for each in store.history(1000))
        return language(), controls, now.voice > 0, now.bedtime, players, has_game

    monkey, before, checks = Monkey(driver, seed, game_files), for_grown_ups(), 0
    del monkey.weights[monkey.go_to_bed]
    risky = (
        routes.EditSettings(),
        routes.GrownUps(),
        routes.PlayerCard(min(family)),
        routes.WhoPlays(),
    )
    for count in range(ACTIONS):
        if count % 25 == 0:
            services.go_home(monkey.chance.choice(risky))
        was = driver.scene
        monkey.act(drawn=0)
        checks += driver.shows(routes.GrownUpGate) and driver.scene is not was
        assert for_grown_ups() == before, f"after {was.name}"
    assert checks >= 20
