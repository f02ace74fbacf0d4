"""Chooses the current child, among the players and the guest. The guest can take a name here."""

from collections.abc import Iterator
from functools import partial

from supertrash.model.players import Player
from supertrash.model.seats import Seat
from supertrash.play.naming import seat_name
from supertrash.play.progress import choose_child, current_child, seat_instead_of_guest, seat_of
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.widgets.child_button import ChildButton
from supertrash.scenes.widgets.new_player import add_player
from supertrash.scenes.widgets.pager import PAGER, PagedScreen
from supertrash.stage.controls import Button
from supertrash.stage.widgets import Widget
from supertrash.words import album as words
from supertrash.words import names, players, seating

_EACH_PAGE = 10
_ASPECT, _WIDEST = 0.86, 260


class ChildPicker(PagedScreen):
    name = words.WHO

    def shown(self) -> None:
        self.audio.say(words.WHO)

    def build(self) -> Iterator[Widget]:
        store = self.services.store
        body, tools = yield from self.frame(words.WHO, "icons/players", PAGER)
        seats = [*(player.seat for player in store.players()), seat_of(store, None)]
        chosen, page = current_child(store).player, self.paginate(len(seats) + 1, _EACH_PAGE)
        places = self.layout.tiles(body, len(page), _ASPECT, _WIDEST, gap=24)
        for index, place in zip(page, places, strict=True):
            if index == len(seats):
                yield Button(place, players.NEW, "icons/pencil", self._ask_for_name, id="new")
                continue
            seat = seats[index]
            yield ChildButton(
                place,
                seat_name(seat) if seat.player else seating.GUEST,
                face(costume_of(seat)),
                partial(self._choose, seat),
                seat,
                id=("child", seat.player),
                group=words.WHO,
                says=names.ANIMALS[seat.animal],
                selected=seat.player == chosen,
                default=seat.player == chosen,
            )
        yield from self.page_buttons(tools)

    def _choose(self, seat: Seat) -> None:
        choose_child(self.services.store, seat.player)
        self.back()
        self.audio.play(f"{seat.animal}-hello")

    def _ask_for_name(self) -> None:
        self.router.push(routes.PlayerEditor(seat_of(self.services.store, None), self._add))

    def _add(self, seat: Seat) -> None:
        is_on_show = current_child(self.services.store).player is None
        add_player(self.services, seat, self._added, likely_guest=is_on_show)

    def _added(self, player: Player, was_guest: bool) -> None:
        if was_guest:
            seat_instead_of_guest(self.services.store, player)
        self._choose(player.seat)
