"""What each player did, told by their animal in speech bubbles, over the paused table."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from supertrash.game import events as ev
from supertrash.game.cards import Card
from supertrash.game.turns import by_turn
from supertrash.model.seats import Seat
from supertrash.play.analysis.turnlog import turn_log
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.cardart import ASPECT
from supertrash.scenes.widgets.cast import Mood
from supertrash.scenes.widgets.face_badge import FaceBadge
from supertrash.scenes.widgets.figures import Figure
from supertrash.scenes.widgets.headlines import short_name
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.pager import PagedScreen
from supertrash.scenes.widgets.ribbon import Ribbon
from supertrash.scenes.widgets.shown_card import ShownCard
from supertrash.scenes.widgets.speech_bubble import SpeechBubble
from supertrash.stage.controls import Button
from supertrash.stage.theme import CREAM, GRASS, PLUM, Viewport
from supertrash.stage.widgets import Label, Widget, grouped
from supertrash.words import Text, headings
from supertrash.words import history as words

_TOP, _ROOM = 108, 488
_LINE, _PADDING, _GAP = 32, 18, 8
_LEAST = 92
_ROW_LENGTH = 50
"""The most characters on a row, which leaves room for the cards beside it."""
_MOST_ROWS = (_ROOM - _PADDING) // _LINE
_CARD_WIDTH, _CARDS_ACROSS = 50, 4


class Speech(NamedTuple):
    """A turn, or as much of a long one as fits on a page."""

    turn: int
    seat: int
    rows: Sequence[str]
    cards: Sequence[Card]

    @property
    def height(self) -> int:
        return max(_LEAST, _LINE * len(self.rows) + _PADDING)


def _speeches(events: Sequence[ev.Event], names: Sequence[Text]) -> Iterator[Speech]:
    turns = zip(turn_log(events, names), by_turn(events), strict=True)
    for number, (turn, played) in enumerate(turns, 1):
        rows = [row for line in turn.lines for row in textwrap.wrap(str(line), _ROW_LENGTH)]
        cards = [card for event, _ in played.steps if (card := _picked_up(event))]
        for start in range(0, len(rows), _MOST_ROWS):
            part = slice(start, start + _MOST_ROWS)
            yield Speech(number, turn.seat, rows[part], cards[part])


def _picked_up(event: ev.Event) -> Card | None:
    if isinstance(event, ev.Drew | ev.Took):
        return event.card
    return event.lifted if isinstance(event, ev.Placed) else None


def _paged(speeches: Sequence[Speech]) -> list[list[Speech]]:
    """Filled from the end, so that the page that opens is a full one."""
    pages: list[list[Speech]] = [[]]
    for speech in reversed(speeches):
        if sum(each.height + _GAP for each in pages[0]) + speech.height > _ROOM:
            pages.insert(0, [])
        pages[0].insert(0, speech)
    return pages


class TurnLog(PagedScreen):
    fixed_page = True
    name = headings.TURN_LOG
    overlay = True

    def __init__(
        self, services: Services, events: Sequence[ev.Event], seats: Sequence[Seat]
    ) -> None:
        super().__init__(services)
        self._events, self._seats = events, seats
        self._pages: list[list[Speech]] = [[]]
        self.page = len(events)

    def lay_out(self, viewport: Viewport) -> None:
        """Where the pages break depends on the language."""
        names = [short_name(seat) for seat in self._seats]
        self._pages = _paged(list(_speeches(self._events, names)))
        super().lay_out(viewport)

    def shown(self) -> None:
        if not self._pages[0]:
            self.audio.say(words.NO_TURNS)

    def build(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        self.paginate(len(self._pages), 1)
        yield NoticeBoard(rect(110, 48, 1060, 584))
        ribbon = Ribbon(rect(390, 16, 500, 84), PLUM)
        yield ribbon
        yield Label(ribbon.writing_area(self.viewport), self.name, 38, colour=CREAM, heavy=True)
        top = _TOP
        for speech in self._pages[self.page]:
            yield from grouped(short_name(self._seats[speech.seat]), self._speech(speech, top))
            top += speech.height + _GAP
        if not self._pages[0]:
            yield from self._waiting()
        yield from self.page_buttons(rect(124, 640, 340, 66))
        close = rect(916, 640, 240, 66)
        yield Button(
            close, words.CLOSE, "icons/tick", self.back, id="close", fill=GRASS, default=True
        )

    def _speech(self, speech: Speech, top: int) -> Iterator[Widget]:
        rect, animal = self.viewport.rect, self._seats[speech.seat].animal
        head = rect(160, top, 68, 68)
        yield FaceBadge(head, animal)
        yield Label(
            rect(146, top + 67, 96, 25), words.TURN.format(turn=speech.turn), 17, heavy=True
        )
        yield SpeechBubble(rect(252, top, 876, speech.height), (head.right + 2, head.centery + 8))
        first = top + (speech.height - _LINE * len(speech.rows)) / 2
        for index, row in enumerate(speech.rows):
            yield Label(rect(278, first + _LINE * index, 618, _LINE), row, 21, align="left")
        yield from self._cards(speech, top)

    def _cards(self, speech: Speech, top: int) -> Iterator[Widget]:
        """Each card that the player held, in order."""
        rows, height = math.ceil(len(speech.cards) / _CARDS_ACROSS), _CARD_WIDTH * ASPECT
        first = top + (speech.height - (height + 4) * rows + 4) / 2
        for index, card in enumerate(speech.cards):
            row, column = divmod(index, _CARDS_ACROSS)
            x, y = 900 + (_CARD_WIDTH + 4) * column, first + (height + 4) * row
            flip = self.turned.tween(0.25, 0.06 * index)
            yield ShownCard(self.viewport.rect(x, y, _CARD_WIDTH, height), card, flip)

    def _waiting(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        yield Label(rect(200, 160, 880, 70), words.NO_TURNS, 36)
        for index, seat in enumerate(self._seats):
            area = rect(640 + 180 * (index - len(self._seats) / 2) + 5, 280, 170, 281)
            yield Figure(
                area, seat.animal, hop=self.opened.tween(delay=0.12 * index), mood=Mood.THINKING
            )
