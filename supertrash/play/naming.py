"""What to call whoever sits in a seat."""

from supertrash.model.seats import Seat
from supertrash.words import names


def seat_name(seat: Seat) -> str:
    return seat.name.strip() or names.ANIMALS[seat.animal]
