"""The pause menu."""

from collections.abc import Callable, Iterator
from functools import partial

from supertrash.model.seats import Seat
from supertrash.play.match import start_again
from supertrash.scenes import routes
from supertrash.scenes.routes import Answer, Offer
from supertrash.scenes.services import Services
from supertrash.scenes.setup.cards import ASPECT, seat_card
from supertrash.scenes.table.hot_seat import people_at
from supertrash.scenes.widgets.notice_board import FRAME, NoticeBoard
from supertrash.scenes.widgets.rules_strip import marks, rules_strip
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, LINE, SMALL_GAP
from supertrash.stage.theme import GRASS
from supertrash.stage.widgets import Label, Widget
from supertrash.storage.gamelog import GameLog
from supertrash.words import common, devices, headings, puzzles
from supertrash.words import table as words

_BOARD, _UPRIGHT_BOARD = (1000, 672), (752, 1000)
_RESUME, _WIDEST_CARD, _RULES, _WAY = (440, 96), 190, 52, 112


class Pause(Screen):
    name = words.PAUSED
    overlay = True

    def __init__(
        self, services: Services, log: GameLog, reseat: Callable[[int, Seat], object]
    ) -> None:
        super().__init__(services)
        self._log, self._reseat = log, reseat
        self._plugged = len(services.input.controllers)

    def update(self, dt: float) -> None:
        if self._plugged != len(self.services.input.controllers):
            self._plugged = len(self.services.input.controllers)
            self.refresh()
        super().update(dt)

    def build(self) -> Iterator[Widget]:
        layout, seating, ways = self.layout, self._log.seating, list(self._ways())
        board = layout.box(layout.page, *(_UPRIGHT_BOARD if layout.upright else _BOARD))
        down = 2 if layout.upright else 1
        resume, seats, line, rules, foot = layout.rows(
            layout.inset(board, FRAME + SMALL_GAP),
            _RESUME[1] + 2 * SMALL_GAP,
            FILL,
            LINE,
            _RULES if marks(seating) else 0,
            _WAY * down,
            gap=SMALL_GAP,
        )
        yield NoticeBoard(board)
        resume = layout.box(resume, *_RESUME, at="midtop")
        yield Button(
            resume,
            words.RESUME,
            "icons/play",
            self.back,
            id="resume",
            default=True,
            fill=GRASS,
            size=38,
        )
        for index, place in enumerate(
            layout.tiles(seats, len(seating.seats), ASPECT, _WIDEST_CARD)
        ):
            yield seat_card(place, index, seating.seats[index], self._hand_over)
        yield Label(line, words.HAND_OVER, 21)
        yield from rules_strip(layout, rules, seating)
        for way, place in zip(ways, layout.tiles(foot, len(ways), 1.3, gap=12), strict=True):
            yield Button(place, way.label, way.icon, way.then, id=way.id, size=19)

    def _ways(self) -> Iterator[Offer]:
        push, seating = self.router.push, self._log.seating
        yield Offer("start-again", puzzles.START_AGAIN, "icons/rematch", self._ask_to_start_again)
        yield Offer(
            "how-to-play", headings.HOW_TO_PLAY, "icons/help", partial(push, routes.HowToPlay())
        )
        turn_log = routes.TurnLog(self._log.events, seating.seats)
        yield Offer("turn-log", headings.TURN_LOG, "icons/log", partial(push, turn_log))
        if self._plugged and (people := people_at(seating)):
            claim = partial(push, routes.Controllers(people))
            yield Offer("controllers", devices.CONTROLLERS, "icons/controller", claim)
        yield Offer(
            "settings", headings.SETTINGS, "icons/settings", partial(push, routes.Settings())
        )
        yield Offer("home", common.HOME, "icons/home", self.services.go_home)

    def _hand_over(self, index: int) -> None:
        self.router.push(routes.HandOver(self._log, index, self._reseat))

    def _ask_to_start_again(self) -> None:
        answers = (
            Answer("resume", words.RESUME, "icons/play", self.back),
            Answer("start-again", puzzles.START_AGAIN, "icons/rematch", self._start_again),
        )
        self.router.push(
            routes.Dialog(words.ASK_START_AGAIN, "icons/rematch", answers, [words.KEPT])
        )

    def _start_again(self) -> None:
        self.services.open_game(start_again(self.services.store, self._log))
