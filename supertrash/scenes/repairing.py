"""What a player sees while the saved games are upgraded or recovered."""

from collections.abc import Callable, Iterator

from supertrash.model.seats import Animal
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.notice_board import FRAME, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.geometry import square
from supertrash.stage.layout import (
    FILL,
    GAP,
    HEADER,
)
from supertrash.stage.theme import GRASS, PALE_WOOD
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import storage as words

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
