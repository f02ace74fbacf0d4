"""The house rules."""

from supertrash.words import Message, Spoken

LEFT_OUT = Message("Played without {card.the}")
NUMBERS = Spoken("Numbers 1 to {number}")
LUCKY = Spoken("Lucky draws")
ENDINGS = {
    "first": Spoken("First to shout wins"),
    "last-chance": Spoken("Last chance"),
    "everyone": Spoken("Everyone finishes"),
}

TITLE = Message("House rules")
ACTION_CARDS = Message("Action cards in the deck")
HIGHEST = Message("Highest number")
ENDING = Message("The ending")
LUCKY_LINE = Spoken("No luck with your card? A treat lets you draw again.")
NO_LUCK = Spoken("No lucky draws")
LUCKY_FOR = Message("{name} has {count} lucky draw", "{name} has {count} lucky draws", by="count")

_TABLE = "The name of a ready mix of rules."
TABLES = {
    "rulebook": Spoken("Rulebook", note=_TABLE),
    "gentle": Spoken("Gentle", note=_TABLE),
    "bedtime": Spoken("Bedtime", note=_TABLE),
    "together": Spoken("Together", note=_TABLE),
    "own": Spoken("Our rules", note="A family's own mix of rules."),
}
TABLE_LINES = {
    "rulebook": Spoken("Rulebook: the usual game."),
    "gentle": Spoken("Gentle: no mean cards, and a last chance for everyone."),
    "bedtime": Spoken("Bedtime: a short game that everyone finishes."),
    "together": Spoken("Together: all of you are one team, against the bots."),
}
