"""What cards, colours, animals, modes and bot levels are called."""

from supertrash.words import Message, Spoken
from supertrash.words.cards import ACTION_CARDS

GAME = "SUPER TRASH!"
SHOUT = Spoken(GAME, note="The shout is the same in every language.")
NUMBER = Spoken("{number}")

_ANIMAL = "A character's name, also {animal} and {name} in sentences. Add the forms that they need."
_COLOUR = "{colour} in sentences, as a noun and an adjective. Add the forms that they need."

ANIMALS = {
    "raccoon": Spoken("Raccoon", note=_ANIMAL),
    "possum": Spoken("Possum | said=It's the possum", note=_ANIMAL),
    "seagull": Spoken("Seagull | said=It's the seagull", note=_ANIMAL),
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
    **{code: card.name for code, card in ACTION_CARDS.items()},
}
CARD_POWERS = {
    "trash": Spoken("Trash! It does nothing. Throw it away."),
    **{code: card.power for code, card in ACTION_CARDS.items()},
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
