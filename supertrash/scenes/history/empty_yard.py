"""What a list shows while there is nothing in it: the cast, and what to do about it."""

from collections.abc import Iterator

from supertrash.model.seats import Animal
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.figures import Figure
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.read_aloud import ReadAloud
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.geometry import from_middle
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.words import Text


def empty_yard(screen: Screen, line: Text, *steps: str) -> Iterator[Widget]:
    """`steps` are icons that tell what `line` says, in order."""
    rect = screen.viewport.rect
    board = rect(250, 112, 780, 306)
    yield NoticeBoard(board)
    for index, icon in enumerate(steps):
        left = 640 + 170 * from_middle(index, len(steps)) - 50
        yield Popping(
            rect(left, 156, 100, 100), icon, screen.opened.tween(delay=0.2 + 0.25 * index)
        )
        if index:
            yield Picture(rect(left - 56, 186, 42, 42), "icons/next")
    yield Label(rect(296, 266, 688, 116), line, 30)
    yield ReadAloud(board, line, screen.audio, id="empty")
    for index, animal in enumerate(Animal):
        stoop = 9 * abs(index - 2.5) ** 1.5
        area = rect(190 + 152 * index, 464 - stoop, 140, 231)
        yield Figure(area, animal, hop=screen.opened.tween(delay=0.3 + 0.12 * index))
