"""What is shown of each seat: its name, how far it has to go, its news, and a match's score."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from supertrash.game.cards import Colour, Mode
from supertrash.game.deal import MAX_SEATS
from supertrash.game.tableau import filled
from supertrash.game.view import View
from supertrash.model.seating import Standings
from supertrash.model.seats import Seat
from supertrash.play.judgement import closest_colour
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.naming import seat_name, team_name
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.layout import Layer, Plate, TableLayout
from supertrash.scenes.table.view.ground import SUIT_TINTS
from supertrash.scenes.widgets.glyphs import glyph
from supertrash.scenes.widgets.icons import emblem, seat_icon
from supertrash.scenes.widgets.svg import document, placed
from supertrash.stage.draw import (
    CREAM,
    INK,
    ORANGE,
    PAPER,
    PLAY_GREEN,
    YELLOW,
    PendingPicture,
    Size,
    Viewport,
    cached,
    draw_centred,
    from_middle,
    lettering,
    picture,
    rasterise,
    shapes,
    square,
)
from supertrash.stage.ui import Label, Panel, Picture, Section, Widget
from supertrash.words import Text, menus
from supertrash.words import table as words
from supertrash.words.cards import ATTACKS

_plate = functools.lru_cache(maxsize=MAX_SEATS)(TableLayout.plate)
_NARROWEST_LETTER = 0.33
"""In icon widths. On a tag too narrow for both, the name pushes out the bot's icon."""
_NAMED_IN_FULL = 2
"""A team of up to this many has all of its names on its plate."""


def sitters(seat: Seat) -> tuple[Seat, ...]:
    """The members whose animals are drawn at a seat."""
    return (seat,) if seat.is_bot else seat.members


def plate_of(board: Board, seat: int) -> Plate:
    return _plate(board.layout, seat, len(sitters(board.seating.seats[seat])))


def spots_to_go(view: View, seat: int) -> int:
    """How many spots a seat has left to fill. In advanced, only its closest color counts."""
    faces = view.tableaux[seat]
    return len(faces) - filled(faces, closest_colour(view, seat))


def leaders(view: View) -> list[int]:
    """The seats with the fewest spots to go. Nobody leads while all are level, or after a call."""
    to_go = [spots_to_go(view, seat) for seat in range(len(view.tableaux))]
    ahead = [seat for seat, left in enumerate(to_go) if left == min(to_go)]
    return [] if view.called or len(ahead) == len(to_go) else ahead


def show_plates(section: Section, board: Board) -> None:
    view, viewport, layout = board.view, board.viewport, board.layout
    if view.is_puzzle:
        _show_puzzle_plates(section, board)
        return
    ahead = leaders(view)
    for seat in layout.seats:
        plate = plate_of(board, seat)
        if seat == view.to_move:
            _show_spotlight(section, board, seat, plate)
        _show_name(section, board, seat)
        colour = closest_colour(view, seat) if view.mode is Mode.ADVANCED else None
        to_go, leads = spots_to_go(view, seat), seat in ahead
        bar = _progress_bar(plate.score.size, to_go, layout.slots, colour, leads, viewport)
        section.sprite(("score", seat), Layer.PLATES).show(bar, plate.score.center)
        side, (x, y) = plate.score.height, plate.score.topright
        if seat in view.called:
            medal = _medal(side, view.called.index(seat) + 1, viewport)
            section.sprite(("place", seat), Layer.ON_CARDS).show(medal, (x - side * 0.3, y))
        elif leads:
            crown = section.sprite(("crown", seat), Layer.ON_CARDS)
            crown.show(picture("icons/crown", _crown_box(board)), (x - side * 0.3, y + side * 0.2))
    _show_attacked_slots(section, board)


def load_ahead(board: Board) -> list[PendingPicture]:
    pending = [picture.ahead("icons/crown", _crown_box(board))]
    for art in () if board.view.is_puzzle else (f"cards/{card}" for card in ATTACKS):
        sides = {_emblem_side(board, seat) for seat in board.layout.seats}
        pending += [emblem.ahead(art, side, board.viewport) for side in sides]
        pending.append(_token.ahead(art, _token_side(board), board.viewport))
    return pending


def _emblem_side(board: Board, seat: int) -> int:
    layout = board.layout
    return min(layout.news(seat).height, round(layout.card * 0.7)) - 2 * board.viewport.line


def _token_side(board: Board) -> int:
    return round(board.layout.card * 0.48)


def _crown_box(board: Board) -> Size:
    side = round(plate_of(board, 0).score.height * 0.95)
    return side, side


