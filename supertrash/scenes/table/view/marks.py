"""How help is drawn: a frame and a mark on each good target, and the pointing hand."""

import math
from collections.abc import Iterator

import pygame

from supertrash.scenes.table.board import Board
from supertrash.scenes.table.input.choice import Choice, Guide
from supertrash.scenes.table.layout import BIN, HAND, SHOUT, Gesture, Layer, TableSpot
from supertrash.scenes.table.motion.cards import is_fanned
from supertrash.scenes.table.motion.effects import prop_art
from supertrash.scenes.table.motion.nudges import LIFT
from supertrash.scenes.table.view.plates import plate_of
from supertrash.scenes.widgets.cards import CORNER, style_for
from supertrash.stage.draw import WHITE, Size, Viewport, cached, picture, shapes, square
from supertrash.stage.tween import overshoot
from supertrash.stage.ui import Placing, Section

MARKS = {
    Gesture.TAKE: ("mark-take", "#4ff0b4"),
    Gesture.PUT: ("mark-put", "#ff7ac3"),
    Gesture.DUMP: ("mark-dump", "#ffa53c"),
    Gesture.USE: ("sparkle", "#fff06a"),
}
"""Each gesture's picture and colour."""
PICKED_LIFT = 2
"""The first of two clicks raises its card this many times as far as pointing does."""
_FINGERTIP = (0.3, 0.08)
_TAPS = 4


def show_help(section: Section, board: Board, choice: Choice, guide: Guide) -> None:
    glowing = choice.glowing
    if guide.glow:
        for spot, gesture in glowing.items():
            if spot != SHOUT:
                _show_glow(section, board, spot, gesture, guide.glow.value)
    if choice.picked:
        rect = board.layout.rect(choice.picked)
        rect = rect.move(0, -round(rect.width * LIFT * PICKED_LIFT))
        section.sprite("picked", Layer.GLOW).show(_frame(board, rect, WHITE), rect.center)
        side = round(board.layout.card * 0.5)
        section.sprite("tick", Layer.GLOW + 1).show(
            picture("icons/tick", (side, side)), rect.topright
        )
    if guide.hand and (aim := choice.pointed):
        show_hand(section, board, _area(board, aim, glowing[aim]), guide.hand.value)


def show_hand(section: Section, board: Board, target: pygame.Rect, progress: float) -> None:
    """It taps the target's lower corner, so it hides no numeral and a press on it still counts."""
    card = board.layout.card
    tap = 0 if board.viewport.look.reduced_motion else abs(math.sin(math.pi * _TAPS * progress))
    hand = _tilted(prop_art("hand", board.layout))
    inset = 0.16 if board.working else 0.42  # A stone has its number at its foot.
    x = target.right - min(target.width, card) * inset + tap * card * 0.06
    y = (
        min(target.bottom - card * 0.42, board.viewport.size[1] - hand.height * 0.8)
        + tap * card * 0.1
    )
    section.sprite("hand", Layer.HAND).place(hand, Placing(x, y), _FINGERTIP)


def kept_clear(board: Board, choice: Choice | None, guide: Guide) -> Iterator[pygame.Rect]:
    """Where the picture of a key would cover writing, or be covered by a working or the hand."""
    layout = board.layout
    for seat in layout.seats:
        yield from plate_of(board, seat)[1:]
        for number, card in enumerate(board.view.tableaux[seat], 1):
            if card and not card.number:  # Its name reaches the edge of its slot.
                yield layout.slot(seat, number)
    if board.working:
        yield layout.cloths[board.view.to_move].inflate(layout.card, layout.card)
    if guide.hand and choice and (aim := choice.pointed):
        yield square(layout.card * 3 // 2, _area(board, aim, choice.glowing[aim]).bottomright)


def _area(board: Board, spot: TableSpot, gesture: Gesture) -> pygame.Rect:
    """The area to mark. For a discard it is the trash can's mouth, not the card in it."""
    layout = board.layout
    if spot == BIN and gesture is Gesture.DUMP:
        return layout.decline if is_fanned(board.view) else layout.mouth
    return layout.rect(spot)


def _show_glow(
    section: Section, board: Board, spot: TableSpot, gesture: Gesture, strength: float
) -> None:
    layout, (art, colour) = board.layout, MARKS[gesture]
    rect, mark = _area(board, spot, gesture), prop_art(art, layout)
    if rect is layout.mouth:
        glow = shapes.cached_slab(
            rect.size, colour, board.viewport, rect.height / board.viewport.unit
        )
        section.sprite(art, Layer.BIN_GLOW).show(glow, rect.center, opacity=strength)
        at = rect.left + rect.width / 2, rect.top - mark.height * 0.1
    else:
        frame = section.sprite(("frame", spot), Layer.LANDED if spot == HAND else Layer.GLOW)
        frame.show(_frame(board, rect, colour), rect.center, opacity=strength)
        at = rect.left + mark.width * 0.28, max(rect.top + mark.height * 0.1, mark.height / 2)
    if not board.working:  # Its animal stands there.
        sprite = section.sprite(("mark", spot), Layer.GLOW + 1)
        sprite.place(mark, Placing(*at, overshoot(strength)))


def _frame(board: Board, rect: pygame.Rect, colour: str) -> pygame.Surface:
    thickness = round(board.layout.card * (0.22 if style_for(board.viewport.look).bold else 0.17))
    size, edge = rect.inflate(thickness, thickness).size, round(board.layout.card * 0.085)
    radius = round(min(rect.size) * CORNER + thickness / 2)
    return _edged_ring(size, colour, radius, thickness, edge, board.viewport)


@cached
def _edged_ring(
    size: Size, colour: str, radius: int, thickness: int, edge: int, viewport: Viewport
) -> pygame.Surface:
    """Its white edge keeps it apart from a cloth or a lawn of its own colour."""
    outside = size[0] + 2 * edge, size[1] + 2 * edge
    whole = shapes.ring(outside, WHITE, radius + edge, 2 * edge, viewport).copy()
    whole.blit(shapes.ring(size, colour, radius, thickness, viewport), (edge, edge))
    return whole


@cached
def _tilted(hand: pygame.Surface) -> pygame.Surface:
    return pygame.transform.rotozoom(hand, 22, 1)
