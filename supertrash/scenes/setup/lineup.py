"""Changes to a seating. None leaves two seats with one animal or a first turn with nobody."""

from collections.abc import Iterable

from msgspec.structs import replace

from supertrash.model.players import Player
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Level, Seat
from supertrash.scenes.services import Services


def saved_seating(services: Services) -> Seating:
    """The last seating, with its players as they are now."""
    seating = services.settings.seating
    if all(seat.player is None for seat in seating.seats):
        return seating
    return up_to_date(seating, services.store.players())


def up_to_date(seating: Seating, players: Iterable[Player]) -> Seating:
    """Each player's seat has their name and help; one who was removed leaves a guest."""
    known = {player.id: player for player in players}

    def current(seat: Seat) -> Seat:
        if seat.player is None:
            return seat
        if seat.player in known:
            player = known[seat.player]
            return replace(seat, name=player.name, help=player.help, quick=player.quick)
        return as_guest(seat)

    return replace(seating, seats=tuple(map(current, seating.seats)))


def seat_for(player: Player) -> Seat:
    return Seat(player.animal, None, player.name, player.id, player.help, player.quick)


def as_guest(seat: Seat) -> Seat:
    return replace(seat, name="", player=None)


def with_seat(seating: Seating, index: int, seat: Seat) -> Seating:
    """Puts `seat` at `index`. Whoever had its animal gets the one that it gives up."""
    spare = seating.seats[index].animal
    seats = [
        replace(other, animal=spare) if other.animal is seat.animal else other
        for other in seating.seats
    ]
    seats[index] = seat
    return replace(seating, seats=tuple(seats))


def with_another_seat(seating: Seating) -> Seating:
    """Adds an easy bot, as the first animal that is free."""
    taken = {seat.animal for seat in seating.seats}
    animal = next(animal for animal in Animal if animal not in taken)
    return replace(seating, seats=(*seating.seats, Seat(animal, Level.EASY)))


def without_seat(seating: Seating, index: int) -> Seating:
    """The first turn stays with whoever had it, or passes on if they are the one to leave."""
    seats = seating.seats[:index] + seating.seats[index + 1 :]
    return replace(
        seating, seats=seats, first=(seating.first - (index < seating.first)) % len(seats)
    )


def start_playing(services: Services) -> None:
    services.start_game(saved_seating(services))
