"""A message with answers, the screen shown instead of a traceback, and a repair's progress."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from supertrash.model.seats import Animal
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.routes import DialogButton
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.decor import FRAME, NoticeBoard, notice
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import CREAM, GRASS, PALE_WOOD, square
from supertrash.stage.ui import (
    FILL,
    GAP,
    HEADER,
    WIDE_BUTTON,
    Button,
    Label,
    Panel,
    Picture,
    Widget,
)
from supertrash.words import Spoken, Text, menus
from supertrash.words import storage as words


class DialogScreen(Screen):
    """Any answer closes it, and so does Escape. The first answer has the focus."""

    name = menus.NOTICE
    overlay = True

    def __init__(
        self,
        services: Services,
        message: Text,
        picture: str,
        answers: Sequence[DialogButton],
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

    def _choose(self, answer: DialogButton) -> None:
        self.back()
        if answer.then:
            answer.then()


class OopsScreen(Screen):
    name = menus.OOPS

    def __init__(self, services: Services, log_file: Path | None) -> None:
        super().__init__(services)
        self._log_file = log_file

    def shown(self) -> None:
        self.audio.say(menus.CRASHED)

    def back(self) -> None:
        self.services.go_home()

    def build(self) -> Iterator[Widget]:
        details = [menus.CRASH_LOG.format(path=self._log_file)] if self._log_file else []
        picture = face(Animal.RACCOON, Mood.SURPRISED)
        row = yield from notice(self.layout, picture, menus.CRASHED, details)
        place = self.layout.box(row, WIDE_BUTTON)
        yield Button(place, menus.HOME, "icons/home", self.back, id="home", fill=GRASS)


_STEPS = 100


class RepairingScreen(Screen):
    """A raccoon moves along a bar towards the games. It closes when `progress` gives None."""

    name = words.REPAIRING

    def __init__(self, services: Services, progress: Callable[[], float | None]) -> None:
        super().__init__(services)
        self._progress = progress
        self.steps_done = 0

    def shown(self) -> None:
        self.audio.say(words.REPAIRING)

    def back(self) -> None:
        """Does nothing, since the screen beneath needs the saved games."""

    def update(self, dt: float) -> None:
        super().update(dt)
        done = self._progress()
        if done is None:
            self.router.pop()
            self.services.start_language()  # Until now, the settings could not be read.
            self.services.change_settings()
        elif int(done * _STEPS) > self.steps_done:
            self.steps_done = int(done * _STEPS)
            self.refresh()

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        board = layout.box(layout.page, 840, 400)
        line, row = layout.grid(layout.inset(board, FRAME + 2 * GAP, FRAME), 1, 2)
        track, goal = layout.columns(row, FILL, 100)
        bar = layout.box(track, height=52)
        filled = bar.move_to(
            width=bar.height + (bar.width - bar.height) * self.steps_done // _STEPS
        )
        head = square(self.viewport.px(140), (filled.right - bar.height / 2, bar.centery))
        yield NoticeBoard(board)
        yield Label(line, words.REPAIRING, 40, heavy=True)
        yield Panel(bar, PALE_WOOD, shadow=False)
        yield Panel(filled, GRASS, shadow=False)
        yield Picture(goal, "icons/history")
        yield Picture(head, face(Animal.RACCOON))
        yield self.mute_button(self.header_corner(HEADER))
