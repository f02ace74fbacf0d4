"""Shows a suspicious player the cards that stayed hidden, and the order of every shuffle."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from supertrash.game.events import Event
from supertrash.game.game import Game
from supertrash.model.seats import Seat
from supertrash.play.fairness import draw_order
from supertrash.play.naming import card_name, seat_name
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.animals import Portrait
from supertrash.scenes.widgets.cardart import ASPECT
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.notice_board import FRAME, NoticeBoard
from supertrash.scenes.widgets.pager import PAGER, PagedScreen
from supertrash.scenes.widgets.read_aloud import ReadAloud
from supertrash.scenes.widgets.shown_card import ShownCard
from supertrash.stage.animation import AT_REST
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, GAP, HEADER, SMALL_GAP, Share
from supertrash.stage.theme import CREAM, DEEP_TEAL, TEAL
from supertrash.stage.widgets import Label, Panel, Picture, Widget, grouped
from supertrash.words import Text, table
from supertrash.words import results as words

_CARD, _CARD_ROW = 74, 126
"""The width of a card of the draw pile, and its height with the face of whoever drew it."""
_FLIP = 0.3


class DeckCheck(PagedScreen):
    """Page 0 has the tableaux; the rest have the draw pile as each shuffle left it."""

    name = words.CHECK_DECK

    def __init__(self, services: Services, events: Sequence[Event], seats: Sequence[Seat]) -> None:
        super().__init__(services)
        self._seats = seats
        self._state = Game(events).state
        self._tableaux = self._state.tableaux
        self._shuffles = draw_order(events)
        self._sheets: list[tuple[int, int]] = []
        """For each page but the first: which shuffle it shows, and from which place."""

    @property
    def explanation(self) -> Text:
        if self.page == 0:
            hidden = any(None in tableau.faces for tableau in self._tableaux)
            return words.HIDDEN_EXPLAINED if hidden else words.NONE_HIDDEN
        number, _ = self._sheets[self.page - 1]
        return words.ORDER_KEPT if self._shuffles[number].verified else words.ORDER_BROKEN

    def shown(self) -> None:
        self.audio.play("flip")
        self.audio.say(self.explanation)

    def turn_to(self, page: int) -> None:
        before = self.explanation
        super().turn_to(page)
        if self.explanation != before:
            self.audio.say(self.explanation)

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        body, tools = yield from self.frame(self.name, "icons/deck", 540)
        board, foot = layout.rows(body, FILL, 110 if layout.upright else HEADER, gap=SMALL_GAP)
        verdict, pager = layout.columns(foot, FILL, PAGER)
        heading, cards = layout.rows(layout.inset(board, FRAME, 36), 40, FILL, gap=0)
        across = layout.how_many(cards.width, _CARD, gap=12)
        cells = layout.grid(cards, across, layout.how_many(cards.height, _CARD_ROW, 0), gap=0)
        # One place more than there are cards, for the flag that shows where drawing stopped.
        self._sheets = [
            (number, start)
            for number, shuffle in enumerate(self._shuffles)
            for start in range(0, len(shuffle.cards) + 1, len(cells))
        ]
        self.paginate(1 + len(self._sheets), 1)
        yield from self._tabs(tools)
        yield NoticeBoard(board, TEAL)
        if self.page:
            yield from grouped(table.DRAW_PILE, self._draw_pile(heading, cells))
        else:
            mats = layout.tiles(heading.union(cards), len(self._seats), 1.6, gap=SMALL_GAP)
            for seat, mat in enumerate(mats):
                yield from grouped(seat_name(self._seats[seat]), self._tableau(seat, mat))
        yield from self._verdict(verdict)
        yield from self.page_buttons(layout.box(pager, height=HEADER))

    def _tabs(self, area: pygame.Rect) -> Iterator[Widget]:
        tabs = (words.HIDDEN_CARDS, "cards/back"), (table.DRAW_PILE, "icons/cards")
        for page, place in enumerate(self.layout.grid(area, len(tabs))):
            yield Button(
                place,
                *tabs[page],
                partial(self.turn_to, page),
                id=("tab", page),
                group=self.name,
                selected=page == min(self.page, 1),
                default=page == 1,
                size=22,
            )

    def _verdict(self, area: pygame.Rect) -> Iterator[Widget]:
        layout, line = self.layout, self.explanation
        icons: dict[Text, str] = {
            words.ORDER_KEPT: "icons/tick",
            words.ORDER_BROKEN: "icons/warning",
        }
        icon, writing = layout.columns(layout.inset(area, GAP, SMALL_GAP), 52, FILL)
        yield Panel(area, radius=22)
        yield Picture(icon, icons.get(line, "icons/voice"))
        yield Label(writing, line, 21, align="left")
        yield ReadAloud(area, line, self.audio, id="verdict")

    def _tableau(self, seat: int, area: pygame.Rect) -> Iterator[Widget]:
        layout, tableau, sitter = self.layout, self._tableaux[seat], self._seats[seat]
        costume = costume_of(sitter)
        plate, cards = layout.rows(layout.inset(area, SMALL_GAP), FILL, Share(4), gap=4)
        head, name = layout.columns(plate, layout.units(plate.height), FILL, gap=4)
        yield Panel(area, DEEP_TEAL, radius=16, shadow=False)
        yield Panel(name, costume.tint, radius=18, shadow=False)
        yield Label(layout.inset(name, GAP, 3), seat_name(sitter))
        mood = Mood.THINKING if None in tableau.faces else Mood.DELIGHTED
        yield Portrait(head.scale_by(1.25), costume, mood)
        cells = layout.grid(cards, 5, 2, gap=6)
        for slot, (card, cell) in enumerate(zip(tableau.cards, cells, strict=False), 1):
            hidden = not tableau.is_face_up(slot)
            flip = self.turned.tween(_FLIP, 0.53 + 0.25 * seat + 0.07 * slot)
            (place,) = layout.tiles(cell, 1, 1 / ASPECT)
            yield ShownCard(
                place,
                card,
                flip if hidden else AT_REST,
                slot,
                glows=hidden,
                quiet=not hidden,
                name=card_name(card, self._state.mode),
            )

    def _draw_pile(self, heading: pygame.Rect, cells: Sequence[pygame.Rect]) -> Iterator[Widget]:
        layout = self.layout
        number, start = self._sheets[self.page - 1]
        shuffle = self._shuffles[number]
        drawn, count = len(shuffle.taken_by), len(shuffle.cards)
        places = range(count + 1)[start : start + len(cells)]
        indexes = [place - (place > drawn) for place in places if place != drawn]
        left, right = layout.columns(heading, Share(2), Share(3))
        title = words.RESHUFFLE.format(count=number) if number else words.FIRST_SHUFFLE
        yield Label(left, title, 28, colour=CREAM, heavy=True, align="left")
        if indexes:
            span = words.CARD_RANGE.format(
                first=indexes[0] + 1, last=indexes[-1] + 1, count=count, shown=len(indexes)
            )
            yield Label(right, span, 20, colour=CREAM, align="right")
        for place, cell in zip(places, cells, strict=False):
            flip = self.turned.tween(_FLIP, 0.025 * (place - start))
            if place == drawn:
                last = number == len(self._shuffles) - 1
                flag, note = layout.rows(cell, 56, FILL, gap=0)
                yield Popping(flag, "icons/flag" if last else "icons/bin", flip)
                yield Label(
                    note, words.STOPPED if last else words.RAN_OUT, 17, colour=CREAM, heavy=True
                )
                continue
            card = shuffle.cards[place - (place > drawn)]
            taker = costume_of(self._seats[shuffle.taken_by[place]]) if place < drawn else None
            yield ShownCard(
                layout.box(cell, _CARD, _CARD * ASPECT, at="midtop"),
                card,
                flip,
                quiet=not taker,
                taker=taker,
                name=card_name(card, self._state.mode),
            )
