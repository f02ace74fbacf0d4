"""Looking back on a game: how the race went, its replay and its deck."""

from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.model.race import race
from supertrash.model.records import Record
from supertrash.play.naming import seat_name
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.results.chart import Lane
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button, Hotspot
from supertrash.stage.layout import FILL, FOOTER, GAP, MARGIN, SMALL_GAP, WIDE_BUTTON
from supertrash.stage.theme import PAPER
from supertrash.stage.widgets import Label, Widget
from supertrash.words import common
from supertrash.words import results as words

_NAME, _SCORE, _LENGTH = 130, 124, 30
_BUTTONS = 2 * WIDE_BUTTON + GAP
_TALLEST_LANE = 220
_RUN = 2.2


class RaceScreen(Screen):
    name = words.RACE

    def __init__(self, services: Services, record: Record) -> None:
        super().__init__(services)
        self._record, self._race = record, race(record.events)
        self._begins = self.opened.later(0.2)

    def build(self) -> Iterator[Widget]:
        layout, record = self.layout, self._record
        if layout.upright:
            board, buttons = layout.rows(self.body, FILL, FOOTER)
        else:
            board, buttons = self.body, self.header_corner(_BUTTONS)
        yield from self.header(self.name, "icons/flag", 0 if layout.upright else _BUTTONS)
        yield NoticeBoard(board, PAPER)
        inside = layout.inset(board, 1.7 * MARGIN, 1.5 * MARGIN)
        _, lanes, length = layout.rows(inside, SMALL_GAP, FILL, _LENGTH, gap=0)
        yield from self._lanes(lanes)
        yield Label(length, words.TURNS.format(count=len(self._race.progress[0]) - 1), 20)
        yield Hotspot(lanes, words.RACE, self._rerun, id="race", says=words.RACE_EXPLAINED)
        left, right = layout.columns(buttons, WIDE_BUTTON, WIDE_BUTTON)
        watch = partial(self.router.push, routes.Replay(record))
        yield Button(left, common.WATCH, "icons/replay", watch, id="watch", default=True)
        check = partial(self.router.push, routes.DeckCheck(record.events, record.seating.seats))
        yield Button(right, words.CHECK_DECK, "icons/deck", check, id="check-deck")

    def _lanes(self, area: pygame.Rect) -> Iterator[Widget]:
        layout, seats = self.layout, self._record.seating.seats
        rows = layout.rows(area, *[_TALLEST_LANE] * len(seats), gap=SMALL_GAP)
        for seat, (sitter, row) in enumerate(zip(seats, rows, strict=True)):
            name, lane, score = layout.columns(row, _NAME, FILL, _SCORE, gap=SMALL_GAP)
            filled = words.FILLED.format(
                count=self._race.progress[seat][-1], spots=self._race.slots[seat]
            )
            run = self._begins.tween(_RUN, 0.05 * seat)
            yield Label(name, seat_name(sitter), 24, heavy=True)
            yield Lane(lane, self._race, seat, costume_of(sitter), run)
            yield Label(score, filled, 22, heavy=True)

    def _rerun(self) -> None:
        self.audio.play("slide")
        self._begins = self.timeline.cue()
        self.refresh()
