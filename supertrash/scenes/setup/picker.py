"""Pages of big cards: any offers, the current child, and the remembered players."""

from collections.abc import Iterator, Sequence
from functools import partial

from supertrash.model.players import Player
from supertrash.model.seats import Seat
from supertrash.play.naming import seat_name
from supertrash.play.progress import choose_child, current_child, seat_instead_of_guest, seat_of
from supertrash.scenes import routes
from supertrash.scenes.routes import Offer
from supertrash.scenes.services import Services
from supertrash.scenes.setup import lineup, offers
from supertrash.scenes.setup.cards import ASPECT, CardButton, called
from supertrash.scenes.widgets.new_player import add_player
from supertrash.scenes.widgets.pager import PAGER, PagedScreen
from supertrash.stage.layout import FILL, LINE, MARGIN
from supertrash.stage.theme import CREAM, INK
from supertrash.stage.widgets import Label, Widget
from supertrash.words import Text, album, headings, seating
from supertrash.words import players as words

_PER_PAGE, _WIDEST = 12, 250


def _page_of_cards(screen: PagedScreen, icon: str, cards: Sequence[Offer]) -> Iterator[Widget]:
    body, tools = yield from screen.frame(screen.name, icon, PAGER)
    shown = [cards[index] for index in screen.paginate(len(cards), _PER_PAGE)]
    places = screen.layout.tiles(body, len(shown), ASPECT, _WIDEST, MARGIN)
    first = next((offer for offer in shown if offer.selected), shown[0])
    for offer, place in zip(shown, places, strict=True):
        yield CardButton(
            place,
            offer.label,
            offer.icon,
            offer.then,
            offer.seat,
            id=offer.id,
            says=offer.says,
            group=screen.name,
            selected=offer.selected,
            default=offer is first,
        )
    yield from screen.page_buttons(tools)


class Picker(PagedScreen):
    """It closes before it calls the `then` of what was picked."""

    def __init__(self, services: Services, title: Text, icon: str, cards: Sequence[Offer]) -> None:
        super().__init__(services)
        self.name, self._icon, self._cards = title, icon, cards

    def shown(self) -> None:
        self.audio.say(self.name)

    def build(self) -> Iterator[Widget]:
        cards = [offer._replace(then=partial(self._pick, offer)) for offer in self._cards]
        yield from _page_of_cards(self, self._icon, cards)

    def _pick(self, offer: Offer) -> None:
        self.back()
        offer.then()


class ChildPicker(PagedScreen):
    """Chooses the current child. The guest can take a name here."""

    name = album.WHO

    def shown(self) -> None:
        self.audio.say(self.name)

    def build(self) -> Iterator[Widget]:
        store = self.services.store
        seats = [*(player.seat for player in store.players()), seat_of(store, None)]
        chosen = current_child(store).player
        cards = [self._offer(seat, is_chosen=seat.player == chosen) for seat in seats]
        cards.append(Offer("new", words.NEW, "icons/plus", self._ask_for_name))
        yield from _page_of_cards(self, "icons/players", cards)

    def _offer(self, seat: Seat, *, is_chosen: bool) -> Offer:
        name = seat_name(seat) if seat.player else seating.GUEST
        icon, choose = "icons/tick" if is_chosen else "icons/person", partial(self._choose, seat)
        return Offer(("child", seat.player), name, icon, choose, seat, called(seat), is_chosen)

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


class Players(PagedScreen):
    name = headings.PLAYERS

    def shown(self) -> None:
        if not self.opened.elapsed and not self.services.store.players():
            self.audio.say(words.NOBODY)

    def build(self) -> Iterator[Widget]:
        players = self.services.store.players()
        new = partial(offers.ask_name, self.services, self._show_new)
        cards = [Offer("new", words.NEW, "icons/plus", new)]
        cards += [
            offers.player_offer(each, partial(self._edit, each), "icons/pencil") for each in players
        ]
        yield from _page_of_cards(self, "icons/players", cards)
        if not players:
            line = self.layout.rows(self.body, 2 * LINE, FILL)[0]
            yield Label(line, words.NOBODY, 34, colour=CREAM, heavy=True, outline=INK)

    def _show_new(self, _: Seat) -> None:
        self.page = len(self.services.store.players()) // _PER_PAGE
        self.refresh()

    def _edit(self, player: Player) -> None:
        save, remove = partial(self._update, player), partial(self._ask_to_remove, player)
        self.router.push(routes.PlayerEditor(player.seat, save, remove))

    def _update(self, player: Player, seat: Seat) -> None:
        self.services.store.update_player(Player.seated_as(player.id, seat))
        self._reseat()

    def _ask_to_remove(self, player: Player) -> None:
        question = words.REMOVE_QUESTION.format(name=seat_name(player))
        self.router.push(routes.GrownUpGate(question, partial(self._remove, player)))

    def _remove(self, player: Player) -> None:
        self.services.store.remove_player(player.id)
        self.audio.play("trash")
        self._reseat()

    def _reseat(self) -> None:
        self.services.change_settings(seating=lineup.saved_seating(self.services))
