"""A message over the current screen, with a few ways to answer it."""

from collections.abc import Generator, Iterator, Sequence
from functools import partial

import pygame

from supertrash.scenes.routes import Answer
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.notice_board import FRAME, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.layout import (
    BUTTON,
    GAP,
    WIDE_BUTTON,
    Layout,
)
from supertrash.stage.theme import CREAM, GRASS
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.words import Spoken, Text, common

_WIDTH, _PICTURE = 820, 180


def notice(
    layout: Layout, picture: str, message: Text, details: Sequence[Text]
) -> Generator[Widget, None, pygame.Rect]:
    """Yields a board as tall as its words need, and returns the row left for its buttons."""
    column = layout.box(layout.page, _WIDTH)
    lines = [(message, 36), *((detail, 22) for detail in details)]
    writing = layout.inset(column, FRAME + GAP)
    heights = [layout.text_height(line, size, writing) for line, size in lines]
    heights = [_PICTURE / 2 - FRAME, max(110, heights[0]), *heights[1:], BUTTON]
    whole = sum(heights) + GAP * len(heights) + 2 * FRAME
    above, board = layout.rows(column, _PICTURE / 2, whole, gap=0)
    _, *places, buttons = layout.rows(layout.inset(board, FRAME + GAP, FRAME), *heights)
    yield NoticeBoard(board)
    yield Picture(layout.box(above.union(board), _PICTURE, _PICTURE, at="midtop"), picture)
    for place, (line, size) in zip(places, lines, strict=True):
        yield Label(place, line, size)
    return buttons


class Dialog(Screen):
    """Any answer closes it, and so does Escape. The first answer has the focus."""

    name = common.NOTICE
    overlay = True

    def __init__(
        self,
        services: Services,
        message: Text,
        picture: str,
        answers: Sequence[Answer],
        details: Sequence[Text],
    ) -> None:
        super().__init__(services)
        self.message, self._picture, self._answers = message, picture, answers
        self._details = details

    def shown(self) -> None:
        if isinstance(self.message, Spoken):
            self.audio.say(self.message)

    def build(self) -> Iterator[Widget]:
        layout, count = self.layout, len(self._answers)
        row = yield from notice(layout, self._picture, self.message, self._details)
        places = layout.columns(row, *[WIDE_BUTTON] * count)
        for index, (answer, place) in enumerate(zip(self._answers, places, strict=True)):
            yield Button(
                place,
                answer.label,
                answer.icon,
                partial(self._choose, answer),
                id=answer.id,
                fill=CREAM if index else GRASS,
                size=30,
            )

    def _choose(self, answer: Answer) -> None:
        self.back()
        if answer.then:
            answer.then()
