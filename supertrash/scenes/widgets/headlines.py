"""Puts a name of any length into a sentence without crowding out the rest of it."""

from supertrash.model.players import Player
from supertrash.model.seats import Seat
from supertrash.play.naming import seat_name
from supertrash.stage import text
from supertrash.words import Message, Text, names
from supertrash.words import results as words

_SIZE, _WIDTH = 20, 340
"""Room for about thirty ordinary letters."""


def short_name(seat: Seat | Player) -> Text:
    name = seat_name(seat)
    return text.shortened(text.tidied(name), _WIDTH, _SIZE) if isinstance(name, str) else name


def headline(line: Message, seat: Seat) -> Message:
    """A spoken `line` about an animal, written with the player's name as well if they have one."""
    animal, name = names.ANIMALS[seat.animal], short_name(seat)
    if name in (animal, str(animal)):
        return line.format(animal=animal)
    return line.format(animal=words.NAMED_ANIMAL.format(name=name, animal=animal))
