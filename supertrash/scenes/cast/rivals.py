"""A rival as a seat."""

from supertrash.bots.rivals import STYLES
from supertrash.model.rivals import Rival
from supertrash.model.seats import Seat
from supertrash.scenes.cast.costume import RIVALS


def rival_seat(rival: Rival) -> Seat:
    """`rival`, ready to sit at any table."""
    animal, coat, _ = RIVALS[rival]
    return Seat(animal, STYLES[rival].level, coat=coat, rival=rival)
