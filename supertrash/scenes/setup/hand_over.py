"""Changes one seat in the middle of a game: a bot stands in, or a latecomer sits down."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from msgspec.structs import replace

from supertrash.model.seats import Level, Seat
from supertrash.play.naming import introduction, seat_name
from supertrash.scenes import routes
from supertrash.scenes.routes import Offer
from supertrash.scenes.services import Services
from supertrash.scenes.setup import lineup, offers
from supertrash.scenes.setup.board import level_buttons, member_tabs, portrait_board
from supertrash.scenes.widgets.animals import HOP
from supertrash.scenes.widgets.notice_board import Heading
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.animation import NEVER
from supertrash.stage.controls import Button
from supertrash.stage.layout import LINE
from supertrash.stage.theme import PAPER, SKY
from supertrash.stage.widgets import Label, Widget
from supertrash.storage.gamelog import GameLog
from supertrash.words import Text, names
from supertrash.words import seating as words

_KIND = 190


class HandOver(Screen):
    """A seat that is handed to a bot keeps its people, so that they can take it back."""

    name = words.SEAT
    overlay = True

    def __init__(
        self, services: Services, log: GameLog, index: int, reseat: Callable[[int, Seat], object]
    ) -> None:
        super().__init__(services)
        self._log, self._index, self._reseat = log, index, reseat
        self._place, self._hopped = 0, NEVER

    @property
    def _seat(self) -> Seat:
        return self._log.seating.seats[self._index]

    def shown(self) -> None:
        if not self.opened.elapsed:
            self.audio.say(words.PICK_KIND)

    def build(self) -> Iterator[Widget]:
        layout, seat, hop = self.layout, self._seat, self._hopped.tween(HOP)
        member = seat.members[self._place]
        tabs, choices, row = yield from portrait_board(layout, member, seat_name(member), hop)
        yield from member_tabs(layout, tabs, seat, self._place, self._turn_to)
        if seat.rival:
            yield Label(choices, introduction(seat.rival), 36, heavy=True)
        else:
            yield from self._kinds(choices)
        tools = list(self._tools(member))
        *places, ok = layout.grid(row, len(tools) + 1, gap=12)
        for place, tool in zip(places, tools, strict=True):
            yield Button(place, tool.label, tool.icon, tool.then, id=tool.id, fill=SKY)
        yield self.ok_button(ok)

    def _kinds(self, area: pygame.Rect) -> Iterator[Widget]:
        heading, row = self.layout.rows(area, LINE, _KIND)
        person, *bots = self.layout.grid(row, 1 + len(Level), gap=12)
        yield Heading(heading, words.PICK_KIND, "icons/players")
        yield Button(
            person,
            names.PERSON,
            "icons/person",
            partial(self._hand_to, None),
            id="person",
            group=words.PICK_KIND,
            selected=not self._seat.is_bot,
            fill=PAPER,
            size=22,
        )
        yield from level_buttons(bots, self._seat, self._hand_to)

    def _tools(self, member: Seat) -> Iterator[Offer]:
        if self._seat.is_bot:
            yield Offer(
                "take-over", words.TAKE_OVER, "icons/plus", partial(self._pick, words.PICK_KIND)
            )
            return
        if len(self._seat.members) < lineup.MAX_TEAM:
            yield Offer(
                "team-up", words.TEAM_UP, "icons/players", partial(self._pick, words.WHO_JOINS)
            )
        helping = routes.Helping(member, self._put_member)
        yield Offer("help", words.HELP, "icons/hint", partial(self.router.push, helping))

    def _pick(self, question: Text) -> None:
        people = list(offers.people(self.services, self._log.seating.seats, self._welcome))
        self.router.push(routes.Picker(question, "icons/players", people))

    def _welcome(self, newcomer: Seat) -> None:
        seats = lineup.with_newcomer(self._log.seating, self._index, newcomer).seats
        if seats[self._index].members[-1] != newcomer:
            self.audio.say(words.TWINS)
        self._place = 0
        for index, seat in enumerate(seats):
            self._reseat(index, seat)
        self.back()
        self.audio.play(f"{newcomer.animal}-hello")

    def _hand_to(self, level: Level | None) -> None:
        self._reseat(self._index, replace(self._seat, level=level))
        self.audio.say(words.LEVEL_LINES[level] if level else names.PERSON)
        self._turn_to(self._place)

    def _put_member(self, member: Seat) -> None:
        seating = lineup.with_member(self._log.seating, self._index, self._place, member)
        self._reseat(self._index, seating.seats[self._index])

    def _turn_to(self, place: int) -> None:
        self._place, self._hopped = place, self.timeline.cue()
        self.refresh()
