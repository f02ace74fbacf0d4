"""Each seat's name and score, and the tags that lie on its cards."""

import functools

import pygame
from pygame import Rect

from supertrash.game.cards import Colour, Mode
from supertrash.game.deal import MAX_SEATS
from supertrash.game.tableau import filled, fills
from supertrash.game.view import View
from supertrash.model.seats import Seat
from supertrash.play.judgement import closest_colour
from supertrash.play.naming import seat_name
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.effect_art import prop_art
from supertrash.scenes.table.layers import Layer
from supertrash.scenes.table.layout import Plate, TableLayout
from supertrash.scenes.table.memory import Attack
from supertrash.scenes.table.places import Zone
from supertrash.scenes.widgets.icons import seat_icon
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.cache import PendingPicture, cached
from supertrash.stage.geometry import Point, Size, from_middle
from supertrash.stage.sprites import Section
from supertrash.stage.text import lettering
from supertrash.stage.theme import CREAM, DEEP_TEAL, INK, ORANGE, PAPER, YELLOW, Viewport
from supertrash.words import Text

_plate = functools.lru_cache(maxsize=MAX_SEATS)(TableLayout.plate)


def sitters(seat: Seat) -> tuple[Seat, ...]:
    """Whose animals show at a seat."""
    return (seat,) if seat.is_bot else seat.members


def plate_of(board: Board, seat: int) -> Plate:
    return _plate(board.layout, seat, len(sitters(board.seating.seats[seat])))


def show_plates(section: Section, board: Board) -> None:
    view, viewport = board.view, board.viewport
    for seat in range(len(view.tableaux)):
        plate, member = plate_of(board, seat), board.seating.member_up(view, seat)
        if seat == view.to_move:
            _show_spotlight(section, board, seat, plate)
        icon = seat_icon(member) if member.is_bot else None
        tag = _name_tag(plate.name.size, seat_name(member), icon, viewport)
        section.sprite(("name", seat), Layer.PLATES).show(tag, plate.name.center)
        score = _score(plate.score.size, view, seat, board.layout.columns[seat], viewport)
        section.sprite(("score", seat), Layer.PLATES).show(score, plate.score.center)
        if seat in board.memory.skipped or seat == view.burning:
            sign = section.sprite(("skipped", seat), Layer.ON_CARDS)
            sign.show(prop_art("skip-sign", board.layout), _beside_score(plate))
        elif seat in view.called:
            medal = _medal(plate.score.height, view.called.index(seat) + 1, viewport)
            section.sprite(("place", seat), Layer.ON_CARDS).show(medal, _beside_score(plate))
    _show_slot_numbers(section, board)
    for attack in board.memory.attacks:
        _show_attack(section, board, attack)


def load_ahead(board: Board) -> list[PendingPicture]:
    """The small pictures that say who used which card on a rival."""
    side, seats = _tag_side(board), board.seating.seats
    faces = [face(costume_of(member)) for seat in seats for member in sitters(seat)]
    cards = [f"cards/{card}" for card in board.view.rules.actions(board.view.mode)]
    return [picture.ahead(name, (side, side)) for name in (*faces, *cards)]


def _show_spotlight(section: Section, board: Board, seat: int, plate: Plate) -> None:
    """A yellow tab behind the mover's animals, name and score, tucked under their cloth."""
    card, cloth, viewport = board.layout.card, board.layout.cloths[seat], board.viewport
    tab = plate.name.unionall([plate.score, *plate.animals]).inflate(card * 0.24, card * 0.2)
    if plate.name.bottom <= cloth.top:
        tab.height += card // 2
    else:
        tab.width = cloth.left + card // 8 - tab.left
    slab = shapes.cached_slab(tab.size, YELLOW, viewport, 0.3 * card / viewport.unit)
    section.sprite("spotlight", Layer.CLOTH - 1).show(slab, tab.center)


def _show_slot_numbers(section: Section, board: Board) -> None:
    """One on each misplaced card, which is known by its lying crooked."""
    for spot, card in board.cards.items():
        if spot.zone is Zone.SLOT and card.pose.angle:
            slot = board.layout.rect(spot)
            badge = _slot_number(round(slot.width * 0.42), spot.number, board.viewport)
            corner = slot.left + badge.width * 0.28, slot.top + badge.height * 0.1
            section.sprite(spot, Layer.ON_CARDS).show(badge, corner)


def _beside_score(plate: Plate) -> tuple[float, float]:
    """The end of the score that is further from the animals."""
    is_left = plate.score.centerx < plate.animals[0].left
    inset = plate.score.height * 0.15
    return plate.score.left + inset if is_left else plate.score.right - inset, plate.score.centery


@cached
def _name_tag(size: Size, name: Text, icon: str | None, viewport: Viewport) -> pygame.Surface:
    tag = shapes.slab(size, PAPER, viewport, size[1] * 0.34 / viewport.unit)
    room = tag.get_rect().inflate(-4 * viewport.line, -2 * viewport.line)
    if icon:
        side = round(room.height * 0.86)
        draw_centred(tag, picture(icon, (side, side)), (room.left + side / 2, room.centery))
        room = Rect(room.left + side, room.top, room.width - side, room.height)
    height = viewport.text_px(size[1] * 0.52 / viewport.unit)
    draw_centred(
        tag, lettering(name, room.size, height, viewport.colour(INK), heavy=True), room.center
    )
    return tag


