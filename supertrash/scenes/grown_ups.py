"""Behind the title's one small door: everything that is not for playing straight away."""

from collections.abc import Iterator

from supertrash.scenes import routes
from supertrash.scenes.routes import Answer
from supertrash.scenes.widgets.door import Door
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, LINE, MARGIN
from supertrash.stage.theme import PAPER, PINK, SKY, WHITE, YELLOW, mix
from supertrash.stage.widgets import Label, Widget
from supertrash.words import common, headings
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
)
_FRAME = 2 * MARGIN
_TILE_ASPECT, _WIDEST_TILE = 1.25, 300


class GrownUps(Screen):
    name = headings.GROWN_UPS

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        yield from self.header(self.name, "icons/grown-ups")
        yield NoticeBoard(self.body, PAPER)
        doors, note = layout.rows(layout.inset(self.body, _FRAME), FILL, LINE)
        *places, last = layout.tiles(doors, len(DOORS) + 1, _TILE_ASPECT, _WIDEST_TILE)
        for place, door in zip(places, DOORS, strict=True):
            yield door.button(place, self.router, size=30)
        yield Button(last, common.QUIT, "icons/quit", self._ask_to_quit, id="quit", size=30)
        yield Label(note, words.DROP_A_FILE, 22)

    def _ask_to_quit(self) -> None:
        """A small child who closed the game by accident could not open it again."""
        answers = (
            Answer("stay", words.STAY, "icons/back"),
            Answer("quit", common.QUIT, "icons/quit", self.services.quit),
        )
        self.router.push(routes.Dialog(words.ASK_QUIT, "icons/quit", answers))