def _show_puzzle_plates(section: Section, board: Board) -> None:
    """A puzzle is no race. In place of a score it shows the color that it needs, if any."""
    layout, colour = board.layout, board.decor.colour
    for seat in layout.seats[1:]:
        _show_name(section, board, seat)
    if colour:
        sign = _colour_sign(layout.goal.size, colour, board.viewport)
        section.sprite("colour", Layer.PLATES).show(sign, layout.goal.center)


def _show_name(section: Section, board: Board, seat: int) -> None:
    """Its clovers are the seat's unspent lucky draws, which belong to its whole team."""
    sitting, rect = board.seating.seats[seat], plate_of(board, seat).name
    name = team_name(sitting)
    if len(sitters(sitting)) > _NAMED_IN_FULL:
        name = words.TEAM.format(name=seat_name(sitting))
    tag = _name_tag(rect.size, name, seat_icon(sitting) if sitting.is_bot else "", board.viewport)
    section.sprite(("name", seat), Layer.PLATES).show(tag, rect.center)
    side = round(rect.height * 0.62)
    view = board.next_view
    for index in range(view.lucky if seat == view.to_move else view.rules.lucky_draws(seat)):
        clover = section.sprite(("lucky", seat, index), Layer.ON_CARDS)
        at = rect.left + side * (0.4 + 0.8 * index), rect.top - side * 0.08
        clover.show(picture("props/lucky", (side, side)), at)


def _show_spotlight(section: Section, board: Board, seat: int, plate: Plate) -> None:
    """A yellow tab behind the mover's name and score, tucked under their cloth."""
    card, cloth, viewport = board.layout.card, board.layout.cloths[seat], board.viewport
    tab = plate.name.union(plate.score).inflate(card * 0.3, card * 0.3)
    if plate.name.bottom <= cloth.top:
        tab.height += card // 2
    else:
        tab.width += card // 2
    slab = shapes.cached_slab(tab.size, YELLOW, viewport, 0.3 * card / viewport.unit)
    section.sprite("spotlight", Layer.CLOTH - 1).show(slab, tab.center)


def _show_attacked_slots(section: Section, board: Board) -> None:
    """The card that was used, as a token on the foot of each slot that it touched."""
    card = board.layout.card
    for (victim, number), used in {each[:2]: each.card for each in board.news}.items():
        if number:
            slot = board.layout.slot(victim, number)
            token = _token(f"cards/{used}", _token_side(board), board.viewport)
            sprite = section.sprite(("token", victim, number), Layer.ON_CARDS)
            sprite.show(token, (slot.right - card * 0.1, slot.bottom - card * 0.12))


def news_tags(board: Board) -> Iterator[Widget]:
    """A tag at each attacked seat, with the card that was used and what it did."""
    viewport = board.viewport
    for seat in () if board.view.is_puzzle else board.layout.seats:
        if attacks := [each for each in board.news if each.victim == seat]:
            lines: list[Text] = [*dict.fromkeys(each.line(board.seating) for each in attacks)]
            story = functools.reduce(lambda a, b: menus.SENTENCES.format(first=a, second=b), lines)
            area, last = board.layout.news(seat), attacks[-1]
            side = _emblem_side(board, seat)
            icon = square(side, (area.left + side * 0.7, area.centery))
            room = area.inflate(-2 * viewport.line, -viewport.line)
            room = room.move_to(
                left=icon.right + side // 6, width=room.right - side // 3 - icon.right
            )
            yield Panel(area, ORANGE, radius=14, shadow=False)
            yield _Emblem(icon, f"cards/{last.card}")
            yield Label(room, story, min(26, area.height * 0.56 / viewport.unit), heavy=True)


