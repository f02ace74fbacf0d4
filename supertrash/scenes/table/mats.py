"""Each seat's mat and name plate, and the marks that lie on its cards."""

import functools
from collections.abc import Sequence

import pygame
from pygame import Rect

from supertrash.game.cards import MAX_SLOTS, Colour, Mode
from supertrash.game.deal import MAX_SEATS
from supertrash.game.tableau import Faces, filled, fills
from supertrash.model.seats import Animal, Seat
from supertrash.play.naming import seat_name
from supertrash.scenes.table.layout import Layout
from supertrash.scenes.table.memory import Mark
from supertrash.scenes.widgets.cardart import CORNER, card_picture
from supertrash.scenes.widgets.cast import TINTS, Mood, face, seat_icon
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.cache import cached
from supertrash.stage.geometry import Pixel, Size
from supertrash.stage.text import lettering
from supertrash.stage.theme import (
    CREAM,
    DEEP_TEAL,
    INK,
    ORANGE,
    PAPER,
    SHADE,
    WHITE,
    YELLOW,
    Viewport,
    mix,
)
from supertrash.stage.widgets import Label, Picture

_RADIUS = 0.22
_GLOW = 0.11
"""In card widths."""
_WOOD = "#d3a065"
_PLANKS = 4


def draw_mat(
    surface: pygame.Surface, layout: Layout, viewport: Viewport, seat: int, slots: int
) -> None:
    """The mat of a seat that is waiting."""
    mat = layout.mats[seat]
    shapes.draw_shadow(surface, mat, viewport, _RADIUS * layout.card / viewport.unit)
    _paint_mat(surface, mat.topleft, layout, viewport, _WOOD, slots)


def lit_mat(layout: Layout, viewport: Viewport, animal: Animal, slots: int) -> pygame.Surface:
    """The mat of the seat to move: bright, and framed in yellow."""
    margin = round(_GLOW * layout.card)
    size = layout.mats[0].inflate(2 * margin, 2 * margin).size
    lit = shapes.slab(size, YELLOW, viewport, (_RADIUS * layout.card + margin) / viewport.unit)
    fill = WHITE if viewport.look.high_contrast else mix(TINTS[animal], WHITE, 0.62)
    _paint_mat(lit, (margin, margin), layout, viewport, fill, slots)
    return lit


def _paint_mat(
    surface: pygame.Surface,
    corner: Pixel,
    layout: Layout,
    viewport: Viewport,
    fill: str,
    slots: int,
) -> None:
    mat, card = layout.mats[0], layout.card
    surface.blit(shapes.slab(mat.size, fill, viewport, _RADIUS * card / viewport.unit, 4), corner)
    if not viewport.look.high_contrast:
        _paint_planks(surface, Rect(corner, mat.size), viewport, fill)
    for number in range(1, MAX_SLOTS + 1):
        well = layout.slot(0, number).move(corner[0] - mat.left, corner[1] - mat.top)
        shade = shapes.patch(
            well.size, INK, round(card * CORNER), 0.25 if number <= slots else 0.08
        )
        surface.blit(shade, well.move(0, card * 0.04))
        if number > slots:  # Won away in a Countdown match.
            Picture(well.scale_by(0.6), "icons/trophy", opacity=0.75).draw(surface, viewport)


def _paint_planks(surface: pygame.Surface, mat: Rect, viewport: Viewport, fill: str) -> None:
    """The joins and nails of a picnic table's top."""
    join, nail = (
        mix(fill, SHADE, 0.2),
        shapes.patch((viewport.px(5),) * 2, INK, viewport.px(3), 0.3),
    )
    inside = mat.inflate(-2 * viewport.line, -2 * viewport.line)
    for plank in range(_PLANKS):
        top = inside.top + inside.height * plank // _PLANKS
        if plank:
            surface.fill(join, (inside.left, top, inside.width, viewport.px(2)))
        for x in inside.left + viewport.px(6), inside.right - viewport.px(6):
            draw_centred(surface, nail, (x, top + inside.height / _PLANKS / 2))


@functools.lru_cache(maxsize=MAX_SEATS)
def _plate_parts(layout: Layout, seat: int) -> tuple[Rect, Rect, Rect]:
    """Where the face, the name and the progress go."""
    plate, card = layout.plate(seat), layout.card
    boxes = (
        ((0.2, 0.16, 1.46, 1.46), (0.14, 1.66, 1.58, 0.5), (0.2, 2.24, 1.46, 0.7))
        if layout.plate_beside
        else ((0.1, 0.02, 1.0, 1.0), (1.42, 0.22, 1.9, 0.64), (3.4, 0.2, 2.12, 0.68))
    )
    head, name, score = (
        Rect(plate.left + x * card, plate.top + y * card, width * card, height * card)
        for x, y, width, height in boxes
    )
    return head, name, score


