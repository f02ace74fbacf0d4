"""What cards, colours, animals, modes and bot levels are called."""

from supertrash.words import Message, Spoken

GAME = "SUPER TRASH!"
SHOUT = Spoken(GAME)
NUMBER = Spoken("{number}")

ANIMALS = {
    "raccoon": Spoken("Raccoon"),
    "possum": Spoken("Possum"),
    "seagull": Spoken("Seagull"),
    "rat": Spoken("Rat"),
    "goat": Spoken("Goat"),
    "worm": Spoken("Worm"),
}
COLOURS = {
    "red": Message("red"),
    "yellow": Message("yellow"),
    "green": Message("green"),
    "blue": Message("blue"),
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
