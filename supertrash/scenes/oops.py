"""What a player sees instead of a traceback."""

from collections.abc import Iterator
from pathlib import Path

from supertrash.model.seats import Animal
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.notice_board import notice
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.layout import (
    WIDE_BUTTON,
)
from supertrash.stage.theme import GRASS
from supertrash.stage.widgets import Widget
from supertrash.words import common


class OopsScreen(Screen):
    name = common.OOPS

    def __init__(self, services: Services, log_file: Path | None) -> None:
        super().__init__(services)
        self._log_file = log_file

    def shown(self) -> None:
        self.audio.say(common.CRASHED)

    def back(self) -> None:
        self.services.go_home()

    def build(self) -> Iterator[Widget]:
        details = [common.CRASH_LOG.format(path=self._log_file)] if self._log_file else []
        picture = face(Animal.RACCOON, Mood.SURPRISED)
        row = yield from notice(self.layout, picture, common.CRASHED, details)
        place = self.layout.box(row, WIDE_BUTTON)
        yield Button(place, common.HOME, "icons/home", self.back, id="home", fill=GRASS)
