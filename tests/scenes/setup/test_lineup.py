import pytest

from supertrash.model.players import Player
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.scenes.setup import lineup

THREE = (Seat(Animal.RAT), Seat(Animal.GOAT, Level.HARD), Seat(Animal.WORM))


def test_taking_an_animal_that_is_in_use_swaps_it():
    seating = lineup.with_seat(Seating(THREE), 0, Seat(Animal.GOAT))
    assert seating.seats == (Seat(Animal.GOAT), Seat(Animal.RAT, Level.HARD), Seat(Animal.WORM))


@pytest.mark.parametrize(
    ("first", "leaving", "begins"),
    [(2, 0, Animal.WORM), (0, 2, Animal.RAT), (1, 1, Animal.WORM), (2, 2, Animal.RAT)],
)
def test_the_first_turn_stays_put_or_passes_on_when_a_seat_leaves(first, leaving, begins):
    seating = lineup.without_seat(Seating(THREE, first=first), leaving)
    assert seating.seats[seating.first].animal is begins


def test_seats_follow_their_players():
    seats = Seat(Animal.RAT, name="Old", player=1), Seat(Animal.GOAT, name="Gone", player=2)
    players = [Player(1, "New", Animal.GOAT, Help.NEVER, quick=True)]
    assert lineup.up_to_date(Seating(seats), players).seats == (
        Seat(Animal.RAT, None, "New", 1, Help.NEVER, quick=True),
        Seat(Animal.GOAT),
    )
