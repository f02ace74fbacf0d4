"""Sits at the real table, plays it with posted events, and checks what it shows."""

import math

from supertrash.game import Game
from supertrash.game.cards import Mode
from supertrash.game.events import by_move
from supertrash.game.moves import Draw
from supertrash.game.stacking import stacked_game
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Level, Seat
from supertrash.scenes.table.layout import DRAW, Zone
from supertrash.words import table as words
from tests.game.playing import TEN, play
from tests.scenes.table.aim import spots_in
from tests.storage.batching import in_one_write

PAST_THE_GUARDS = 0.65


def seating(kinds="human human", mode="standard", *, seat=None, **choices):
    """`kinds` are as on the command line; `seat` holds choices for every seat."""
    seats = tuple(
        Seat(animal, None if kind == "human" else Level(kind), **(seat or {}))
        for animal, kind in zip(Animal, kinds.split(), strict=False)
    )
    return Seating(seats, Mode(mode), **choices)


def stacked(draw, mine=TEN, theirs=TEN, *, discard="trash", mode="standard", moves=""):
    """A two-seat game with these cards to be drawn, after `moves`."""
    game = stacked_game(mode, [mine, theirs], discard, draw)
    return play(game, moves) if moves else game


@in_one_write()
def saved(store, game, table):
    log = store.begin(table, game.events[0])
    for events in by_move(game.events)[1:]:
        log.append(events)
    return log


def assert_shows(scene, game):
    """Every card is drawn where the whole truth has it, and no hidden card is given away."""
    truth = game.state.to_dict()
    layout = scene.board.layout
    assert not scene.board.busy
    sprites = scene.board.cards

    def is_at(pose, rect):
        """A misplaced card lies small, off the middle of its slot."""
        is_small = pose.angle and pose.width < 0.6 * rect.width
        return math.dist(pose[:2], rect.center) < (rect.width / 2 if is_small else 1)

    def cards_at(rect):
        """Top first; None is a back."""
        here = (each for each in sprites.values() if is_at(each.pose, rect))
        return [each.face.card for each in here][::-1]

    for seat, codes in enumerate(truth["tableaux"]):
        for number, code in enumerate(codes, 1):
            assert cards_at(layout.slot(seat, number)) == [None if code[0] == "?" else code]
    zones = [spot.zone for spot in sprites]
    assert zones.count(Zone.SLOT) == sum(map(len, truth["tableaux"]))
    assert zones.count(Zone.ASIDE) == truth["aside"]
    held = layout.asking if scene.board.numbers.question else layout.held
    assert cards_at(held) == ([truth["hand"]] if truth["hand"] else [])
    assert cards_at(layout.draw) == [None] * bool(truth["draw"])
    if truth["hand"] == "dumpster":
        assert [card for rect in layout.fan for card in cards_at(rect)] == truth["discard"][:5]
    else:
        assert cards_at(layout.discard)[:5] == truth["discard"][:5]
    assert scene.board.view.to_move == truth["to_move"]


class Sitting:
    """The table that is on the screen."""

    def __init__(self, driver):
        self.driver = driver
        self.scene = driver.scene

    @classmethod
    def at(cls, driver, game, kinds=None, **choices):
        """Opens `game` and waits until it takes clicks. Every seat is a person, unless told."""
        view = game.view()
        table = seating(kinds or "human " * len(view.tableaux), view.mode, **choices)
        driver.services.open_game(saved(driver.app.store, game, table))
        sitting = cls(driver)
        sitting.settle()
        return sitting

    @property
    def game(self):
        """The game as it has been saved."""
        return Game.replay(self.scene.source.log.events)

    @property
    def moves_made(self):
        return len(by_move(self.scene.source.log.events)) - 1

    @property
    def prompt(self):
        return self.driver.written()[0]

    @property
    def is_open(self):
        return self.scene in self.driver.router.scenes

    def point(self, spot):
        return self.scene.board.layout.rect(spot).center

    def settle(self):
        """Waits for the cards to land and for clicks to count."""
        self.driver.step(PAST_THE_GUARDS)
        self.driver.wait_until(
            lambda: not self.is_open or self._is_ready, seconds=600, dt=PAST_THE_GUARDS
        )

    @property
    def _is_ready(self):
        return self._is_on_top and not (self.scene.board.busy or self.scene.is_guarded)

    @property
    def _is_on_top(self):
        return self.driver.scene is self.scene

    def wait_for_person(self):
        """Lets bots and Quick play move until somebody has to choose, or the table closes."""
        source = self.scene.source
        self.driver.wait_until(
            lambda: not self.is_open or source.host.awaits_person, 20_000, dt=1.5
        )
        self.settle()

    def tap(self, spot):
        """Clicks, and lets only one frame pass."""
        self.driver.click_at(self.point(spot), pause=0)

    def click(self, *spots):
        for spot in spots:
            self.tap(spot)
            self.settle()

    def begin(self, move, *, backwards=False):
        """Clicks one move, checks that it is made, and leaves its cards in flight."""
        expected = self.game
        spots = spots_in(expected, move)
        expected.play(move)
        for spot in spots[::-1] if backwards else spots:
            self.settle()
            self.tap(spot)
        if move == "draw" or move == Draw():
            self._insist(len(expected.events))
        made = self.scene.source.log.events[: len(expected.events)]
        assert made == expected.events, f"{move} was not made: {self.prompt}"

    def _insist(self, events):
        """A draw past a useful discard bounces once."""
        if len(self.scene.source.log.events) < events and self.prompt == words.TAKE:
            self.settle()
            self.tap(DRAW)

    def make(self, move, *, backwards=False):
        self.begin(move, backwards=backwards)
        self.driver.wait_until(lambda: not self.scene.board.busy, dt=3.5)
        self.check()
        self.settle()

    def play(self, script):
        for move in script.split(","):
            self.make(move.strip())

    def check(self):
        """If the screen has caught up, it shows the saved game."""
        scene = self.scene
        runs_ahead = scene.source.host.mover.is_bot and scene.source.speed == math.inf
        is_yet_to_ask = scene.source.host.awaits_person and not scene.input.choice
        if not (scene.board.busy or runs_ahead or is_yet_to_ask):
            assert_shows(scene, self.game)
