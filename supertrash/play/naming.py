"""What to call whoever sits in a seat."""

from supertrash.model.rivals import Rival
from supertrash.model.seats import Seat
from supertrash.words import Spoken, Text, names, rivals


def seat_name(seat: Seat) -> Text:
    usual = rivals.NAMES[seat.rival] if seat.rival else names.ANIMALS[seat.animal]
    return seat.name.strip() or usual


def introduction(rival: Rival) -> Spoken:
    """One line on how `rival` plays."""
    return rivals.HABITS[rival]
