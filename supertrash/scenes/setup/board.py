"""The board that one person or seat is changed on."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial

import pygame

from supertrash.model.seats import Level, Seat
from supertrash.play.naming import seat_name
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.setup.cards import ASPECT, BigCard, called
from supertrash.scenes.widgets.notice_board import FRAME, NoticeBoard
from supertrash.stage.animation import Tween
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, GAP, SMALL_GAP, Layout
from supertrash.stage.theme import PAPER
from supertrash.stage.widgets import Widget
from supertrash.words import Text, names
from supertrash.words import seating as words

TOOL = 104
"""The height of a row of buttons on it."""
_WIDEST, _TALLEST, _TALLEST_UPRIGHT = 1180, 620, 1050
_CARD, _TABS = 290, 72


def portrait_board(
    layout: Layout, seat: Seat, name: Text, hop: Tween
) -> Generator[Widget, None, tuple[pygame.Rect, pygame.Rect, pygame.Rect]]:
    """Yields the board and a card of `seat`.

    Returns the room under the card, the room beside it, and a row for buttons beneath that.
    """
    board = layout.box(layout.page, _WIDEST, _TALLEST_UPRIGHT if layout.upright else _TALLEST)
    side = _CARD / ASPECT + _TABS if layout.upright else _CARD
    portrait, rest = layout.split(layout.inset(board, FRAME + SMALL_GAP), side, FILL, gap=2 * GAP)
    card, tabs = layout.rows(portrait, _CARD / ASPECT, _TABS)
    choices, buttons = layout.rows(rest, FILL, TOOL, gap=2 * GAP)
    yield NoticeBoard(board)
    yield BigCard(layout.box(card, _CARD), seat, name, hop=hop)
    return tabs, choices, buttons


def member_tabs(
    layout: Layout, area: pygame.Rect, team: Seat, chosen: int, choose: Callable[[int], object]
) -> Iterator[Button]:
    """A face for each of a team, to say whom the board is about."""
    members = team.members if team.mates else ()
    for place, rect in enumerate(layout.tiles(area, len(members), gap=SMALL_GAP)):
        yield Button(
            rect,
            seat_name(members[place]),
            face(costume_of(members[place])),
            partial(choose, place),
            id=("member", place),
            says=called(members[place]),
            group=words.TEAM,
            selected=place == chosen,
            icon_only=True,
        )


def level_buttons(
    places: Sequence[pygame.Rect], seat: Seat, choose: Callable[[Level], object]
) -> Iterator[Button]:
    for level, place in zip(Level, places, strict=True):
        yield Button(
            place,
            names.LEVELS[level],
            f"icons/level-{level}",
            partial(choose, level),
            id=level,
            group=words.PICK_KIND,
            selected=level is seat.level and not seat.rival,
            fill=PAPER,
            size=22,
        )
