"""The cards and the modes."""

from enum import StrEnum

MAX_SLOTS = 10


class Mode(StrEnum):
    LEARNER = "learner"
    STANDARD = "standard"
    ADVANCED = "advanced"


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


_COLOUR_BY_LETTER = {colour.name[0]: colour for colour in Colour}


class Card(StrEnum):
    """A card, whose value is its code. `number` is 0 and `colour` is None unless it is a number."""

    number: int
    colour: Colour | None

    def __init__(self, code: str) -> None:
        self.colour = _COLOUR_BY_LETTER.get(code[0])
        self.number = int(code[1:]) if self.colour else 0

    R1 = "R1"
    R2 = "R2"
    R3 = "R3"
    R4 = "R4"
    R5 = "R5"
    R6 = "R6"
    R7 = "R7"
    R8 = "R8"
    R9 = "R9"
    R10 = "R10"
    Y1 = "Y1"
    Y2 = "Y2"
    Y3 = "Y3"
    Y4 = "Y4"
    Y5 = "Y5"
    Y6 = "Y6"
    Y7 = "Y7"
    Y8 = "Y8"
    Y9 = "Y9"
    Y10 = "Y10"
    G1 = "G1"
    G2 = "G2"
    G3 = "G3"
    G4 = "G4"
    G5 = "G5"
    G6 = "G6"
    G7 = "G7"
    G8 = "G8"
    G9 = "G9"
    G10 = "G10"
    B1 = "B1"
    B2 = "B2"
    B3 = "B3"
    B4 = "B4"
    B5 = "B5"
    B6 = "B6"
    B7 = "B7"
    B8 = "B8"
    B9 = "B9"
    B10 = "B10"
    TRASH = "trash"
    COMPOST = "compost"
    RECYCLE = "recycle"
    DUMPSTER = "dumpster"
    LANDFILL = "landfill"
    INCINERATOR = "incinerator"


NUMBERS = tuple(card for card in Card if card.number)
ACTIONS = (Card.COMPOST, Card.RECYCLE, Card.DUMPSTER, Card.LANDFILL, Card.INCINERATOR)
"""In the order of an unshuffled deck, on which the deal for a seed depends."""