def head_size(layout: Layout) -> Size:
    return _plate_parts(layout, 0)[0].size


def draw_plate(
    surface: pygame.Surface,
    layout: Layout,
    viewport: Viewport,
    index: int,
    seat: Seat,
    mood: Mood,
    faces: Faces,
    mode: Mode,
) -> None:
    head, name, score = _plate_parts(layout, index)
    surface.blit(picture(face(seat.animal, mood), head.size), head)
    if seat.is_bot:
        badge = picture(seat_icon(seat), (round(layout.card * 0.42),) * 2)
        corner = head.right + (-0.12 if layout.plate_beside else 0.08) * layout.card
        draw_centred(surface, badge, (corner, head.bottom - badge.height * 0.55))
    size = layout.card * (0.28 if layout.plate_beside else 0.36) / viewport.unit
    label = Label(name, seat_name(seat), size, heavy=True)
    label.align = "centre" if layout.plate_beside else "left"
    label.draw(surface, viewport)
    if mode is Mode.ADVANCED:
        counts = tuple(filled(faces, colour) for colour in Colour)
        surface.blit(_colour_counts(score.size, counts, viewport), score)
    else:
        pips = tuple(fills(card, number) for number, card in enumerate(faces, 1))
        surface.blit(_ten_frame(score.size, pips, viewport), score)


@cached
def _ten_frame(size: Size, pips: tuple[bool, ...], viewport: Viewport) -> pygame.Surface:
    """A star for each filled slot, laid out as the tableau is."""
    panel = shapes.slab(size, DEEP_TEAL, viewport, size[1] * 0.26 / viewport.unit)
    pitch_x, pitch_y = size[0] * 0.18, size[1] * 0.4
    side = round(min(pitch_x, pitch_y) * 1.2)
    dot = shapes.patch((side // 3, side // 3), CREAM, side, 0.45)
    for index, lit in enumerate(pips):
        row, column = divmod(index, 5)
        centre = size[0] / 2 + (column - 2) * pitch_x, size[1] / 2 + (row - 0.5) * pitch_y
        draw_centred(panel, picture("props/star", (side, side)) if lit else dot, centre)
    return panel


@cached
def _colour_counts(size: Size, counts: tuple[int, ...], viewport: Viewport) -> pygame.Surface:
    """How many slots each colour fills, with the best picked out."""
    panel = shapes.slab(size, PAPER, viewport, size[1] * 0.2 / viewport.unit)
    inside = panel.get_rect().inflate(-2 * viewport.line, -2 * viewport.line)
    width, half = inside.width // len(counts), inside.height // 2
    for index, (colour, count) in enumerate(zip(Colour, counts, strict=True)):
        cell = Rect(inside.left + index * width, inside.top, width, inside.height)
        if count == max(counts) > 0:
            panel.blit(shapes.patch(cell.size, viewport.colour(YELLOW), width // 4), cell)
        suit = picture(f"suits/{colour}", (round(half * 0.95),) * 2)
        draw_centred(panel, suit, (cell.centerx, cell.top + half * 0.55))
        digits = lettering(str(count), (width, half * 2), half, viewport.colour(INK), heavy=True)
        draw_centred(panel, digits, (cell.centerx, cell.top + half * 1.52))
    return panel


def draw_slot_number(surface: pygame.Surface, viewport: Viewport, slot: Rect, number: int) -> None:
    """Beside a misplaced card, the number that belongs there."""
    side = round(slot.width * 0.44)
    centre = slot.left + side * 0.35, slot.top + side * 0.3
    draw_centred(surface, shapes.disc(side, DEEP_TEAL, viewport), centre)
    draw_centred(surface, lettering(str(number), (side, side), round(side * 0.6), CREAM), centre)


def draw_mark(
    surface: pygame.Surface, layout: Layout, viewport: Viewport, mark: Mark, seats: Sequence[Seat]
) -> None:
    """Who did it and with which card, pinned to the slot, or to the face of a skipped seat."""
    card = layout.card
    if mark.slot is None:
        head = _plate_parts(layout, mark.victim)[0]
        x, y = head.right - card * 0.1, head.top + card * 0.22
    else:
        slot = layout.slot(mark.victim, mark.slot)
        edge = slot.inflate(card * 0.12, card * 0.12)
        surface.blit(shapes.ring(edge.size, ORANGE, card // 6, card // 9, viewport), edge)
        x, y = slot.right - card * 0.16, slot.bottom - card * 0.2
    draw_centred(surface, card_picture(mark.card, round(card * 0.4)), (x, y))
    culprit = picture(face(seats[mark.culprit].animal, Mood.DELIGHTED), (round(card * 0.5),) * 2)
    draw_centred(surface, culprit, (x - card * 0.36, y + card * 0.04))
