"""A page of big cards to pick one from, and the page of remembered players, which is like it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from supertrash.model.players import Player
from supertrash.model.seats import Seat
from supertrash.scenes import routes
from supertrash.scenes.routes import Offer
from supertrash.scenes.services import Services
from supertrash.scenes.setup import lineup, offers
from supertrash.scenes.setup.cards import ASPECT, CardButton
from supertrash.scenes.widgets.headlines import short_name
from supertrash.scenes.widgets.pager import PAGER, PagedScreen
from supertrash.stage.layout import FILL, LINE, MARGIN
from supertrash.stage.theme import CREAM, INK
from supertrash.stage.widgets import Label, Widget
from supertrash.words import Text, headings
from supertrash.words import players as words

_PER_PAGE, _WIDEST = 12, 250


def _page_of_cards(
    screen: PagedScreen, icon: str, cards: Sequence[Offer], press: Callable[[Offer], object]
) -> Iterator[Widget]:
    body, tools = yield from screen.frame(screen.name, icon, PAGER)
    shown = [cards[index] for index in screen.paginate(len(cards), _PER_PAGE)]
    places = screen.layout.tiles(body, len(shown), ASPECT, _WIDEST, MARGIN)
    for offer, place in zip(shown, places, strict=True):
        yield CardButton(
            place,
            offer.label,
            offer.icon,
            partial(press, offer),
            offer.seat,
            id=offer.id,
            says=offer.says,
            group=screen.name,
            default=offer is shown[0],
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
        yield from _page_of_cards(self, self._icon, self._cards, self._pick)

    def _pick(self, offer: Offer) -> None:
        self.back()
        offer.then()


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
        yield from _page_of_cards(self, "icons/players", cards, lambda offer: offer.then())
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
        question = words.REMOVE_QUESTION.format(name=short_name(player))
        self.router.push(routes.GrownUpGate(question, partial(self._remove, player)))

    def _remove(self, player: Player) -> None:
        self.services.store.remove_player(player.id)
        self.audio.play("trash")
        self._reseat()

    def _reseat(self) -> None:
        self.services.change_settings(seating=lineup.saved_seating(self.services))
