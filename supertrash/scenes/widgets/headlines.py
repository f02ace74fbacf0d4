"""Puts a name of any length into a sentence without crowding out the rest of it."""

from collections.abc import Callable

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


def headline(line: Message, seat: Seat, fits: Callable[[Message], bool] | None = None) -> Message:
    """A spoken `line` about an animal, written with the player's name as well if they have one.

    However long the name, it is left whole if the sentence then `fits`.
    """
    animal = names.ANIMALS[seat.animal]

    def with_name(name: Text) -> Message:
        if name in (animal, str(animal)):
            return line.format(animal=animal)
        return line.format(animal=words.NAMED_ANIMAL.format(name=name, animal=animal))

    whole = with_name(seat_name(seat))
    return whole if fits and fits(whole) else with_name(short_name(seat))
