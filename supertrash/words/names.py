"""What cards, colours, animals, rivals, modes and bot levels are called."""

from supertrash.words import Message, Spoken
from supertrash.words.cards import ACTION_CARDS

GAME = "SUPER TRASH!"
SHOUT = Spoken(GAME, note="The shout is the same in every language.")
NUMBER = Spoken("{number}")

_ANIMAL = (
    "The pet name of the {kind}, which also stands for a guest: choose one that a child would be "
    "glad to be called. It takes no article, like any other name."
)
_COLOUR = "{colour} in sentences, as a noun and an adjective. Add the forms that they need."

ANIMALS = {
    kind: Spoken(name, note=_ANIMAL.format(kind=kind))
    for kind, name in {
        "raccoon": "Rocky",
        "possum": "Peaches",
        "seagull": "Sunny",
        "rat": "Nibbles",
        "goat": "Buttercup",
        "worm": "Wiggles",
    }.items()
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
    "advanced": Spoken("Collect all ten in one color."),
}
LEVELS = {
    "easy": Spoken("Easy bot"),
    "medium": Spoken("Medium bot"),
    "hard": Spoken("Hard bot"),
}
PERSON = Spoken("Person")


_NAME = "A character's nickname."

NAMES = {
    "sleepyhead": Spoken("Sleepyhead", note=_NAME),
    "granny": Spoken("Granny", note=_NAME),
    "gardener": Spoken("Gardener", note=_NAME),
    "diver": Spoken("Diver", note=_NAME),
    "swapper": Spoken("Swapper", note=_NAME),
    "copycat": Spoken("Copycat", note=_NAME),
    "fire_warden": Spoken("Fire Warden", note=_NAME),
    "trucker": Spoken("Trucker", note=_NAME),
    "hoarder": Spoken("Hoarder", note=_NAME),
    "boss": Spoken("Boss", note=_NAME),
}
HABITS = {
    "sleepyhead": Spoken("Sleepyhead nods off after two cards."),
    "granny": Spoken("If you fall behind, Granny leaves you her cards."),
    "gardener": Spoken("Gardener plants Compost in rows, and loves green."),
    "diver": Spoken("Diver never misses a card in the trash can."),
    "swapper": Spoken("Swapper never says no to a swap."),
    "copycat": Spoken("Copycat only touches your cards if you do it first."),
    "fire_warden": Spoken("Fire Warden never lights the Incinerator."),
    "trucker": Spoken("Trucker hauls away the biggest number."),
    "hoarder": Spoken("Hoarder collects any old number."),
    "boss": Spoken("Boss counts every card, and chases the leader."),
}


def stock_name(animal: str, rival: str | None) -> Spoken:
    """What a guest or a bot is called."""
    return NAMES[rival] if rival else ANIMALS[animal]
