"""The middle of the table: the piles' stands, lucky draws, the shout's button and the wait."""

import math
from collections.abc import Sequence

import pygame

from supertrash.game.cards import Card
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.layout import Layer, TableLayout
from supertrash.scenes.table.motion.effects import prop_art, smoke_points
from supertrash.scenes.widgets.cards import ASPECT, CORNER, CardStyle, card_picture
from supertrash.scenes.widgets.decor import SpeechBubble
from supertrash.scenes.widgets.svg import pen
from supertrash.stage.draw import (
    CREAM,
    INK,
    PAPER,
    PLUM,
    Pixel,
    Size,
    Viewport,
    cached,
    draw_centred,
    from_middle,
    picture,
    shapes,
)
from supertrash.stage.tween import between, overshoot
from supertrash.stage.ui import FOOT, Placing, Section

_LID_HINGE = (17 / 300, 33 / 50)
_CARDS_PER_LAYER, _MOST_LAYERS = 22, 3
"""The draw pile's thickness is drawn as layers under its top card."""
_ENTRANCE_SECONDS = 0.28
_EIGHTHS = 8


def entrance(board: Board) -> float:
    """The scale of the new mover or the shout's button as it springs up."""
    if board.viewport.look.reduced_motion or not board.busy:
        return 1
    return overshoot(between(board.announced.elapsed, 0, _ENTRANCE_SECONDS))


def is_shout_due(board: Board) -> bool:
    """Whether the shout's button is on show. The piles make way for it."""
    return board.view.complete and board.view.winner is None


def state_of(board: Board) -> object:
    """A value that changes whenever the hub needs redrawing."""
    return board.revision, board.fan.value, board.smoke.value


