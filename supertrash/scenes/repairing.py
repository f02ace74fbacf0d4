"""What a player sees while the saved games are upgraded or recovered."""

from collections.abc import Callable, Iterator

from supertrash.model.seats import Animal
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.cast import face
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.theme import GRASS, PALE_WOOD
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import storage as words

_STEPS = 100
_LEFT, _LENGTH, _THICKNESS = 300, 580, 52


class Repairing(Screen):
    """A raccoon moves along a bar towards the games. It closes when `progress` gives None."""

    name = words.REPAIRING

    def __init__(self, services: Services, progress: Callable[[], float | None]) -> None:
        super().__init__(services)
        self._progress = progress
        self.steps_done = 0

    def shown(self) -> None:
        self.audio.say(words.REPAIRING)

    def back(self) -> None:
        """The screen beneath has nothing to show yet."""

    def update(self, dt: float) -> None:
        super().update(dt)
        done = self._progress()
        if done is None:
            self.router.pop()
            self.services.change_settings()  # Until now, the stored ones could not be read.
        elif int(done * _STEPS) > self.steps_done:
            self.steps_done = int(done * _STEPS)
            self.refresh()

    def build(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        filled = _THICKNESS + (_LENGTH - _THICKNESS) * self.steps_done / _STEPS
        yield NoticeBoard(rect(220, 160, 840, 400))
        yield Label(rect(280, 205, 720, 130), words.REPAIRING, 40, heavy=True)
        for length, fill in (_LENGTH, PALE_WOOD), (filled, GRASS):
            yield Panel(rect(_LEFT, 410, length, _THICKNESS), fill, shadow=False)
        yield Picture(rect(_LEFT + _LENGTH + 34, 386, 100, 100), "icons/history")
        yield Picture(rect(_LEFT + filled - 91, 364, 130, 130), face(Animal.RACCOON))
        yield self.mute_button(rect(1192, 16, 68, 66))
