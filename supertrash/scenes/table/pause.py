"""The pause menu."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from supertrash.game.events import Event
from supertrash.model.seats import Seat
from supertrash.play.naming import seat_name
from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.cast import TINTS, face, seat_icon
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.theme import CREAM, GRASS, INK, SAND
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import Text, common, headings, names
from supertrash.words import table as words


class Pause(Screen):
    fixed_page = True
    name = words.PAUSED
    overlay = True

    def __init__(
        self,
        services: Services,
        seats: Sequence[Seat],
        events: Sequence[Event],
        reseat: Callable[[int, Seat], object],
    ) -> None:
        super().__init__(services)
        self._seats, self._events, self._reseat = list(seats), events, reseat

    def build(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        yield NoticeBoard(rect(204, 64, 872, 634))
        yield Label(rect(390, 30, 500, 100), self.name, 68, colour=CREAM, heavy=True, outline=INK)
        yield Button(
            rect(420, 140, 440, 100),
            words.RESUME,
            "icons/play",
            self.back,
            id="resume",
            fill=GRASS,
            size=38,
        )
        yield Panel(rect(260, 262, 760, 226), SAND, shadow=False)
        yield Label(rect(280, 440, 720, 38), words.HAND_OVER, 21)
        seats = self._seats
        for index, seat in enumerate(seats):
            left = 647 - 73 * len(seats) + 146 * index
            yield Button(
                rect(left, 282, 132, 150),
                seat_name(seat),
                face(seat.animal),
                partial(self._edit, index),
                fill=TINTS[seat.animal],
                size=20,
                id=("seat", index),
                group=words.HAND_OVER,
                says=names.ANIMALS[seat.animal],
            )
            yield Picture(rect(left + 94, 272, 46, 46), seat_icon(seat))
        push = self.router.push
        ways: tuple[tuple[str, Text, str, Callable[[], object]], ...] = (
            ("how-to-play", headings.HOW_TO_PLAY, "icons/help", partial(push, routes.HowToPlay())),
            (
                "turn-log",
                headings.TURN_LOG,
                "icons/log",
                partial(push, routes.TurnLog(self._events, seats)),
            ),
            ("settings", headings.SETTINGS, "icons/settings", partial(push, routes.Settings())),
            ("home", common.HOME, "icons/home", self.services.go_home),
        )
        for index, (id, label, icon, go) in enumerate(ways):
            yield Button(rect(260 + 194 * index, 510, 178, 136), label, icon, go, id=id, size=21)

    def _edit(self, index: int) -> None:
        def reseat(seat: Seat) -> None:
            self._seats[index] = seat
            self._reseat(index, seat)

        self.router.push(routes.SeatEditor(self._seats[index], reseat, identity=False))
