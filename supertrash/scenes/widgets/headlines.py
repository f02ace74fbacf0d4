"""Puts a name of any length into a sentence without crowding out the rest of it."""

from supertrash.model.seats import Seat
from supertrash.play.naming import seat_name
from supertrash.stage.text import fit
from supertrash.words import Message, Text, names
from supertrash.words import results as words

_SIZE, _ROOM = 20, (92, 24)
"""One line, which holds about fifteen ordinary letters once the text has shrunk."""


def shortened(name: str) -> str:
    lines, _ = fit(name, _ROOM, _SIZE)
    return lines[0]


def short_name(seat: Seat) -> Text:
    name = seat_name(seat)
    return shortened(name) if isinstance(name, str) else name


def headline(line: Message, seat: Seat) -> Message:
    """A spoken `line` about an animal, written with the player's name as well if they have one."""
    animal, name = names.ANIMALS[seat.animal], short_name(seat)
    if name in (animal, str(animal)):
        return line.format(animal=animal)
    return line.format(animal=words.NAMED_ANIMAL.format(name=name, animal=animal))
