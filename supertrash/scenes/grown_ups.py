"""Behind the title's one small door: everything that is not for playing straight away."""

from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.model.settings import Bedtime
from supertrash.scenes import routes
from supertrash.scenes.routes import Answer
from supertrash.scenes.widgets.door import Door
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.quitting import ask_to_quit
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, LINE, MARGIN
from supertrash.stage.router import Route
from supertrash.stage.theme import PAPER, PINK, SKY, WHITE, YELLOW, mix
from supertrash.stage.widgets import Label, Widget
from supertrash.words import common, family, headings
from supertrash.words import title as words

_LEARNING, _FAMILY, _GAME = (mix(each, WHITE, 0.45) for each in (YELLOW, SKY, PINK))
DOORS = (
    Door("lessons", headings.LEARN, "icons/learn", _LEARNING, routes.LessonMenu()),
    Door("how-to-play", headings.HOW_TO_PLAY, "icons/help", _LEARNING, routes.HowToPlay()),
    Door("settings", headings.SETTINGS, "icons/settings", _GAME, routes.Settings()),
    Door("about", headings.ABOUT, "icons/about", _GAME, routes.About()),
    Door("players", headings.PLAYERS, "icons/players", _FAMILY, routes.Players()),
    Door("scoreboard", headings.SCOREBOARD, "icons/trophy", _FAMILY, routes.Scoreboard()),
    Door("history", headings.HISTORY, "icons/history", _FAMILY, routes.History()),
    Door("progress", family.PROGRESS, "icons/comeback", _FAMILY, routes.ChildReport()),
)
_FRAME = 2 * MARGIN
_TILE_ASPECT, _WIDEST_TILE = 1.05, 300


class GrownUps(Screen):
    name = headings.GROWN_UPS

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        yield from self.header(self.name, "icons/grown-ups")
        yield NoticeBoard(self.body, PAPER)
        doors, note = layout.rows(layout.inset(self.body, _FRAME), FILL, LINE)
        *places, bedtime, last = layout.tiles(doors, len(DOORS) + 2, _TILE_ASPECT, _WIDEST_TILE)
        for place, door in zip(places, DOORS, strict=True):
            yield door.button(place, self.router, size=30)
        yield self._bedtime_button(bedtime)
        leave = partial(ask_to_quit, self.services)
        yield Button(last, common.QUIT, "icons/quit", leave, id="quit", size=30)
        yield Label(note, words.DROP_A_FILE, 22)

    def _bedtime_button(self, place: pygame.Rect) -> Button:
        """A child can bring bedtime on, but only a grown-up can call it off."""
        ask: Route
        if self.services.settings.bedtime is Bedtime.AWAKE:
            answers = (
                Answer("cancel", common.CANCEL, "icons/back"),
                Answer("bedtime", common.OK, "icons/tick", self._announce_bedtime),
            )
            label, ask = family.BEDTIME, routes.Dialog(family.ASK_BEDTIME, "icons/bedtime", answers)
        else:
            wake = partial(self.services.change_settings, bedtime=Bedtime.AWAKE)
            label = family.STAY_UP
            ask = routes.GrownUpGate(family.ASK_STAY_UP, wake, label, "icons/tick")
        press = partial(self.router.push, ask)
        return Button(place, label, "icons/bedtime", press, id="bedtime", fill=_FAMILY, size=24)

    def _announce_bedtime(self) -> None:
        self.services.save_settings(bedtime=Bedtime.ONE_MORE)
        self.services.go_home()
        self.audio.say(family.BEDTIME)
