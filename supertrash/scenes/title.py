"""The first screen. It imports the others only when they are opened, to keep the launch quick."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import pygame

from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.scenes.scenery.yard import paint_bare_yard
from supertrash.scenes.setup import lineup
from supertrash.scenes.widgets.badge import Badge
from supertrash.scenes.widgets.cast import FIGURE_ASPECT
from supertrash.scenes.widgets.dialog import Answer, Dialog
from supertrash.scenes.widgets.dumpster_button import DumpsterButton
from supertrash.scenes.widgets.figures import Figure
from supertrash.scenes.widgets.screen import Screen
from supertrash.scenes.widgets.speech_bubble import SpeechBubble
from supertrash.stage.controls import Button, Hotspot
from supertrash.stage.easing import between, lerp
from supertrash.stage.geometry import columns
from supertrash.stage.theme import ORANGE, PINK, PLAY_GREEN, SKY, YELLOW
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.storage.gamelog import GameLog
from supertrash.words import common, headings, names
from supertrash.words import title as words

if TYPE_CHECKING:
    from supertrash.scenes.app import App

_LOGO_ASPECT = 420 / 900
_ARRIVAL = "arrival"
_GREETING_DELAY = 0.8
"""The sound device opens only after the first frame."""
_STANDS = ((274, 580, 146), (860, 580, 146), (132, 596, 136), (1012, 596, 136))
"""The left, ground and width of each place where an animal who is not playing may stand."""
_MAKING_ROOM = 116
"""How far they all step aside for a second dumpster."""


class Title(Screen):
    name = words.TITLE

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._unfinished: GameLog | None = None
        self._greeted = False
        self._is_bare = False

    def shown(self) -> None:
        self._unfinished = self.app.store.resumable()
        if self.clock:
            self.refresh()
        else:
            self.motion.start(_ARRIVAL)

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        """At launch the logo and buttons come first, and the yard fades in from the next frame."""
        self._is_bare = not (self.app.director.has_drawn or self.viewport.look.high_contrast)
        if self._is_bare:
            paint_bare_yard(surface)
        else:
            super().draw_backdrop(surface)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._is_bare:
            self.app.director.dissolve()
        if not self._greeted and self.clock >= _GREETING_DELAY and self._offers_tutorial:
            self._greeted = True
            self.audio.say(words.OFFER)
            self.motion.start(_onlookers(self.app.settings.seating)[0])

    @property
    def _offers_tutorial(self) -> bool:
        return not (self.app.settings.tutorial_offered or self._unfinished)

    def build(self) -> Iterator[Widget]:
        seating = lineup.saved_seating(self.app)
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
            arrival = self.motion.after(_ARRIVAL, 0.4, delay=0.25 + 0.13 * index)
            yield Figure(rect, animal, hop=self.motion.after(animal), arrival=arrival)
            tickle = partial(self._tickle, animal)
            yield Hotspot(rect, tickle, key=animal, says=names.ANIMALS[animal], focusable=False)

    def _tickle(self, animal: Animal) -> None:
        self.motion.start(animal)
        self.audio.play("compost")
        self.audio.say(names.ANIMALS[animal])

    def _ways_to_play(self, seating: Seating) -> Iterator[Widget]:
        rect, unfinished = self._on_the_ground, self._unfinished
        arrival = self.motion.after(_ARRIVAL, 0.7)
        left, width = (648, 324) if unfinished else (440, 400)
        if unfinished:
            yield DumpsterButton(
                rect(308, 262, width, 264),
                words.CONTINUE,
                "icons/continue",
                partial(self.app.open_game, unfinished),
                unfinished.seating,
                key="continue",
                default=True,
                fill=ORANGE,
                size=40,
                arrival=arrival,
            )
        yield DumpsterButton(
            rect(left, 262, width, 264),
            common.PLAY,
            "icons/play",
            partial(lineup.start_playing, self.app),
            seating,
            key="play",
            default=not (unfinished or self._offers_tutorial),
            fill=PLAY_GREEN,
            size=58,
            arrival=arrival,
        )
        change = rect(left + width / 2 - 145, 532, 290, 62)
        yield Button(change, headings.SEATING, "icons/pencil", self._open_seating, key="seating")

    def _offer(self) -> Iterator[Widget]:
        rect = self._on_the_ground
        yield SpeechBubble(rect(30, 104, 326, 204), rect(310, 342, 1, 1).topleft)
        yield Label(rect(48, 114, 290, 96), words.OFFER, 25)
        yield Button(
            rect(52, 214, 282, 78),
            words.ACCEPT,
            "props/hand",
            self._start_tutorial,
            key="tutorial",
            default=True,
            fill=YELLOW,
            size=34,
        )

    def _other_screens(self) -> Iterator[Widget]:
        doors = (
            (headings.LEARN, "icons/learn", YELLOW, self._open_lessons),
            (headings.HOW_TO_PLAY, "icons/help", PINK, self._open_how_to_play),
            (headings.SCOREBOARD, "icons/trophy", SKY, self._open_scoreboard),
            (headings.HISTORY, "icons/history", ORANGE, self._open_history),
            (headings.PLAYERS, "icons/players", YELLOW, self._open_players),
            (headings.SETTINGS, "icons/settings", PINK, self._open_settings),
        )
        row = self.viewport.rect(170, 602 + 0.6 * self._headroom, 940, 110)
        places = columns(row, len(doors), self.viewport.px(12))
        for place, (label, icon, fill, open_screen) in zip(places, doors, strict=True):
            yield Badge(place, label, icon, open_screen, fill=fill)

    def _corners(self) -> Iterator[Widget]:
        px, app = self.viewport.px, self.app
        left = pygame.Rect(px(20), px(16), px(68), px(66))
        right = left.move_to(right=self.viewport.bounds.right - px(20))
        small = partial(Button, icon_only=True)
        yield small(left.move(px(80), 0), common.QUIT, "icons/quit", self._ask_to_quit)
        yield small(left, headings.ABOUT, "icons/about", self._open_about)
        yield self.mute_button(right.move(-px(80), 0))
        yield small(right, common.FULL_SCREEN, "icons/fullscreen", app.toggle_fullscreen)

    def _ask_to_quit(self) -> None:
        """A small child who closed the game by accident could not open it again."""
        answers = Answer(words.STAY, "icons/back"), Answer(common.QUIT, "icons/quit", self.app.quit)
        self.app.push(Dialog(self.app, words.ASK_QUIT, "icons/quit", answers))

    def _start_tutorial(self) -> None:
        from supertrash.scenes.help.lessons import start_tutorial

        start_tutorial(self.app)

    def _open_seating(self) -> None:
        from supertrash.scenes.setup.seating import SeatingScreen

        self.app.push(SeatingScreen(self.app))

    def _open_lessons(self) -> None:
        from supertrash.scenes.help.lessons import LessonMenu

        self.app.push(LessonMenu(self.app))

    def _open_how_to_play(self) -> None:
        from supertrash.scenes.help.howto import HowToPlay

        self.app.push(HowToPlay(self.app))

    def _open_scoreboard(self) -> None:
        from supertrash.scenes.history.scoreboard import Scoreboard

        self.app.push(Scoreboard(self.app))

    def _open_history(self) -> None:
        from supertrash.scenes.history import History

        self.app.push(History(self.app))

    def _open_players(self) -> None:
        from supertrash.scenes.setup.players import Players

        self.app.push(Players(self.app))

    def _open_settings(self) -> None:
        from supertrash.scenes.settings import SettingsScreen

        self.app.push(SettingsScreen(self.app))

    def _open_about(self) -> None:
        from supertrash.scenes.help.about import About

        self.app.push(About(self.app))


def _onlookers(seating: Seating) -> list[Animal]:
    """The animals who have no seat. There is always one, and the first offers the tutorial."""
    seated = {seat.animal for seat in seating.seats}
    return [animal for animal in Animal if animal not in seated]
