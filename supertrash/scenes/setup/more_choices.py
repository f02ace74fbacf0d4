"""The seating's second page: one game or a match, and the undo rule."""

from collections.abc import Iterator
from functools import partial

from supertrash.model.seating import MAX_WINS, UndoRule
from supertrash.model.seats import Animal
from supertrash.scenes.setup.seating_page import SeatingPage
from supertrash.scenes.widgets.explained import Explained, Switch
from supertrash.scenes.widgets.notice_board import Heading, NoticeBoard
from supertrash.stage.controls import Button
from supertrash.stage.geometry import columns, grid
from supertrash.stage.theme import PAPER, SKY
from supertrash.stage.widgets import Label, Picture, Widget, grouped
from supertrash.words import names
from supertrash.words import seating as words

_USUAL_WINS = 3


class MoreChoices(SeatingPage):
    name = words.MORE

    def build(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        yield from self.header(words.MORE, "icons/trophy")
        yield from grouped(words.LENGTH, self._length())
        yield from grouped(words.UNDO, self._undo())
        yield self.ok_button(rect(786, 608, 460, 90))

    def _length(self) -> Iterator[Widget]:
        rect, wins = self.viewport.rect, self.seating.wins
        yield NoticeBoard(rect(24, 100, 744, 604))
        yield Heading(rect(74, 144, 640, 50), words.LENGTH, "icons/flag")
        single, match = columns(rect(74, 202, 644, 126), 2, self.viewport.px(14))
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
        yield from self._wins(wins)
        yield Switch(
            rect(74, 548, 644, 104),
            words.COUNTDOWN,
            "icons/countdown",
            self._flip_countdown,
            id="countdown",
            detail=words.COUNTDOWN_LINE,
            on=self.seating.countdown,
            fill=PAPER,
        )

    def _wins(self, wins: int) -> Iterator[Widget]:
        """A ten-frame of trophies, like the one on the number cards."""
        rect = self.viewport.rect
        length = words.FIRST_TO.format(wins=wins) if wins > 1 else words.ONE_GAME
        yield Label(rect(196, 342, 400, 48), length, 32, heavy=True)
        for index, cell in enumerate(grid(rect(206, 394, 380, 138), 5, 2, self.viewport.px(6))):
            yield Picture(cell, "icons/trophy", opacity=1 if index < wins else 0.14)
        steps = ((74, words.FEWER_WINS, "minus", -1), (614, words.MORE_WINS, "plus", 1))
        for left, label, icon, step in steps:
            yield Button(
                rect(left, 410, 104, 100),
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

    def _undo(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        yield NoticeBoard(rect(776, 100, 480, 496), peeking=(Animal.POSSUM, Animal.RAT))
        yield Heading(rect(826, 144, 380, 50), words.UNDO, "icons/undo")
        places = grid(rect(826, 202, 380, 346), 1, len(UndoRule), self.viewport.px(12))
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