def match_score(board: Board, match: Standings) -> Iterator[Widget]:
    """The round, and each seat's faces with the rounds that it has won."""
    area, viewport = board.layout.match, board.viewport
    inside = area.inflate(-viewport.px(20), -viewport.px(8))
    pitch = min(viewport.px(76), inside.width // (len(match.wins) + 2))
    heading = inside.move_to(
        width=inside.width - pitch * len(match.wins), height=inside.height // 2
    )
    yield Panel(area, CREAM, radius=18, shadow=False)
    yield Label(heading, words.ROUND.format(number=len(match.winners) + 1), 22, heavy=True)
    yield Label(heading.move(0, heading.height), words.GOAL.format(wins=match.seating.wins), 18)
    for index, (seat, wins) in enumerate(zip(board.seating.seats, match.wins, strict=True)):
        cell = inside.move_to(left=heading.right + index * pitch, width=pitch * 8 // 15)
        members = sitters(seat)
        columns, rows = (len(members) + 1) // 2, min(2, len(members))
        head = cell.move_to(size=(cell.width // columns, cell.height // rows))
        for number, member in enumerate(members):
            at = head.move(number // 2 * head.width, number % 2 * head.height)
            yield Picture(at, face(costume_of(member)))
        count = cell.move_to(left=cell.right, width=pitch - cell.width)
        yield _Wins(count, str(wins), 30, name=team_name(seat), heavy=True, align="left")


class _Emblem(Picture):
    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        surface.blit(emblem(self.name, self.rect.width, viewport), self.rect)


@dataclass(eq=False, kw_only=True)
class _Wins(Label):
    """A count beside a face. A screen reader is told whose it is."""

    name: Text

    @property
    def written(self) -> Text:
        return words.ROUNDS_WON.format(name=self.name, wins=self.text)


@cached
def _name_tag(size: Size, name: Text, icon: str, viewport: Viewport) -> pygame.Surface:
    tag = shapes.slab(size, PAPER, viewport, size[1] * 0.34 / viewport.unit)
    room = tag.get_rect().inflate(-4 * viewport.line, -2 * viewport.line)
    side = round(room.height * 0.8)
    if icon and room.width > side * (1 + len(str(name)) * _NARROWEST_LETTER):
        draw_centred(tag, picture(icon, (side, side)), (room.left + side / 2, room.centery))
        room = room.move_to(left=room.left + side, width=room.width - side)
    height = viewport.text_px(size[1] * 0.52 / viewport.unit)
    draw_centred(
        tag, lettering(name, room.size, height, viewport.colour(INK), heavy=True), room.center
    )
    return tag


@cached
def _progress_bar(
    size: Size, to_go: int, slots: int, colour: Colour | None, leads: bool, viewport: Viewport
) -> pygame.Surface:
    """Fills from the left, in gold for a leader. In advanced it shows the color being collected."""
    radius = size[1] * 0.34 / viewport.unit
    fill = SUIT_TINTS[colour] if colour else YELLOW if leads else PLAY_GREEN
    bar, full = (shapes.slab(size, each, viewport, radius) for each in (PAPER, fill))
    room, ink = bar.get_rect().inflate(-2 * viewport.line, -2 * viewport.line), viewport.colour(INK)
    if to_go < slots:
        edge = room.left + room.width * (slots - to_go) // slots if to_go else size[0]
        bar.blit(full, (0, 0), (0, 0, edge, size[1]))
    room = room.inflate(-2 * viewport.line, 0)
    if colour:
        side = round(room.height * 0.76)
        suit = picture(f"suits/{colour}", (side, side))
        draw_centred(bar, suit, (room.left + side / 2, room.centery))
        room = room.move_to(left=room.left + side, width=room.width - side)
    if leads:
        room.width -= size[1] * 3 // 5
    line = words.TO_GO.format(count=to_go) if to_go else words.FINISHED
    height = viewport.text_px(size[1] * 0.52 / viewport.unit)
    draw_centred(bar, lettering(line, room.size, height, ink, heavy=True), room.center)
    return bar


@cached
def _colour_sign(size: Size, colour: Colour, viewport: Viewport) -> pygame.Surface:
    """A row of one color's shape."""
    sign = shapes.slab(size, PAPER, viewport, size[1] * 0.34 / viewport.unit)
    side = round(min(size[1] * 0.7, size[0] / 4))
    for index in range(3):
        x = size[0] / 2 + from_middle(index, 3) * side * 1.2
        draw_centred(sign, picture(f"suits/{colour}", (side, side)), (x, size[1] / 2))
    return sign


@cached
def _token(art: str, side: int, viewport: Viewport) -> pygame.Surface:
    token = shapes.disc(side, ORANGE, viewport).copy()
    draw_centred(token, emblem(art, side * 3 // 4, viewport), (side / 2, side / 2))
    return token


@cached
def _medal(height: int, place: int, viewport: Viewport) -> pygame.Surface:
    medal = picture("props/rosette", (height * 2, round(height * 1.5))).copy()
    numeral = document(120, 120, placed(60, 60, glyph(place, viewport.colour(INK))))
    digits = rasterise(numeral, (medal.width * 2 // 5,) * 2)
    draw_centred(medal, digits, (medal.width / 2, medal.height * 0.39))
    return medal
