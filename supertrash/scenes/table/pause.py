"""The pause menu."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from supertrash.model.seats import Seat
from supertrash.play.host import Host
from supertrash.play.naming import seat_name
from supertrash.scenes.widgets.cast import TINTS, face, seat_icon
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.theme import CREAM, GRASS, INK, SAND
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import common, headings, names
from supertrash.words import table as words

if TYPE_CHECKING:
    from supertrash.scenes.app import App


class Pause(Screen):
    name = words.PAUSED
    overlay = True

    def __init__(self, app: "App", host: Host, reseat: Callable[[int, Seat], None]) -> None:
        super().__init__(app)
        self._host, self._reseat = host, reseat

    def build(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        yield NoticeBoard(rect(204, 64, 872, 634))
        yield Label(rect(390, 30, 500, 100), self.name, 68, colour=CREAM, heavy=True, outline=INK)
        yield Button(
            rect(420, 140, 440, 100), words.RESUME, "icons/play", self.back, fill=GRASS, size=38
        )
        yield Panel(rect(260, 262, 760, 226), SAND, shadow=False)
        yield Label(rect(280, 440, 720, 38), words.HAND_OVER, 21)
        seats = self._host.seating.seats
        for index, seat in enumerate(seats):
            left = 647 - 73 * len(seats) + 146 * index
            yield Button(
                rect(left, 282, 132, 150),
                seat_name(seat),
                face(seat.animal),
                partial(self._edit, index),
                fill=TINTS[seat.animal],
                size=20,
                key=("seat", index),
                says=names.ANIMALS[seat.animal],
            )
            yield Picture(rect(left + 94, 272, 46, 46), seat_icon(seat))
        ways = (
            (headings.HOW_TO_PLAY, "icons/help", self._how_to_play),
            (headings.TURN_LOG, "icons/log", self._turn_log),
            (headings.SETTINGS, "icons/settings", self._settings),
            (common.HOME, "icons/home", self.app.go_home),
        )
        for index, (label, icon, go) in enumerate(ways):
            yield Button(rect(260 + 194 * index, 510, 178, 136), label, icon, go, size=21)

    def _edit(self, index: int) -> None:
        from supertrash.scenes.setup.seat_editor import SeatEditor

        seat = self._host.seating.seats[index]
        self.app.push(SeatEditor(self.app, seat, partial(self._reseat, index), identity=False))

    def _how_to_play(self) -> None:
        from supertrash.scenes.help.howto import HowToPlay

        self.app.push(HowToPlay(self.app))

    def _turn_log(self) -> None:
        from supertrash.scenes.history.turn_log import TurnLog

        self.app.push(TurnLog(self.app, self._host.view.history, self._host.seating.seats))

    def _settings(self) -> None:
        from supertrash.scenes.settings import SettingsScreen

        self.app.push(SettingsScreen(self.app))
