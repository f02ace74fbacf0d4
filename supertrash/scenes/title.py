"""The first screen."""

from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.scenes import routes
from supertrash.scenes.routes import Answer
from supertrash.scenes.scenery.yard import paint_bare_yard
from supertrash.scenes.services import Services
from supertrash.scenes.setup import lineup
from supertrash.scenes.widgets.badge import Badge
from supertrash.scenes.widgets.cast import FIGURE_ASPECT
from supertrash.scenes.widgets.dumpster_button import DumpsterButton
from supertrash.scenes.widgets.figures import HOP, Figure
from supertrash.scenes.widgets.screen import Screen
from supertrash.scenes.widgets.speech_bubble import SpeechBubble
from supertrash.stage.animation import NEVER, Cue
from supertrash.stage.controls import Button, Hotspot
from supertrash.stage.easing import between, lerp
from supertrash.stage.geometry import columns
from supertrash.stage.theme import ORANGE, PINK, PLAY_GREEN, SKY, YELLOW
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.storage.gamelog import GameLog
from supertrash.words import common, headings, names
from supertrash.words import title as words

_LOGO_ASPECT = 420 / 900
_GREETING_DELAY = 0.8
"""The sound device opens only after the first frame."""
_STANDS = ((274, 580, 146), (860, 580, 146), (132, 596, 136), (1012, 596, 136))
"""The left, ground and width of each place where an animal who is not playing may stand."""
_MAKING_ROOM = 116
"""How far they all step aside for a second dumpster."""


