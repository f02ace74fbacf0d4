"""Who can be offered a seat: players, guests, bots and rivals."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from msgspec.structs import replace

from supertrash.model.players import Player
from supertrash.model.rivals import Rival
from supertrash.model.seats import Level, Seat
from supertrash.play.naming import introduction, seat_name
from supertrash.play.progress import (
    name_the_guest,
    new_player,
    rivals_met,
    seat_instead_of_guest,
    seat_of,
)
from supertrash.scenes import routes
from supertrash.scenes.cast.rivals import rival_seat
from supertrash.scenes.routes import Offer
from supertrash.scenes.services import Services
from supertrash.scenes.setup import lineup
from supertrash.scenes.setup.cards import called
from supertrash.scenes.widgets.icons import seat_icon
from supertrash.scenes.widgets.new_player import add_player
from supertrash.words import players, seating

Then = Callable[[Seat], object]


def people(services: Services, seated: Collection[Seat], then: Then) -> Iterator[Offer]:
    """The players who are not `seated`, a guest, and someone new."""
    ids = {member.player for member in lineup.everyone(seated)}
    for player in services.store.players():
        if player.id not in ids:
            yield player_offer(player, partial(then, player.seat))
    guest = stranger(services, seated)
    if all(member.is_bot or member.player for member in lineup.everyone(seated)):
        guest = guest.dressed_like(services.settings.guest)
    yield Offer("guest", seating.GUEST, "icons/person", partial(then, guest), guest)
    yield Offer("new", players.NEW, "icons/plus", partial(ask_name, services, then, seated))


def stranger(services: Services, seated: Collection[Seat], level: Level | None = None) -> Seat:
    """A guest or a bot who looks like nobody who is seated, and like no known player."""
    return lineup.stranger([*seated, *(each.seat for each in services.store.players())], level)


def player_offer(player: Player, then: Callable[[], object], icon: str = "icons/person") -> Offer:
    seat = player.seat
    return Offer(("player", player.id), seat_name(player), icon, then, seat, called(seat))


def rivals(services: Services, seated: Collection[Seat], then: Then) -> Iterator[Offer]:
    """The rivals who have been met and are not `seated`."""
    met = rivals_met(services.store)
    for rival in Rival:
        if rival in met and all(seat.rival is not rival for seat in seated):
            seat = rival_seat(rival)
            pick = partial(then, seat)
            yield Offer(rival, seat_name(seat), seat_icon(seat), pick, seat, introduction(rival))


def ask_name(services: Services, then: Then, seated: Collection[Seat] = ()) -> None:
    """Makes a new player, who starts out looking like nobody else."""
    _ask(services, stranger(services, seated), then, takes_over=False)


def ask_name_to_sit(services: Services, then: Then, seated: Collection[Seat]) -> None:
    """The same before the deal, where it may be the guest who is taking a name."""
    replaces_guest = lineup.has_only_anyone(seated)
    staying = [seat for seat in seated if seat.is_bot or not replaces_guest]
    is_first = replaces_guest and not services.store.players()

    def sit(player: Player, was_guest: bool) -> None:
        guests = [each for each in lineup.everyone(staying) if not (each.is_bot or each.player)]
        if was_guest and guests:
            seat_instead_of_guest(services.store, player)
            services.router.top.refresh()
        else:
            then(player.seat)

    add = partial(add_player, services, then=sit, likely_guest=is_first)
    services.router.push(routes.PlayerEditor(stranger(services, staying), add))


def name_guest(services: Services, guest: Seat, then: Then) -> None:
    """Asks for a name, and remembers `guest` as a player under it.

    Of several guests it is the first whose album is kept, and who takes it along.
    """
    is_first = guest.look == seat_of(services.store, None).look
    _ask(services, guest, then, takes_over=is_first)


def _ask(services: Services, guest: Seat, then: Then, *, takes_over: bool) -> None:
    def add(seat: Seat) -> None:
        then((name_the_guest if takes_over else new_player)(services.store, seat).seat)

    services.router.push(routes.PlayerEditor(guest, add))


def remember(services: Services, seat: Seat, **changes: object) -> None:
    """Changes the given fields of the seat's player, if it has one."""
    for player in services.store.players():
        if player.id == seat.player:
            services.store.update_player(replace(player, **changes))
