"""A message over the current screen, with a few ways to answer it."""

from collections.abc import Iterator, Sequence
from functools import partial

from supertrash.scenes.routes import Answer
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.notice_board import notice
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.layout import WIDE_BUTTON
from supertrash.stage.theme import CREAM, GRASS
from supertrash.stage.widgets import Widget
from supertrash.words import Spoken, Text, common


class DialogScreen(Screen):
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
                says=answer.says,
                fill=CREAM if index else GRASS,
                size=30,
            )

    def _choose(self, answer: Answer) -> None:
        self.back()
        if answer.then:
            answer.then()