def _score(size: Size, view: View, seat: int, columns: int, viewport: Viewport) -> pygame.Surface:
    faces = view.tableaux[seat]
    if view.mode is Mode.ADVANCED:
        counts = tuple(filled(faces, colour) for colour in Colour)
        return _colour_counts(size, counts, closest_colour(view, seat), viewport)
    pips = tuple(fills(card, number) for number, card in enumerate(faces, 1))
    return _stars(size, pips, columns, viewport)


@cached
def _stars(size: Size, pips: tuple[bool, ...], columns: int, viewport: Viewport) -> pygame.Surface:
    """A star for each filled slot, laid out as the tableau is."""
    panel = shapes.slab(size, DEEP_TEAL, viewport, size[1] * 0.26 / viewport.unit)
    rows = 1 + (len(pips) > columns)
    pitch_x, pitch_y = size[0] * 0.175, size[1] * 0.8 / rows
    side = round(min(pitch_x, pitch_y) * 1.15)
    dot = shapes.patch((side // 3, side // 3), CREAM, side, 0.45)
    for index, lit in enumerate(pips):
        row, column = divmod(index, columns)
        x = size[0] / 2 + from_middle(column, min(columns, len(pips))) * pitch_x
        y = size[1] / 2 + from_middle(row, rows) * pitch_y
        draw_centred(panel, picture("props/star", (side, side)) if lit else dot, (x, y))
    return panel


@cached
def _colour_counts(
    size: Size, counts: tuple[int, ...], closest: Colour | None, viewport: Viewport
) -> pygame.Surface:
    """How many slots each colour fills. The one that is closest to winning takes half the room."""
    panel = shapes.slab(size, PAPER, viewport, size[1] * 0.2 / viewport.unit)
    inside = panel.get_rect().inflate(-2 * viewport.line, -2 * viewport.line)
    ink, left = viewport.colour(INK), inside.left
    for colour, count in zip(Colour, counts, strict=True):
        share = 1 / len(counts) if closest is None else 0.49 if colour is closest else 0.17
        cell = Rect(left, inside.top, inside.width * share, inside.height)
        left, half = cell.right, cell.height // 2
        suit_at: Point
        digits_at: Point
        if colour is closest:
            panel.blit(shapes.patch(cell.size, viewport.colour(YELLOW), half // 3), cell)
            side = round(min(cell.height * 0.9, cell.width * 0.52))
            suit_at = cell.left + side * 0.55, cell.centery
            digits_at = cell.right - side / 2, cell.centery
        else:
            side = round(min(half * 0.95, cell.width * 0.95))
            suit_at = cell.centerx, cell.top + half * 0.55
            digits_at = cell.centerx, cell.top + half * 1.5
        draw_centred(panel, picture(f"suits/{colour}", (side, side)), suit_at)
        draw_centred(
            panel, lettering(str(count), (side, side * 2), side, ink, heavy=True), digits_at
        )
    return panel


@cached
def _slot_number(side: int, number: int, viewport: Viewport) -> pygame.Surface:
    """Beside a misplaced card, the number that belongs there."""
    badge = shapes.disc(side, DEEP_TEAL, viewport).copy()
    digits = lettering(str(number), (side, side), round(side * 0.62), CREAM, heavy=True)
    draw_centred(badge, digits, (side / 2, side / 2))
    return badge


@cached
def _medal(height: int, place: int, viewport: Viewport) -> pygame.Surface:
    medal = picture("props/rosette", (height * 2, round(height * 1.5))).copy()
    side = medal.width // 2
    digits = lettering(str(place), (side, side * 2), side, viewport.colour(INK), heavy=True)
    draw_centred(medal, digits, (medal.width / 2, medal.height * 0.39))
    return medal


def _tag_side(board: Board) -> int:
    return round(board.layout.card * 0.42)


def _show_attack(section: Section, board: Board, attack: Attack) -> None:
    """A frame round the slot, and a tag at its foot that says who did it and with which card."""
    card, viewport = board.layout.card, board.viewport
    slot = board.layout.slot(attack.victim, attack.slot)
    edge = slot.inflate(card * 0.1, card * 0.1)
    frame = shapes.ring(edge.size, ORANGE, card // 6, card // 10, viewport)
    section.sprite(("frame", attack), Layer.ON_CARDS).show(frame, slot.center)
    culprit = face(costume_of(board.seating.seats[attack.culprit]))
    tag = _attack_tag(_tag_side(board), culprit, f"cards/{attack.card}", viewport)
    section.sprite(attack, Layer.ON_CARDS + 1).show(tag, (slot.centerx, slot.bottom - card * 0.13))


@cached
def _attack_tag(side: int, culprit: str, card: str, viewport: Viewport) -> pygame.Surface:
    size = round(side * 2.05), round(side * 1.14)
    tag = shapes.slab(size, ORANGE, viewport, side * 0.3 / viewport.unit)
    for name, across in (culprit, 0.3), (card, 0.74):
        draw_centred(tag, picture(name, (side, side)), (size[0] * across, size[1] / 2))
    return tag
