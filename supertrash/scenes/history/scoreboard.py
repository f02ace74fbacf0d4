"""The family's scores: each named player stands on a crate of what they have collected."""

from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.game.cards import Mode
from supertrash.model.players import Score
from supertrash.play.naming import seat_name
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.history.empty_yard import empty_yard
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.animals import Standing
from supertrash.scenes.widgets.crate import LID, TREAD, Crate, name_area
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.pager import PAGER, PagedScreen
from supertrash.scenes.widgets.read_aloud import ReadAloud
from supertrash.stage.animation import Cue
from supertrash.stage.controls import Button
from supertrash.stage.layout import (
    FILL,
    GAP,
    SMALL_BUTTON,
    SMALL_GAP,
    Share,
)
from supertrash.stage.theme import PALE_WOOD, PAPER
from supertrash.stage.widgets import Label, Panel, Picture, Widget, grouped
from supertrash.words import headings, names, storage
from supertrash.words import scoreboard as words

_WIDTH, _HEIGHT = 290, 520
"""The most room that one player takes."""
_MODE_BUTTON = 170
_MOST_TROPHIES = 7
_HOLLOW = 0.25


class Scoreboard(PagedScreen):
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
        if not self.scores:
            yield from self.header(self.name, "icons/trophy")
            if self.unreadable:
                yield from empty_yard(self, storage.UNREADABLE, ("icons/warning",))
            else:
                steps = "icons/person", "icons/pencil", "icons/trophy"
                yield from empty_yard(self, words.EMPTY, steps)
            return
        layout = self.layout
        body, tools = yield from self.frame(self.name, "icons/trophy", 4 * _MODE_BUTTON + 24)
        yield from self._mode_buttons(tools)
        per_page = layout.how_many(body.width, _WIDTH) * (2 if layout.upright else 1)
        on_page = self.paginate(len(self.scores), per_page)
        stands, foot = layout.rows(body, FILL, SMALL_BUTTON if self.pages > 1 else 0)
        aspect = 0.85 if layout.upright and len(on_page) > 2 else _WIDTH / _HEIGHT
        places = layout.tiles(stands, len(on_page), aspect, 1.2 * _WIDTH, gap=SMALL_GAP)
        for step, (index, place) in enumerate(zip(on_page, places, strict=True)):
            score, start = self.scores[index], self.turned.later(0.03 + 0.12 * step)
            yield from grouped(seat_name(score.player), self._stand(score, place, start))
        yield from self.page_buttons(layout.box(foot, PAGER))

    def _mode_buttons(self, area: pygame.Rect) -> Iterator[Button]:
        modes = None, *Mode
        for mode, place in zip(modes, self.layout.grid(area, len(modes), gap=8), strict=True):
            yield Button(
                place,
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

    def _stand(self, score: Score, area: pygame.Rect, start: Cue) -> Iterator[Widget]:
        layout, player = self.layout, score.player
        costume, leads = costume_of(player.seat), 0 < score.won == self.scores[0].won
        above, crate = layout.rows(area, FILL, Share(2.4 if layout.upright else 1.8), gap=0)
        lid, front, _ = layout.rows(crate, LID, FILL, SMALL_GAP, gap=4)
        sheet = layout.inset(front, 2 * SMALL_GAP, 0)
        shelf, tallies = layout.rows(layout.inset(sheet, 6, 4), Share(2), Share(3), gap=4)
        yield Crate(crate, costume.tint)
        yield Label(name_area(layout, lid), seat_name(player), 26, heavy=True)
        yield Panel(sheet, PAPER, radius=12, shadow=False)
        feet = layout.box(above, 130, at="midbottom").move(0, self.viewport.px(TREAD / 2))
        mood = Mood.DELIGHTED if leads else Mood.CALM
        yield Standing(feet, costume, mood, arrival=start.tween())
        if leads:
            prize = layout.box(layout.inset(above, GAP, 0), 72, 72, at="bottomright")
            prize.bottom += self.viewport.px(TREAD * 0.7)
            yield Popping(prize, "icons/trophy", start.tween(delay=0.3))
        yield from self._trophy_shelf(score, shelf, start)
        yield from self._tallies(score, tallies, start)

    def _tallies(self, score: Score, area: pygame.Rect, start: Cue) -> Iterator[Widget]:
        layout = self.layout
        tallies = (
            ("played", words.PLAYED, "icons/cards", score.played),
            ("streak", words.STREAK, "icons/streak", score.streak),
            ("chain", words.CHAIN, "icons/chain", score.longest_chain),
            ("matches", words.MATCHES, "icons/crown", score.matches_won),
        )
        for index, cell in enumerate(layout.grid(area, 2, 2, gap=4)):
            tally, label, icon, count = tallies[index]
            top, caption = layout.rows(cell, FILL, 23, gap=0)
            spot, number = layout.grid(top, 2, gap=4)
            arrival = start.tween(delay=0.1 * index)
            yield Popping(spot, icon, arrival) if count else Picture(spot, icon, opacity=_HOLLOW)
            yield Label(number, str(count), 34, heavy=True, align="left")
            yield Label(caption, label, 15)
            id = tally, score.player.id
            yield ReadAloud(cell, label, self.audio, id=id, detail=str(count))

    def _trophy_shelf(self, score: Score, area: pygame.Rect, start: Cue) -> Iterator[Widget]:
        """A trophy for each win, overlapping to fit, until the shelf is full."""
        layout, shown = self.layout, min(score.won, _MOST_TROPHIES)
        top, plank = layout.rows(area, FILL, 30, gap=0)
        number, room = layout.columns(top, 64, FILL, gap=0)
        first = layout.box(room, 60, 60, at="bottomleft")
        pitch = min(first.width * 0.9, (room.width - first.width) / max(1, shown - 1))
        yield Label(number, str(score.won), 48, heavy=True)
        if not shown:
            yield Picture(first, "icons/trophy", opacity=_HOLLOW)
        for index in range(shown):
            yield Popping(
                first.move(pitch * index, 0), "icons/trophy", start.tween(delay=0.08 * index)
            )
        yield Panel(plank, PALE_WOOD, radius=8, shadow=False)
        yield Label(layout.inset(plank, SMALL_GAP, 2), words.WON, 18, heavy=True)
        yield ReadAloud(
            area, words.WON, self.audio, id=("won", score.player.id), detail=str(score.won)
        )
