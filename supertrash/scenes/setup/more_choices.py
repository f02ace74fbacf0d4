"""One game or a match, and the undo rule."""

from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.model.seating import MAX_WINS, UndoRule
from supertrash.scenes.setup.duration import Duration
from supertrash.scenes.setup.seating_page import SeatingPage
from supertrash.scenes.widgets.explained import Explained, Switch
from supertrash.scenes.widgets.notice_board import FRAME, Heading, NoticeBoard
from supertrash.stage.controls import Button
from supertrash.stage.layout import BUTTON, FILL, FOOTER, LINE, SMALL_GAP, WIDE_BUTTON, Share
from supertrash.stage.theme import PAPER, SKY
from supertrash.stage.widgets import Label, Picture, Widget, grouped
from supertrash.words import names
from supertrash.words import seating as words

_USUAL_WINS = 3
_DURATION = 220


class MoreChoices(SeatingPage):
    name = words.MORE

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        yield from self.header(words.MORE, "icons/trophy", _DURATION)
        yield Duration(self.header_corner(_DURATION), self.seating)
        boards, footer = layout.rows(self.body, FILL, FOOTER, gap=SMALL_GAP)
        length, undo = layout.split(boards, Share(1.1), FILL, gap=SMALL_GAP)
        yield from grouped(words.LENGTH, self._length(length))
        yield from grouped(words.UNDO, self._undo(undo))
        yield self.ok_button(layout.box(footer, WIDE_BUTTON))

    def _length(self, area: pygame.Rect) -> Iterator[Widget]:
        layout, wins = self.layout, self.seating.wins
        heading, kinds, count, countdown = layout.rows(
            layout.inset(area, FRAME), LINE, FILL, Share(1.3), BUTTON, gap=12
        )
        single, match = layout.grid(kinds, 2)
        yield NoticeBoard(area)
        yield Heading(heading, words.LENGTH, "icons/flag")
        yield Explained(
            single,
            words.ONE_GAME,
            "icons/medal",
            partial(self.choose, words.ONE_GAME_LINE, wins=1, countdown=False),
            id="one-game",
            detail=words.ONE_GAME_LINE,
            selected=wins == 1,
            fill=PAPER,
        )
        yield Explained(
            match,
            words.MATCH,
            "icons/trophy",
            partial(self.choose, words.MATCH_LINE, wins=wins if wins > 1 else _USUAL_WINS),
            id="match",
            detail=words.MATCH_LINE,
            selected=wins > 1,
            fill=PAPER,
        )
        yield from self._wins(count, wins)
        yield Switch(
            countdown,
            words.COUNTDOWN,
            "icons/countdown",
            self._flip_countdown,
            id="countdown",
            detail=words.COUNTDOWN_LINE,
            on=self.seating.countdown,
            fill=PAPER,
        )

    def _wins(self, area: pygame.Rect, wins: int) -> Iterator[Widget]:
        """A ten-frame of trophies, like the one on the number cards."""
        layout = self.layout
        fewer, middle, more = layout.columns(area, BUTTON, FILL, BUTTON)
        line, frame = layout.rows(layout.box(middle, WIDE_BUTTON), LINE, FILL, gap=0)
        length = words.FIRST_TO.format(wins=wins) if wins > 1 else words.ONE_GAME
        yield Label(line, length, 32, heavy=True)
        for index, cell in enumerate(layout.grid(frame, 5, 2, gap=2)):
            yield Picture(cell, "icons/trophy", opacity=1 if index < wins else 0.14)
        steps = ((fewer, words.FEWER_WINS, "minus", -1), (more, words.MORE_WINS, "plus", 1))
        for place, label, icon, step in steps:
            yield Button(
                layout.box(place, height=BUTTON),
                label,
                f"icons/{icon}",
                partial(self._set_wins, min(MAX_WINS, max(1, wins + step))),
                id=("wins", step),
                icon_only=True,
                repeatable=True,
                fill=SKY,
            )

    def _set_wins(self, wins: int) -> None:
        countdown = self.seating.countdown and wins > 1
        self.choose(names.NUMBER.format(number=wins), wins=wins, countdown=countdown)

    def _flip_countdown(self) -> None:
        """Only a match can count down, so switching it on makes one."""
        seating = self.seating
        wins = seating.wins if seating.wins > 1 else _USUAL_WINS
        self.choose(words.COUNTDOWN_LINE, wins=wins, countdown=not seating.countdown)

    def _undo(self, area: pygame.Rect) -> Iterator[Widget]:
        inside = self.layout.inset(area, FRAME)
        heading, *places = self.layout.rows(inside, LINE, *[FILL] * len(UndoRule), gap=12)
        yield NoticeBoard(area)
        yield Heading(heading, words.UNDO, "icons/undo")
        for rule, place in zip(UndoRule, places, strict=True):
            yield Explained(
                place,
                words.UNDO_RULES[rule],
                f"icons/undo-{rule}",
                partial(self.choose, words.UNDO_LINES[rule], undo=rule),
                id=rule,
                detail=words.UNDO_LINES[rule],
                selected=rule is self.seating.undo_rule,
                fill=PAPER,
            )
