"""Shows a suspicious player the cards that stayed hidden, and the order of every shuffle."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from supertrash.game.events import Event
from supertrash.game.game import Game
from supertrash.model.seats import Seat
from supertrash.play.analysis.fairness import draw_order
from supertrash.play.naming import seat_name
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.cardart import ASPECT
from supertrash.scenes.widgets.cast import TINTS, Mood
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.face_badge import FaceBadge
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.pager import PagedScreen
from supertrash.scenes.widgets.read_aloud import ReadAloud
from supertrash.scenes.widgets.shown_card import ShownCard
from supertrash.stage.animation import AT_REST
from supertrash.stage.controls import Button
from supertrash.stage.geometry import from_middle
from supertrash.stage.theme import CREAM, DEEP_TEAL, TEAL
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import Text, table
from supertrash.words import results as words

_ACROSS, _DOWN = 13, 3
_PER_PAGE = _ACROSS * _DOWN
_FLIP = 0.3


class DeckCheck(PagedScreen):
    """Page 0 has the tableaux; the rest have the draw pile as each shuffle left it."""

    fixed_page = True
    name = words.CHECK_DECK

    def __init__(self, services: Services, events: Sequence[Event], seats: Sequence[Seat]) -> None:
        super().__init__(services)
        self._seats = seats
        self._tableaux = Game(events).state.tableaux
        self._shuffles = draw_order(events)
        # One place more than there are cards, for the flag that shows where drawing stopped.
        self._sheets = [
            (number, start)
            for number, shuffle in enumerate(self._shuffles)
            for start in range(0, len(shuffle.cards) + 1, _PER_PAGE)
        ]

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
        rect = self.viewport.rect
        self.paginate(1 + len(self._sheets), 1)
        yield from self.header(self.name, "icons/deck")
        for page, (label, icon) in enumerate(
            ((words.HIDDEN_CARDS, "cards/back"), (table.DRAW_PILE, "icons/cards"))
        ):
            yield Button(
                rect(724 + 272 * page, 20, 260, 66),
                label,
                icon,
                partial(self.turn_to, page),
                id=("tab", page),
                group=self.name,
                selected=page == min(self.page, 1),
                default=page == 1,
                size=22,
            )
        yield NoticeBoard(rect(16, 94, 1248, 532), TEAL)
        yield from self._draw_pile() if self.page else self._hidden_cards()
        yield from self._verdict()
        yield from self.page_buttons(rect(956, 636, 300, 66))

    def _verdict(self) -> Iterator[Widget]:
        rect, line = self.viewport.rect, self.explanation
        icons: dict[Text, str] = {
            words.ORDER_KEPT: "icons/tick",
            words.ORDER_BROKEN: "icons/warning",
        }
        area = rect(24, 632, 912, 74)
        yield Panel(area, radius=22)
        yield Picture(rect(40, 641, 52, 52), icons.get(line, "icons/voice"))
        yield Label(rect(106, 638, 816, 58), line, 21, align="left")
        yield ReadAloud(area, line, self.audio, id="verdict")

    def _hidden_cards(self) -> Iterator[Widget]:
        count = len(self._seats)
        across = 3 if count in (3, 5) else 2
        rows = math.ceil(count / across)
        width = 94 if count == 2 else 58 if rows == 2 else 62
        pitch, heading = 1180 / across, 48 if rows == 2 else 100
        height = heading + 2 * (width * ASPECT + 12)
        for seat in range(count):
            row, column = divmod(seat, across)
            in_row = min(across, count - row * across)
            middle = 640 + pitch * from_middle(column, in_row)
            yield from self._tableau(seat, middle, 363 + height * (row - rows / 2), width, heading)

    def _tableau(
        self, seat: int, middle: float, top: float, width: float, heading: float
    ) -> Iterator[Widget]:
        rect, tableau, sitter = self.viewport.rect, self._tableaux[seat], self._seats[seat]
        gap = width / 7
        span = 5 * width + 4 * gap
        left, head = middle - span / 2, heading - 6
        mat = rect(left - 14, top + head / 2, span + 28, head / 2 + 2 * width * ASPECT + gap + 18)
        yield Panel(mat, DEEP_TEAL, radius=16, shadow=False)
        plate = rect(left + head / 2, top + head * 0.55 - 18, span - head / 2, 36 + head / 12)
        yield Panel(plate, TINTS[sitter.animal], radius=18, shadow=False)
        yield Label(
            plate.inflate(-self.viewport.px(head + 16), -self.viewport.px(6)), seat_name(sitter)
        )
        mood = Mood.THINKING if None in tableau.faces else Mood.DELIGHTED
        yield FaceBadge(rect(left - 4, top, head, head), sitter.animal, mood)
        for index, card in enumerate(tableau.cards):
            row, column = divmod(index, 5)
            x, y = left + (width + gap) * column, top + heading + (width * ASPECT + gap) * row
            hidden = not tableau.is_face_up(index + 1)
            flip = self.turned.tween(_FLIP, 0.6 + 0.25 * seat + 0.07 * index)
            yield ShownCard(
                rect(x, y, width, width * ASPECT),
                card,
                flip if hidden else AT_REST,
                index + 1,
                glows=hidden,
                quiet=not hidden,
            )

    def _draw_pile(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        number, start = self._sheets[self.page - 1]
        shuffle = self._shuffles[number]
        drawn, count = len(shuffle.taken_by), len(shuffle.cards)
        places = range(count + 1)[start : start + _PER_PAGE]
        indexes = [place - (place > drawn) for place in places if place != drawn]
        title = words.RESHUFFLE.format(count=number) if number else words.FIRST_SHUFFLE
        yield Label(rect(62, 130, 500, 42), title, 28, colour=CREAM, heavy=True, align="left")
        if indexes:
            span = words.CARD_RANGE.format(
                first=indexes[0] + 1, last=indexes[-1] + 1, count=count, shown=len(indexes)
            )
            yield Label(rect(570, 130, 648, 42), span, 20, colour=CREAM, align="right")
        for place in places:
            row, column = divmod(place - start, _ACROSS)
            x, y = 62 + 90 * column, 174 + 141 * row
            flip = self.turned.tween(_FLIP, 0.025 * (place - start))
            cell = rect(x, y, 75, 75 * ASPECT)
            if place < drawn:
                taker = self._seats[shuffle.taken_by[place]].animal
                yield ShownCard(cell, shuffle.cards[place], flip, taker=taker)
            elif place > drawn:
                yield ShownCard(cell, shuffle.cards[place - 1], flip, quiet=True)
            else:
                last = number == len(self._shuffles) - 1
                yield Popping(rect(x + 8, y, 60, 60), "icons/flag" if last else "icons/bin", flip)
                note = words.STOPPED if last else words.RAN_OUT
                yield Label(rect(x - 4, y + 62, 85, 62), note, 17, colour=CREAM, heavy=True)
