"""Adds a player who may be the child who has been playing as the guest."""

from collections.abc import Callable

from msgspec.structs import replace

from supertrash.model.players import Player
from supertrash.model.progress import Progress
from supertrash.model.seats import Seat
from supertrash.play.naming import seat_name
from supertrash.play.progress import name_the_guest, new_player, seat_of
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.services import Services
from supertrash.words import names, players, seating


def add_player(
    services: Services, seat: Seat, then: Callable[[Player, bool], object], *, likely_guest: bool
) -> None:
    """Adds the player, and calls `then` with them and whether they were the guest.

    What the guest has earned cannot be handed back, so if there is anything it asks who keeps it.
    """
    store = services.store
    guest = seat_of(store, None)

    def as_guest() -> None:
        then(name_the_guest(store, seat.dressed_like(guest)), True)

    def as_newcomer() -> None:
        then(new_player(store, seat.dressed_like(Seat(seat.animal))), False)

    if replace(store.progress(None), uncounted=0) == Progress():
        (as_guest if likely_guest else as_newcomer)()
        return
    animal = names.ANIMALS[seat.animal]
    answers = (
        routes.Answer("player", seat_name(seat), face(costume_of(seat)), as_guest, says=animal),
        routes.Answer("guest", seating.GUEST, "icons/person", as_newcomer),
    )
    services.router.push(routes.Dialog(players.WHO_KEEPS, "icons/album", answers))
