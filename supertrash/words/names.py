"""What cards, colours, animals, modes and bot levels are called."""

from supertrash.words import Message, Spoken

GAME = "SUPER TRASH!"
SHOUT = Spoken(GAME, note="The shout is the same in every language.")
NUMBER = Spoken("{number}")

_ANIMAL = "A character's name, also {animal} and {name} in sentences. Add the forms that they need."
_COLOUR = "{colour} in sentences, as a noun and an adjective. Add the forms that they need."

ANIMALS = {
    "raccoon": Spoken("Raccoon", note=_ANIMAL),
    "possum": Spoken("Possum", note=_ANIMAL),
    "seagull": Spoken("Seagull", note=_ANIMAL),
    "rat": Spoken("Rat", note=_ANIMAL),
    "goat": Spoken("Goat", note=_ANIMAL),
    "worm": Spoken("Worm", note=_ANIMAL),
}
COLOURS = {
    "red": Message("red", note=_COLOUR),
    "yellow": Message("yellow", note=_COLOUR),
    "green": Message("green", note=_COLOUR),
    "blue": Message("blue", note=_COLOUR),
}
CARDS = {
    "trash": Spoken("Trash | a=a Trash card | the=the Trash card"),
    "compost": Spoken("Compost | a=a Compost | the=the Compost"),
    "recycle": Spoken("Recycle | a=a Recycle | the=the Recycle"),
    "dumpster": Spoken("Dumpster | a=a Dumpster | the=the Dumpster"),
    "landfill": Spoken("Landfill | a=a Landfill | the=the Landfill"),
    "incinerator": Spoken("Incinerator | a=an Incinerator | the=the Incinerator"),
}
CARD_POWERS = {
    "trash": Spoken("Trash! It does nothing. Throw it away."),
    "compost": Spoken("Compost is wild! Put it in any of your spots."),
    "recycle": Spoken("Recycle! Swap one of your cards with another player's."),
    "dumpster": Spoken("Dumpster! Trade one of your cards for a number in the bin."),
    "landfill": Spoken("Landfill! Dump one of another player's cards."),
    "incinerator": Spoken("Incinerator! Draw again, and the next player misses a turn."),
}
MODES = {
    "learner": Spoken("Learner"),
    "standard": Spoken("Standard"),
    "advanced": Spoken("Advanced"),
}
MODE_LINES = {
    "learner": Spoken("Just numbers and Trash."),
    "standard": Spoken("With all the action cards."),
    "advanced": Spoken("Collect all ten in one colour."),
}
LEVELS = {
    "easy": Spoken("Easy bot"),
    "medium": Spoken("Medium bot"),
    "hard": Spoken("Hard bot"),
}
PERSON = Spoken("Person")
