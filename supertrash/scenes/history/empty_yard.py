"""What a list shows while there is nothing in it: the cast, and what to do about it."""

from collections.abc import Iterator, Sequence

from supertrash.model.seats import Animal
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.drawing import FIGURE_ASPECT
from supertrash.scenes.widgets.animals import HOP, Standing
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.notice_board import FRAME, NoticeBoard
from supertrash.scenes.widgets.read_aloud import ReadAloud
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.layout import (
    FILL,
    SMALL_GAP,
    Share,
)
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.words import Text


def empty_yard(
    screen: Screen, line: Text, steps: Sequence[str], cast: Sequence[Costume] = ()
) -> Iterator[Widget]:
    """`steps` are icons that tell what `line` says, in order. `cast` is everyone by default."""
    layout, cast = screen.layout, cast or [Costume(animal) for animal in Animal]
    top, lawn = layout.rows(screen.body, FILL, Share(1.4 if layout.upright else 0.8))
    board = layout.box(top, 780, 320)
    icons, writing = layout.rows(layout.inset(board, FRAME), 100, FILL, gap=SMALL_GAP)
    yield NoticeBoard(board)
    places = layout.columns(icons, *[100, 42] * (len(steps) - 1), 100)
    for index, (icon, place) in enumerate(zip(steps, places[::2], strict=True)):
        yield Popping(place, icon, screen.opened.tween(delay=0.2 + 0.25 * index))
    for place in places[1::2]:
        yield Picture(place, "icons/next")
    yield Label(writing, line, 30)
    yield ReadAloud(board, line, screen.audio, id="empty")
    for index, place in enumerate(layout.tiles(lawn, len(cast), 1 / FIGURE_ASPECT, 150, gap=24)):
        yield Standing(place, cast[index], hop=screen.opened.tween(HOP, 0.3 + 0.12 * index))
