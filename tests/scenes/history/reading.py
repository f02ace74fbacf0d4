"""A game's story, turn by turn, as a screen reader is told it."""

from typing import NamedTuple

from supertrash.game.turns import by_turn
from supertrash.game.view import view_of
from supertrash.scenes.table.cards.base import Seen
from supertrash.scenes.table.voice.turn_log import sentences


class Turn(NamedTuple):
    seat: int
    lines: tuple[str, ...]


def turn_log(events, names):
    def lines(steps):
        told = (sentences(event, Seen(view_of(after), names)) for event, after in steps)
        return tuple(str(line) for each in told for line in each)

    return [Turn(seat, lines(steps)) for seat, steps in by_turn(events)]
