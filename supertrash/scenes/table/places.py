"""Names for the places on the table where a card can lie or a click can land."""

from enum import StrEnum
from typing import NamedTuple


class Zone(StrEnum):
    SLOT = "slot"
    DRAW = "draw"
    DISCARD = "discard"
    FAN = "fan"
    HAND = "hand"
    ASIDE = "aside"
    SHOUT = "shout"


class TableSpot(NamedTuple):
    """`number` is a slot, a depth in the Dumpster's fan, or a card's height in its pile.

    A pile's cards are numbered from the bottom, so that each keeps its spot as the pile grows.
    Number 0 is the pile as a whole.
    """

    zone: Zone
    number: int = 0
    seat: int = 0


DRAW = TableSpot(Zone.DRAW)
BIN = TableSpot(Zone.DISCARD)
HAND = TableSpot(Zone.HAND)
ASIDE = TableSpot(Zone.ASIDE)
SHOUT = TableSpot(Zone.SHOUT)


def slot(seat: int, number: int) -> TableSpot:
    return TableSpot(Zone.SLOT, number, seat)


def fanned(depth: int) -> TableSpot:
    return TableSpot(Zone.FAN, depth)


class Gesture(StrEnum):
    """What a click does with a spot. Each has a mark of its own."""

    TAKE = "take"
    PUT = "put"
    DUMP = "dump"
    USE = "use"


Clicks = dict[TableSpot, Gesture]
"""The one or two spots that make a move. Either may come first; the card to be gained is listed
first."""
