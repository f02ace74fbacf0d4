"""The remembered players: a page to look after them, and one to pick who takes a seat."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

import pygame
from msgspec.structs import replace

from supertrash.model.players import Player
from supertrash.model.seats import Animal, Seat
from supertrash.play.naming import seat_name
from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.scenes.setup import lineup
from supertrash.scenes.setup.portraits import AnimalCard, NewCard
from supertrash.scenes.widgets.figures import HOP, Figure
from supertrash.scenes.widgets.headlines import short_name
from supertrash.scenes.widgets.pager import PAGER, PagedScreen
from supertrash.scenes.widgets.speech_bubble import SpeechBubble
from supertrash.stage.animation import NEVER, Cue
from supertrash.stage.controls import Button
from supertrash.stage.geometry import grid
from supertrash.stage.widgets import Label, Widget
from supertrash.words import headings, names, seating
from supertrash.words import players as words

_ACROSS, _DOWN = 6, 2
_CardMaker = Callable[[pygame.Rect], Button]
"""Makes a button, once its place is known."""


def _album(screen: PagedScreen, cards: Sequence[_CardMaker]) -> Iterator[Widget]:
    """Portraits, a page at a time."""
    rect, px, count = screen.viewport.rect, screen.viewport.px, len(cards)
    if count < _ACROSS:
        places = grid(rect(654 - 122 * count, 190, 244 * count - 28, 312), count, 1, px(28))
    else:
        places = grid(rect(40, 118, 1200, 578), _ACROSS, _DOWN, px(22))
    for index, place in zip(screen.paginate(count, _ACROSS * _DOWN), places, strict=False):
        yield cards[index](place)
    yield from screen.page_buttons(screen.header_corner(PAGER))


def _card(
    player: Player, icon: str, on_press: Callable[[Player], object], hopped: Cue = NEVER
) -> _CardMaker:
    return lambda place: AnimalCard(
        place,
        seat_name(player),
        icon,
        partial(on_press, player),
        player.animal,
        id=("player", player.id),
        says=names.ANIMALS[player.animal],
        hop=hopped.tween(HOP),
    )


def _new_card(on_press: Callable[[], object]) -> _CardMaker:
    return lambda place: NewCard(place, words.NEW, "icons/plus", on_press, id="new", default=True)


class Players(PagedScreen):
    fixed_page = True
    name = headings.PLAYERS

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._hops: dict[int, Cue] = {}

    def shown(self) -> None:
        if not self.opened.elapsed and not self.services.store.players():
            self.audio.say(words.NOBODY)

    def build(self) -> Iterator[Widget]:
        rect, players = self.viewport.rect, self.services.store.players()
        yield from self.header(headings.PLAYERS, "icons/players")
        cards = [
            _card(player, "icons/pencil", self._edit, self._hops.get(player.id, NEVER))
            for player in players
        ]
        yield from _album(self, [_new_card(self._new), *cards])
        if not players:
            yield Figure(rect(230, 320, 180, 297), Animal.RAT, hop=self.opened.tween(HOP))
            yield SpeechBubble(rect(130, 136, 370, 150), self.viewport.point(320, 322))
            yield Label(rect(152, 146, 326, 130), words.NOBODY, 28)

    def _new(self) -> None:
        taken = [player.animal for player in self.services.store.players()]
        self.router.push(routes.PlayerEditor("", min(Animal, key=taken.count), self._add))

    def _add(self, name: str, animal: Animal) -> None:
        player = self.services.store.add_player(name, animal)
        self.page = len(self.services.store.players()) // (_ACROSS * _DOWN)
        self._show_saved(player)

    def _edit(self, player: Player) -> None:
        save, remove = partial(self._update, player), partial(self._ask_to_remove, player)
        self.router.push(routes.PlayerEditor(player.name, player.animal, save, remove))

    def _update(self, player: Player, name: str, animal: Animal) -> None:
        self.services.store.update_player(replace(player, name=name, animal=animal))
        seated = self.services.settings.seating
        for index, seat in enumerate(seated.seats):
            if seat.player == player.id and animal is not player.animal:
                reseated = lineup.with_seat(seated, index, replace(seat, animal=animal))
                self.services.change_settings(seating=reseated)
        self._show_saved(player)

    def _ask_to_remove(self, player: Player) -> None:
        question = words.REMOVE_QUESTION.format(name=short_name(player))
        self.router.push(routes.GrownUpGate(question, partial(self._remove, player)))

    def _remove(self, player: Player) -> None:
        self.services.store.remove_player(player.id)
        self.audio.play("trash")
        self._show_saved(player)

    def _show_saved(self, player: Player) -> None:
        self._hops[player.id] = self.timeline.cue()
        self.services.change_settings(seating=lineup.saved_seating(self.services))


class NamePicker(PagedScreen):
    """Offers the players who are not `seated` already, a new one, or none (a guest)."""

    fixed_page = True
    name = seating.NAME

    def __init__(
        self,
        services: Services,
        seat: Seat,
        seated: Collection[int | None],
        on_pick: Callable[[Player | None], object],
    ) -> None:
        super().__init__(services)
        self._seat, self._seated, self._on_pick = seat, seated, on_pick

    def shown(self) -> None:
        self.audio.say(seating.NAME)

    def build(self) -> Iterator[Widget]:
        yield from self.header(seating.NAME, "icons/pencil")
        cards = [
            _card(
                each, "icons/tick" if each.id == self._seat.player else "icons/person", self._pick
            )
            for each in self.services.store.players()
            if each.id not in self._seated
        ]
        yield from _album(self, [_new_card(self._new), self._guest_card, *cards])

    def _guest_card(self, place: pygame.Rect) -> Button:
        pick = partial(self._pick, None)
        return AnimalCard(place, seating.NO_NAME, "icons/no", pick, self._seat.animal, id="guest")

    def _new(self) -> None:
        self.router.push(routes.PlayerEditor("", self._seat.animal, self._add))

    def _add(self, name: str, animal: Animal) -> None:
        """The new player keeps the help that the seat had."""
        player = self.services.store.add_player(name, animal)
        player = replace(player, help=self._seat.help, quick=self._seat.quick)
        self.services.store.update_player(player)
        self._pick(player)

    def _pick(self, player: Player | None) -> None:
        self.back()
        self._on_pick(player)
