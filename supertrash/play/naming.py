"""What to call a player, or whoever sits in a seat."""

from collections.abc import Callable

from supertrash.model.players import Player
from supertrash.model.rivals import Rival
from supertrash.model.seats import Seat
from supertrash.words import Spoken, Text, names, rivals

can_write: Callable[[str], bool] = bool
"""Whether a name can be shown. The app, which knows its fonts, sets this."""


def seat_name(seat: Seat | Player) -> Text:
    """Their name, or their animal's if they have none or it cannot be shown."""
    rival, name = seat.rival if isinstance(seat, Seat) else None, seat.name.strip()
    usual = rivals.NAMES[rival] if rival else names.ANIMALS[seat.animal]
    return name if name and can_write(name) else usual


def introduction(rival: Rival) -> Spoken:
    """One line on how `rival` plays."""
    return rivals.HABITS[rival]
