"""Makes the `Seat` in which a rival plays."""

from supertrash.bots.rivals import STYLES
from supertrash.model.seats import Rival, Seat
from supertrash.scenes.cast.costume import RIVALS


def rival_seat(rival: Rival) -> Seat:
    """A bot's seat with this rival's animal, coat and level."""
    animal, coat, _ = RIVALS[rival]
    return Seat(animal, STYLES[rival].level, coat=coat, rival=rival)
