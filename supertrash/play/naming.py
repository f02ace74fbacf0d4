"""What to call whoever sits in a seat."""

from supertrash.model.seats import Seat
from supertrash.words import Text, names


def seat_name(seat: Seat) -> Text:
    return seat.name.strip() or names.ANIMALS[seat.animal]
