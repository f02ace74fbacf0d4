"""The pause menu."""

from collections.abc import Iterator
from functools import partial

from supertrash.play.host import record_to_watch
from supertrash.play.match import start_again
from supertrash.scenes import routes
from supertrash.scenes.naming import game_name, rules_in_words
from supertrash.scenes.routes import DialogButton
from supertrash.scenes.services import Services
from supertrash.scenes.setup.seat_cards import ASPECT, Tool, seat_card
from supertrash.scenes.table.input.hot_seat import people_at
from supertrash.scenes.widgets.decor import FRAME, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import GRASS
from supertrash.stage.ui import FILL, SMALL_GAP, Button, Label, Widget
from supertrash.storage.gamelog import GameLog
from supertrash.words import access, journey, menus
from supertrash.words import table as words
from supertrash.words.setup import ASK_NEW_ROUND

_BOARD, _UPRIGHT_BOARD = (1000, 672), (752, 1000)
_RESUME, _WIDEST_CARD, _LINE, _WAY = (440, 96), 190, 34, 108


class PauseScreen(Screen):
    name = words.PAUSED
    overlay = True

    def __init__(self, services: Services, log: GameLog) -> None:
        super().__init__(services)
        self._log = log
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
        rules = rules_in_words(seating)
        resume, line, seats, game, more, foot = layout.rows(
            layout.inset(board, FRAME + SMALL_GAP),
            _RESUME[1],
            _LINE,
            FILL,
            0 if seating.stop else _LINE,
            _LINE * down if rules else 0,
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
            yield seat_card(place, seating, index, self._open_card)
        yield Label(line, words.HAND_OVER, 21)
        if not seating.stop:
            yield Label(game, game_name(seating), 24, heavy=True)
        if rules:
            yield Label(more, rules, 20)
        for way, place in zip(ways, layout.tiles(foot, len(ways), 1.3, gap=12), strict=True):
            yield Button(place, way.label, way.icon, way.press, id=way.id, size=19)

    def _ways(self) -> Iterator[Tool]:
        push, seating = self.router.push, self._log.seating
        yield Tool("start-again", journey.START_AGAIN, "icons/rematch", self._ask_to_start_again)
        rules = routes.HowToPlay(seating)
        yield Tool("how-to-play", menus.HOW_TO_PLAY, "icons/help", partial(push, rules))
        so_far = routes.WatchReplay(record_to_watch(self._log), catch_up=True)
        yield Tool("turn-log", menus.TURN_LOG, "icons/log", partial(push, so_far))
        if self._plugged and (people := people_at(seating)):
            claim = partial(push, routes.ClaimControllers(people))
            yield Tool("controllers", access.CONTROLLERS, "icons/controller", claim)
        yield Tool(
            "settings", menus.SETTINGS, "icons/settings", partial(push, routes.EditSettings())
        )
        if seating.stop:
            to_map = partial(self.services.go_home, routes.Journey())
            yield Tool("home", menus.JOURNEY, "icons/journey", to_map)
        else:
            yield Tool("home", menus.HOME, "icons/home", self.services.go_home)

    def _open_card(self, index: int) -> None:
        self.router.push(routes.SeatCard(index, self._log))

    def _ask_to_start_again(self) -> None:
        if self._log.earlier_winners:  # A later round is replaced, and cannot be gone back to.
            label, icon = journey.START_AGAIN, "icons/rematch"
            self.router.push(routes.GrownUpGate(ASK_NEW_ROUND, self._start_again, label, icon))
            return
        answers = (
            DialogButton("resume", words.RESUME, "icons/play", self.back),
            DialogButton("start-again", journey.START_AGAIN, "icons/rematch", self._start_again),
        )
        self.router.push(
            routes.Dialog(words.ASK_START_AGAIN, "icons/rematch", answers, [words.KEPT])
        )

    def _start_again(self) -> None:
        self.services.open_game(start_again(self.services.store, self._log))