class Title(Screen):
    fixed_page = True
    name = words.TITLE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._unfinished: GameLog | None = None
        self._greeted = False
        self._is_bare = False
        self._hops: dict[Animal, Cue] = {}

    def shown(self) -> None:
        self._unfinished = self.services.store.resumable()
        self.refresh()

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        """At launch the logo and buttons come first, and the yard fades in from the next frame."""
        self._is_bare = not (self.services.renderer.has_drawn or self.viewport.look.high_contrast)
        if self._is_bare:
            paint_bare_yard(surface)
        else:
            super().draw_backdrop(surface)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._is_bare:
            self.services.renderer.dissolve()
        if not self._greeted and self.opened.elapsed >= _GREETING_DELAY and self._offers_tutorial:
            self._greeted = True
            self.audio.say(words.OFFER)
            self._hop(_onlookers(self.services.settings.seating)[0])

    @property
    def _offers_tutorial(self) -> bool:
        return not (self.services.settings.tutorial_offered or self._unfinished)

    def build(self) -> Iterator[Widget]:
        seating = lineup.saved_seating(self.services)
        yield self._logo()
        yield from self._cast(seating)
        yield from self._ways_to_play(seating)
        if self._offers_tutorial:
            yield from self._offer()
        yield from self._other_screens()
        yield from self._corners()

    @property
    def _headroom(self) -> float:
        """The units that a tall window has above the design, and again below it."""
        return self.viewport.point(0, 0)[1] / self.viewport.unit

    def _on_the_ground(self, x: float, y: float, width: float, height: float) -> pygame.Rect:
        """Like `viewport.rect`, but lower in a tall window, as the grass is."""
        return self.viewport.rect(x, y + 0.36 * self._headroom, width, height)

    def _logo(self) -> Widget:
        width = lerp(550, 1040, between(self._headroom, 265, 500))
        height, bottom = width * _LOGO_ASPECT, 263 - 0.3 * self._headroom
        return Picture(self.viewport.rect(640 - width / 2, bottom - height, width, height), "logo")

    def _cast(self, seating: Seating) -> Iterator[Widget]:
        for index, (animal, stand) in enumerate(zip(_onlookers(seating), _STANDS, strict=False)):
            left, ground, width = stand
            if self._unfinished:
                left += _MAKING_ROOM if left > 640 else -_MAKING_ROOM
            height = width * FIGURE_ASPECT
            rect = self._on_the_ground(left, ground - height, width, height)
            arrival = self.opened.tween(0.4, delay=0.25 + 0.13 * index)
            yield Figure(
                rect, animal, hop=self._hops.get(animal, NEVER).tween(HOP), arrival=arrival
            )
            tickle = partial(self._tickle, animal)
            yield Hotspot(rect, names.ANIMALS[animal], tickle, id=animal, focusable=False)

    def _hop(self, animal: Animal) -> None:
        self._hops[animal] = self.timeline.cue()
        self.refresh()

    def _tickle(self, animal: Animal) -> None:
        self._hop(animal)
        self.audio.play("compost")
        self.audio.say(names.ANIMALS[animal])

    def _ways_to_play(self, seating: Seating) -> Iterator[Widget]:
        rect, unfinished = self._on_the_ground, self._unfinished
        arrival = self.opened.tween(0.7)
        left, width = (648, 324) if unfinished else (440, 400)
        if unfinished:
            yield DumpsterButton(
                rect(308, 262, width, 264),
                words.CONTINUE,
                "icons/continue",
                partial(self.services.open_game, unfinished),
                unfinished.seating,
                id="continue",
                default=True,
                fill=ORANGE,
                size=40,
                arrival=arrival,
            )
        yield DumpsterButton(
            rect(left, 262, width, 264),
            common.PLAY,
            "icons/play",
            partial(lineup.start_playing, self.services),
            seating,
            id="play",
            default=not (unfinished or self._offers_tutorial),
            fill=PLAY_GREEN,
            size=58,
            arrival=arrival,
        )
        change = rect(left + width / 2 - 145, 532, 290, 62)
        seat = partial(self.router.push, routes.Seating())
        yield Button(change, headings.SEATING, "icons/pencil", seat, id="seating")

    def _offer(self) -> Iterator[Widget]:
        rect = self._on_the_ground
        yield SpeechBubble(rect(30, 104, 326, 204), rect(310, 342, 1, 1).topleft)
        yield Label(rect(48, 114, 290, 96), words.OFFER, 25)
        yield Button(
            rect(52, 214, 282, 78),
            words.ACCEPT,
            "props/hand",
            partial(self.services.open_lesson, 0),
            id="tutorial",
            default=True,
            fill=YELLOW,
            size=34,
        )

    def _other_screens(self) -> Iterator[Widget]:
        doors = (
            ("lessons", headings.LEARN, "icons/learn", YELLOW, routes.LessonMenu()),
            ("how-to-play", headings.HOW_TO_PLAY, "icons/help", PINK, routes.HowToPlay()),
            ("scoreboard", headings.SCOREBOARD, "icons/trophy", SKY, routes.Scoreboard()),
            ("history", headings.HISTORY, "icons/history", ORANGE, routes.History()),
            ("players", headings.PLAYERS, "icons/players", YELLOW, routes.Players()),
            ("settings", headings.SETTINGS, "icons/settings", PINK, routes.Settings()),
        )
        row = self.viewport.rect(170, 602 + 0.6 * self._headroom, 940, 110)
        places = columns(row, len(doors), self.viewport.px(12))
        for place, (id, label, icon, fill, route) in zip(places, doors, strict=True):
            yield Badge(place, label, icon, partial(self.router.push, route), id=id, fill=fill)

    def _corners(self) -> Iterator[Widget]:
        px, services = self.viewport.px, self.services
        left = pygame.Rect(px(20), px(16), px(68), px(66))
        right = left.move_to(right=self.viewport.bounds.right - px(20))
        small = partial(Button, icon_only=True)
        yield small(left.move(px(80), 0), common.QUIT, "icons/quit", self._ask_to_quit, id="quit")
        yield small(
            left,
            headings.ABOUT,
            "icons/about",
            partial(self.router.push, routes.About()),
            id="about",
        )
        yield self.mute_button(right.move(-px(80), 0))
        yield small(
            right,
            common.FULL_SCREEN,
            "icons/fullscreen",
            services.toggle_fullscreen,
            id="fullscreen",
        )

    def _ask_to_quit(self) -> None:
        """A small child who closed the game by accident could not open it again."""
        answers = (
            Answer("stay", words.STAY, "icons/back"),
            Answer("quit", common.QUIT, "icons/quit", self.services.quit),
        )
        self.router.push(routes.Dialog(words.ASK_QUIT, "icons/quit", answers))


def _onlookers(seating: Seating) -> list[Animal]:
    """The animals who have no seat. There is always one, and the first offers the tutorial."""
    seated = {seat.animal for seat in seating.seats}
    return [animal for animal in Animal if animal not in seated]
