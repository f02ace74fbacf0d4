"""The turn log as it reads, without its screen."""

from typing import NamedTuple

from supertrash.game.turns import by_turn
from supertrash.model.seats import Animal
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.history.entries import entry_for

CAST = [Costume(animal) for animal in Animal]


class Turn(NamedTuple):
    seat: int
    lines: tuple[str, ...]


def turn_log(events, names):
    def lines(steps):
        entries = filter(None, (entry_for(event, after, names, CAST) for event, after in steps))
        return tuple(str(line) for entry in entries for line in entry.sentences)

    return [Turn(seat, lines(steps)) for seat, steps in by_turn(events)]