def show_hub(section: Section, board: Board) -> None:
    view, layout, viewport = board.view, board.layout, board.viewport
    if is_shout_due(board):
        return
    if not view.is_puzzle:
        beneath = max(0, view.draw_count - 1)
        layers = min(beneath, 1 + view.draw_count // _CARDS_PER_LAYER, _MOST_LAYERS)
        deck = _deck(layout.draw.size, layers, viewport)
        section.sprite("deck", Layer.FURNITURE).show(deck, layout.draw.center)
    elif beneath := max(len(view.discard[1:]), len(board.next_view.discard[1:])):
        area = layout.inside_bin(beneath)
        bubble = _bubble(area.size, (layout.bin.centerx - area.x, layout.bin.y - area.y), viewport)
        section.sprite("inside", Layer.FURNITURE).place(bubble, Placing(*area.topleft), (0, 0))
    _show_bin(section, layout, board.fan.value)
    if board.fan.value == 1 and view.discard:
        top = layout.fan[0]
        flag = section.sprite("top", Layer.ON_CARDS)
        flag.show(prop_art("mark-top", layout), (top.left, top.centery + top.width / 3))
    elif not board.fan.value:
        _show_lucky_draws(section, board)
    if board.smoke.value:
        for point in smoke_points(layout, board.smoked_seat):
            puff = section.sprite(("smoke", point), Layer.ON_CARDS)
            puff.place(prop_art("smoke", layout), Placing(*point, overshoot(board.smoke.value)))


def show_shout_button(section: Section, board: Board, lift: float) -> None:
    x, y = board.layout.shout.center
    placing = Placing(x, y - lift * board.viewport.px(5), entrance(board))
    section.sprite("shout", Layer.GLOW).place(prop_art("shout", board.layout), placing)


def show_wait(section: Section, board: Board, left: float) -> None:
    """An hourglass over each pile while a press on it would do nothing. Its ring runs down."""
    layout, viewport = board.layout, board.viewport
    eighths = _EIGHTHS if viewport.look.reduced_motion else math.ceil(left * _EIGHTHS)
    sign = _hourglass(round(layout.draw.width * 0.7), eighths, viewport)
    for index, pile in enumerate((layout.draw, layout.discard)):
        at = pile.centerx, pile.top - sign.height * 0.3
        section.sprite(("wait", index), Layer.GLOW).show(sign, at)


def show_draw_order(section: Section, board: Board, draw: Sequence[Card]) -> None:
    """The whole draw pile face up, to be read like lines of text. A back shows where it starts."""
    area, viewport = board.layout.draw_order, board.viewport
    strip = shapes.slab(area.size, CREAM, viewport)
    room = strip.get_rect().inflate(-viewport.px(20), -viewport.px(12))
    rows = 3 if viewport.upright else 2
    columns = math.ceil((len(draw) + 1) / rows)
    across, down = room.width / columns, room.height / rows
    width = int(min(across - 1, (down - 1) / ASPECT))
    across = min(across, width * 1.2)
    for index, card in enumerate((None, *draw)):
        row, column = divmod(index, columns)
        centre = room.centerx + from_middle(column, columns) * across, room.top + (row + 0.5) * down
        draw_centred(strip, card_picture(card, width, None, CardStyle(bold=True)), centre)
    section.sprite("upcoming", Layer.PLATES).show(strip, area.center)


def _show_bin(section: Section, layout: TableLayout, opened: float) -> None:
    """The trash can behind the discard pile. It gives way to a Dumpster as `opened` goes to 1."""
    x, floor, grown = layout.discard.centerx, layout.discard.bottom, between(opened, 0, 0.4)
    if grown < 1:
        bin_ = section.sprite("bin", Layer.FURNITURE)
        bin_.place(
            prop_art("bin", layout), Placing(x, floor - layout.hub_unit * 0.16, 1 - grown), FOOT
        )
    if grown:
        dumpster, lid = prop_art("dumpster", layout), prop_art("dumpster-lid", layout)
        section.sprite("dumpster", Layer.CARDS - 1).place(dumpster, Placing(x, floor, grown), FOOT)
        hinge = x - dumpster.width * 0.44 * grown, floor - dumpster.height * grown
        swing = 24 * overshoot(between(opened, 0.4, 1))
        section.sprite("lid", Layer.FURNITURE).place(lid, Placing(*hinge, grown, swing), _LID_HINGE)


def _show_lucky_draws(section: Section, board: Board) -> None:
    view, layout = board.next_view, board.layout
    allowed = view.rules.lucky_draws(view.to_move)
    for index in range(allowed):
        clover = prop_art("lucky" if index < view.lucky else "lucky-used", layout)
        x = layout.lucky.centerx + from_middle(index, allowed) * clover.width * 0.9
        section.sprite(("clover", index), Layer.FURNITURE).show(clover, (x, layout.lucky.centery))


@cached
def _deck(size: Size, layers: int, viewport: Viewport) -> pygame.Surface:
    """The draw pile's place, and its thickness under the top card."""
    pile = pygame.Rect((0, 0), size)
    whole = pygame.Surface(pile.scale_by(1.3).size, pygame.SRCALPHA)
    pile.center, radius = whole.get_rect().center, pile.width * CORNER
    well = pile.inflate(pile.width * 0.1, pile.width * 0.1).move(0, pile.width * 0.06)
    whole.blit(shapes.halo(well.size, INK, round(radius), pile.width // 14, 0.3), well)
    edge = shapes.slab(pile.size, CREAM, viewport, radius / viewport.unit)
    for layer in range(layers, 0, -1):
        whole.blit(edge, pile.move(0, layer * viewport.line * 1.6))
    return whole


@cached
def _bubble(size: Size, speaker: Pixel, viewport: Viewport) -> pygame.Surface:
    """The speech bubble in which a puzzle's trash can shows the cards beneath its top one."""
    whole = pygame.Surface((size[0], speaker[1] + 1), pygame.SRCALPHA)
    SpeechBubble(pygame.Rect((0, 0), size), speaker).draw(whole, viewport)
    return whole


@cached
def _hourglass(side: int, eighths: int, viewport: Viewport) -> pygame.Surface:
    sign = shapes.disc(side, PAPER, viewport).copy()
    radius, angle = side * 0.44 - viewport.line, math.tau * (eighths / _EIGHTHS - 0.001)
    x, y = side / 2 - radius * math.sin(angle), side / 2 - radius * math.cos(angle)
    arc = f"M{side / 2} {side / 2 - radius}A{radius} {radius} 0 {int(angle > math.pi)} 0 {x} {y}"
    sign.blit(shapes.from_svg(sign.size, pen(arc, PLUM, side * 0.12)))
    draw_centred(sign, picture("icons/hourglass", (side * 11 // 20,) * 2), (side / 2, side / 2))
    return sign
