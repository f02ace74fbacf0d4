"""The family's scores: each named player stands on a crate of what they have collected."""

from collections.abc import Iterator
from functools import partial

from supertrash.game.cards import Mode
from supertrash.model.players import Score
from supertrash.play.naming import seat_name
from supertrash.scenes.history.crate import Crate
from supertrash.scenes.history.empty_yard import empty_yard
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.cast import TINTS, Mood
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.figures import Figure
from supertrash.scenes.widgets.pager import PagedScreen
from supertrash.scenes.widgets.read_aloud import ReadAloud
from supertrash.stage.animation import Cue
from supertrash.stage.controls import Button
from supertrash.stage.geometry import from_middle
from supertrash.stage.theme import PALE_WOOD
from supertrash.stage.widgets import Label, Panel, Picture, Widget, grouped
from supertrash.words import headings, names, storage
from supertrash.words import scoreboard as words

_PER_PAGE = 4
_WIDTH, _PITCH = 290, 308
_TOP, _HEIGHT = 316, 324
_MOST_TROPHIES = 7
_HOLLOW = 0.25


class Scoreboard(PagedScreen):
    fixed_page = True
    name = headings.SCOREBOARD

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.mode: Mode | None = None
        self._read_scores()

    def _read_scores(self) -> None:
        scores = self.services.store.scoreboard(self.mode)
        self.scores = sorted(scores, key=lambda score: (-score.won, -score.played))
        self.unreadable = self.services.store.unreadable

    def shown(self) -> None:
        if self.unreadable:  # A repair may have ended since.
            self._read_scores()
            self.refresh()
        if not self.scores:
            self.audio.say(storage.UNREADABLE if self.unreadable else words.EMPTY)

    def build(self) -> Iterator[Widget]:
        yield from self.header(self.name, "icons/trophy")
        if self.unreadable and not self.scores:
            yield from empty_yard(self, storage.UNREADABLE, "icons/warning")
            return
        if not self.scores:
            yield from empty_yard(self, words.EMPTY, "icons/person", "icons/pencil", "icons/trophy")
            return
        yield from self._mode_buttons()
        on_page = self.paginate(len(self.scores), _PER_PAGE)
        for place, index in enumerate(on_page):
            middle = 640 + _PITCH * from_middle(place, len(on_page))
            score, start = self.scores[index], self.turned.later(0.03 + 0.12 * place)
            yield from grouped(seat_name(score.player), self._stand(score, middle, start))
        yield from self.page_buttons(self.viewport.rect(480, 644, 320, 62))

    def _mode_buttons(self) -> Iterator[Button]:
        for index, mode in enumerate((None, *Mode)):
            yield Button(
                self.viewport.rect(712 + 138 * index, 14, 128, 88),
                names.MODES[mode] if mode else words.ALL_MODES,
                f"icons/mode-{mode}" if mode else "icons/cards",
                partial(self._choose, mode),
                id=("mode", mode),
                group=self.name,
                selected=mode is self.mode,
                default=mode is None,
                size=19,
            )

    def _choose(self, mode: Mode | None) -> None:
        self.mode, self.page, self.turned = mode, 0, self.timeline.cue()
        self._read_scores()
        self.refresh()

    def _stand(self, score: Score, middle: float, start: Cue) -> Iterator[Widget]:
        rect, player, left = self.viewport.rect, score.player, middle - _WIDTH / 2
        leads = 0 < score.won == self.scores[0].won
        yield Crate(rect(left, _TOP, _WIDTH, _HEIGHT), TINTS[player.animal])
        yield Label(rect(left + 20, _TOP + 8, _WIDTH - 40, 32), seat_name(player), 26, heavy=True)
        mood = Mood.DELIGHTED if leads else Mood.CALM
        body = rect(middle - 62, _TOP - 197, 124, 205)
        yield Figure(body, player.animal, arrival=start.tween(), mood=mood)
        if leads:
            prize = rect(middle + 52, _TOP - 86, 92, 92)
            yield Popping(prize, "icons/trophy", start.tween(delay=0.3))
        yield from self._trophy_shelf(score, left + 24, _TOP + 48, start)
        tallies = (
            ("played", words.PLAYED, "icons/cards", score.played),
            ("streak", words.STREAK, "icons/streak", score.streak),
            ("chain", words.CHAIN, "icons/chain", score.longest_chain),
            ("matches", words.MATCHES, "icons/crown", score.matches_won),
        )
        for index, (tally, label, icon, count) in enumerate(tallies):
            row, column = divmod(index, 2)
            x, y = left + 24 + 123 * column, _TOP + 156 + 74 * row
            spot = rect(x + 6, y, 48, 48)
            arrival = start.tween(delay=0.1 * index)
            yield Popping(spot, icon, arrival) if count else Picture(spot, icon, opacity=_HOLLOW)
            yield Label(rect(x + 59, y + 2, 60, 46), str(count), 34, heavy=True, align="left")
            yield Label(rect(x + 3, y + 47, 113, 23), label, 15)
            yield ReadAloud(rect(x, y, 119, 70), label, self.audio, id=(tally, player.id))

    def _trophy_shelf(self, score: Score, x: float, y: float, start: Cue) -> Iterator[Widget]:
        """A trophy for each win, huddled up to fit, until the shelf is full."""
        rect, shown = self.viewport.rect, min(score.won, _MOST_TROPHIES)
        pitch = min(54, 116 / max(1, shown - 1))
        yield Label(rect(x, y + 6, 64, 60), str(score.won), 48, heavy=True)
        if not shown:
            yield Picture(rect(x + 66, y + 12, 60, 60), "icons/trophy", opacity=_HOLLOW)
        for index in range(shown):
            spot = rect(x + 66 + pitch * index, y + 12, 60, 60)
            yield Popping(spot, "icons/trophy", start.tween(delay=0.08 * index))
        yield Panel(rect(x, y + 68, 242, 32), PALE_WOOD, radius=8, shadow=False)
        yield Label(rect(x + 8, y + 71, 226, 26), words.WON, 18, heavy=True)
        yield ReadAloud(rect(x, y, 242, 100), words.WON, self.audio, id=("won", score.player.id))
