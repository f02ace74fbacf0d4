"""Changes one seat before the deal: its looks, a person's name and team, or which bot it is."""

from collections.abc import Iterator
from functools import partial

import pygame
from msgspec.structs import replace

from supertrash.model.seats import Level, Seat
from supertrash.play.naming import introduction, seat_name
from supertrash.scenes import routes
from supertrash.scenes.routes import Offer
from supertrash.scenes.services import Services
from supertrash.scenes.setup import cards, lineup, offers
from supertrash.scenes.setup.board import TOOL, level_buttons, member_tabs, portrait_board
from supertrash.scenes.setup.seating_page import SeatingPage
from supertrash.scenes.widgets.animals import HOP
from supertrash.stage.animation import NEVER
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, WIDE_BUTTON
from supertrash.stage.theme import SKY
from supertrash.stage.widgets import Label, Widget
from supertrash.words import Text
from supertrash.words import seating as words


class SeatEditor(SeatingPage):
    """Each change is saved to the seat's player too."""

    name = words.SEAT
    overlay = True

    def __init__(self, services: Services, index: int) -> None:
        super().__init__(services)
        self._index, self._place = index, 0
        self._hopped = NEVER

    @property
    def _team(self) -> Seat:
        return self.seating.seats[self._index]

    @property
    def _member(self) -> Seat:
        return self._team.members[self._place]

    @property
    def _others(self) -> list[Seat]:
        """Everyone else at the table."""
        table = self.seating.members
        table.remove(self._member)
        return table

    def shown(self) -> None:
        if not self.opened.elapsed:
            self.audio.say(words.PICK_KIND if self._member.is_bot else words.PICK_ANIMAL)
        self._hop()

    def build(self) -> Iterator[Widget]:
        layout, member, hop = self.layout, self._member, self._hopped.tween(HOP)
        tabs, looks, row = yield from portrait_board(layout, member, seat_name(member), hop)
        yield from member_tabs(layout, tabs, self._team, self._place, self._turn_to)
        if member.is_bot:
            looks, kinds = layout.rows(looks, FILL, TOOL)
            yield from self._bots(kinds)
            row = layout.box(row, WIDE_BUTTON)
        if member.rival:
            yield Label(looks, introduction(member.rival), 36, heavy=True)
        else:
            yield from cards.look_buttons(
                layout, looks, member, self._dress, lineup.looks(self._others)
            )
        tools = [] if member.is_bot else list(self._tools())
        *places, ok = layout.grid(row, len(tools) + 1, gap=12)
        for place, tool in zip(places, tools, strict=True):
            yield Button(place, tool.label, tool.icon, tool.then, id=tool.id, fill=SKY, size=22)
        yield self.ok_button(ok, size=30)

    def _tools(self) -> Iterator[Offer]:
        if self._member.player is None:
            name = partial(offers.name_guest, self.services, self._member, self._put)
            yield Offer("name", words.NAME, "icons/pencil", name)
        if len(self._team.members) < lineup.MAX_TEAM:
            yield Offer("team-up", words.TEAM_UP, "icons/players", self._pick_mate)
        if self._team.mates:
            yield Offer("leave", words.LEAVE_TEAM, "icons/close", self._leave_team)
        helping = routes.Helping(self._member, self._put)
        yield Offer("help", words.HELP, "icons/hint", partial(self.router.push, helping))

    def _bots(self, area: pygame.Rect) -> Iterator[Widget]:
        rivals = list(offers.rivals(self.services, self.seating.seats, self._seat_rival))
        places = self.layout.grid(area, len(Level) + bool(rivals), gap=12)
        yield from level_buttons(places[: len(Level)], self._member, self._set_level)
        if rivals:
            pick = partial(self.router.push, routes.Picker(words.RIVALS, "icons/crown", rivals))
            yield Button(
                places[-1], words.RIVALS, "icons/crown", pick, id="rivals", fill=SKY, size=22
            )

    def _set_level(self, level: Level) -> None:
        bot = lineup.stranger(self._others) if self._member.rival else self._member
        self._put(replace(bot, level=level), words.LEVEL_LINES[level])

    def _seat_rival(self, seat: Seat) -> None:
        self._put(seat, cards.called(seat))

    def _dress(self, seat: Seat) -> None:
        if seat != self._member and seat.look in lineup.looks(self._others):
            self.audio.play("refuse")
            self.audio.say(words.COAT_TAKEN)
        else:
            line = cards.name_of_change(self._member, seat)
            offers.remember(self.services, seat, animal=seat.animal, coat=seat.coat)
            self._put(seat, line)

    def _put(self, member: Seat, line: Text = "") -> None:
        self.save(lineup.with_member(self.seating, self._index, self._place, member), line)
        self._hop()

    def _pick_mate(self) -> None:
        seats, room = self.seating.seats, lineup.MAX_TEAM - len(self._team.members)
        seated = [
            Offer(
                ("seat", other),
                cards.title_of(seat),
                "icons/players",
                partial(self._move_in, other),
                seat,
                cards.called(seat),
            )
            for other, seat in enumerate(seats)
            if other != self._index and not seat.is_bot and len(seat.members) <= room
        ]
        mates = [*seated, *offers.people(self.services, seats, self._join)]
        self.router.push(routes.Picker(words.WHO_JOINS, "icons/players", mates))

    def _move_in(self, other: int) -> None:
        self.back()
        self.save(lineup.teamed_up(self.seating, self._index, other), words.TEAM_LINE)

    def _join(self, newcomer: Seat) -> None:
        self.back()
        self.save(lineup.with_newcomer(self.seating, self._index, newcomer), words.TEAM_LINE)

    def _leave_team(self) -> None:
        """They get a seat of their own, if there is one."""
        member, seating = (
            self._member,
            lineup.with_member(self.seating, self._index, self._place, None),
        )
        self.back()
        self.save(lineup.with_own_seat(seating, member) if lineup.has_room(seating) else seating)

    def _turn_to(self, place: int) -> None:
        self._place = place
        self._hop()

    def _hop(self) -> None:
        self._hopped = self.timeline.cue()
        self.refresh()
