"""What a player sees instead of a traceback."""

from collections.abc import Iterator
from pathlib import Path

from supertrash.model.seats import Animal
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.cast import Mood, face
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.theme import GRASS
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.words import common


class Oops(Screen):
    fixed_page = True
    name = common.OOPS

    def __init__(self, services: Services, log_file: Path | None) -> None:
        super().__init__(services)
        self._log_file = log_file

    def shown(self) -> None:
        self.audio.say(common.CRASHED)

    def back(self) -> None:
        self.services.go_home()

    def build(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        yield NoticeBoard(rect(220, 190, 840, 450))
        yield Picture(rect(530, 70, 220, 220), face(Animal.RACCOON, Mood.DISMAYED))
        yield Label(rect(280, 300, 720, 110), common.CRASHED, 36, heavy=True)
        if self._log_file:
            yield Label(rect(280, 415, 720, 80), common.CRASH_LOG.format(path=self._log_file), 20)
        yield Button(
            rect(490, 510, 300, 84), common.HOME, "icons/home", self.back, id="home", fill=GRASS
        )
