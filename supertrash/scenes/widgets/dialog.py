"""A message over the current screen, with a few ways to answer it."""

from collections.abc import Iterator, Sequence
from functools import partial

from supertrash.scenes.routes import Answer
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.theme import CREAM, GRASS
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.words import Spoken, Text, common


class Dialog(Screen):
    """Any answer closes it, and so does Escape. The first answer has the focus."""

    fixed_page = True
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
        rect = self.viewport.rect
        yield NoticeBoard(rect(240, 160, 800, 440))
        yield Picture(rect(555, 85, 170, 170), self._picture)
        yield Label(rect(300, 262, 680, 190 - 48 * len(self._details)), self.message, 38)
        for index, detail in enumerate(reversed(self._details)):
            yield Label(rect(290, 406 - 48 * index, 700, 52), detail, 24)
        width = min(330, 720 / len(self._answers))
        left = 648 - width * len(self._answers) / 2
        for index, answer in enumerate(self._answers):
            yield Button(
                rect(left + width * index, 470, width - 16, 84),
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
