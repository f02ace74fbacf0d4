"""The score of a match in pictures: a trophy for each win, and a hollow for each still to get."""

from collections.abc import Iterator

import pygame

from supertrash.game.cards import MAX_SLOTS
from supertrash.model.matches import Standings
from supertrash.scenes.widgets.cardart import ASPECT
from supertrash.scenes.widgets.cast import TINTS, Mood
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.face_badge import FaceBadge
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.theme import PAPER, mix
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import results as words

_ACROSS = 5


def standings_widgets(screen: Screen, area: pygame.Rect, score: Standings) -> Iterator[Widget]:
    px, seats = screen.viewport.px, score.seating.seats
    shows_slots = score.seating.countdown and score.champion is None
    heading = pygame.Rect(area.topleft, (area.width, px(46)))
    slots_width = px(100 if len(seats) > 3 else 140) * shows_slots
    if shows_slots:
        heading.width -= slots_width + px(16)
        corner = pygame.Rect(heading.right + px(8), area.top, slots_width, heading.height)
        yield Label(corner, words.NEXT_SPOTS, 16)
    yield Label(
        heading,
        words.FIRST_TO.format(number=score.seating.wins),
        20 if shows_slots else 26,
        heavy=True,
    )

    pitch = min(px(190), (area.height - px(50)) // len(seats))
    top = area.top + px(50) + (area.height - px(50) - pitch * len(seats)) // 2
    for index, seat in enumerate(seats):
        row = pygame.Rect(area.left, top + pitch * index, area.width, pitch - px(7))
        side = min(px(120), row.height)
        fill = mix(TINTS[seat.animal], PAPER, 0.45)
        yield Panel(row, fill, radius=20, shadow=False)
        mood = Mood.DELIGHTED if index == score.winners[-1] else Mood.CALM
        head = pygame.Rect(row.left, row.top, side, row.height).inflate(-px(12), -px(12))
        yield FaceBadge(head, seat.animal, mood)
        shelf = pygame.Rect(row.left + side, row.top, row.width - side - slots_width, row.height)
        yield from _trophies(screen, shelf.inflate(-px(30), -px(14)), score, index)
        if shows_slots:
            tray = pygame.Rect(shelf.right - px(10), row.top, slots_width, row.height)
            yield from _slots(tray.inflate(0, -px(16)), score.slots[index])


def _cells(area: pygame.Rect, count: int, tallness: float = 1) -> Iterator[pygame.Rect]:
    """`count` equal places in rows of five, as large as fit and centred in `area`."""
    across, down = min(count, _ACROSS), -(-count // _ACROSS)
    width = int(min(area.width / across, area.height / down / tallness))
    height = int(width * tallness)
    left, top = area.centerx - width * across // 2, area.centery - height * down // 2
    for index in range(count):
        row, column = divmod(index, _ACROSS)
        yield pygame.Rect(left + width * column, top + height * row, width, height)


def _trophies(screen: Screen, area: pygame.Rect, score: Standings, seat: int) -> Iterator[Widget]:
    won = score.wins[seat]
    for index, cell in enumerate(_cells(area, score.seating.wins), 1):
        is_new = index == won and seat == score.winners[-1]
        yield Picture(cell, "icons/trophy", opacity=1 if index <= won and not is_new else 0.16)
        if is_new:
            yield Popping(cell, "icons/trophy", screen.opened.tween(0.6, 0.9))


def _slots(area: pygame.Rect, slots: int) -> Iterator[Widget]:
    for slot, cell in enumerate(_cells(area, MAX_SLOTS, ASPECT), 1):
        yield Picture(cell.inflate(-2, -2), "cards/back", opacity=1 if slot <= slots else 0.12)
