"""Chooses a newcomer for a seat or a team, from pages of big cards."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

import pygame

from supertrash.model.seating import Seating
from supertrash.model.seats import Seat
from supertrash.scenes import routes
from supertrash.scenes.naming import seat_name
from supertrash.scenes.services import Services
from supertrash.scenes.setup import lineup
from supertrash.scenes.setup.seat_cards import ASPECT, CardButton, called, seat_card
from supertrash.scenes.widgets.screen import PAGER, PagedScreen
from supertrash.stage.ui import MARGIN, Widget
from supertrash.words import Text, menus
from supertrash.words import setup as words

_PER_PAGE, _WIDEST = 12, 250
_Card = Callable[[pygame.Rect], CardButton]


class PickerScreen(PagedScreen):
    """Replaces the person's card on the stack, since a choice here makes that card stale."""

    def __init__(self, services: Services, vacancy: routes.Vacancy) -> None:
        super().__init__(services)
        self._vacancy, self._seating = vacancy, lineup.seating_at(services, vacancy.log)
        there = None if vacancy.seat is None else self._seating.seats[vacancy.seat]
        self.name = words.WHO_JOINS if there and not there.is_bot else menus.SEATING

    def shown(self) -> None:
        self.audio.say(self.name)

    def build(self) -> Iterator[Widget]:
        body, tools = yield from self.frame(self.name, "icons/players", PAGER)
        cards = [*self._neighbours(self._seating), *self._newcomers(self._seating)]
        shown = self.paginate(len(cards), _PER_PAGE)
        places = self.layout.tiles(body, len(shown), ASPECT, _WIDEST, MARGIN)
        for index, place in zip(shown, places, strict=True):
            card = cards[index](place)
            card.group, card.default = self.name, index == shown[0]
            yield card
        yield from self.page_buttons(tools)

    def _neighbours(self, seating: Seating) -> Iterator[_Card]:
        """Before the deal, people in other seats can move into a team."""
        index, log = self._vacancy
        if log or index is None:
            return
        room = lineup.MAX_TEAM - len(seating.seats[index].members)
        move_in = partial(self._move_in, index)
        for other, seat in enumerate(seating.seats):
            if other != index and not seat.is_bot and len(seat.members) <= room:
                yield partial(seat_card, seating=seating, index=other, press=move_in)

    def _newcomers(self, seating: Seating) -> Iterator[_Card]:
        """The players who are not seated, a guest, and someone new."""
        seated = {member.player for member in seating.members}
        for player in self.services.store.players():
            if player.id not in seated:
                yield partial(self._card, ("player", player.id), seat_name(player), player.seat)
        yield partial(self._card, "guest", words.GUEST, lineup.visitor(self.services, seating))
        new = partial(self.router.replace, routes.NewPlayer(self._vacancy))
        yield lambda place: CardButton(place, words.NEW, "icons/plus", new, id="new")

    def _card(self, id: Hashable, label: Text, seat: Seat, place: pygame.Rect) -> CardButton:
        says = called(seat) if seat.player else label
        welcome = partial(self._welcome, seat)
        return CardButton(place, label, "icons/person", welcome, seat, id=id, says=says)

    def _welcome(self, newcomer: Seat) -> None:
        lineup.welcome(self.services, newcomer, self._vacancy)
        self.back()

    def _move_in(self, index: int, other: int) -> None:
        self.services.save_settings(seating=lineup.teamed_up(self._seating, index, other))
        self.audio.say(words.TEAM_LINE)
        self.back()
