"""The house rules."""

from supertrash.words import Message, Spoken

NUMBERS = Spoken("Numbers 1 to {number}")
LUCKY = Spoken("Lucky draws")
ENDINGS = {
    "first": Spoken("First to shout wins"),
    "last-chance": Spoken("Last chance"),
    "everyone": Spoken("Everyone finishes"),
}

WITHOUT = Message("Left out: {cards}", note="{cards} is a list of action cards' names.")

READY_TABLES = Message("Ready-made games")
ACTION_CARDS = Message("Action cards")
HIGHEST = Message("Highest number")
ENDING = Message("The ending")
LUCKY_LINE = Spoken("No luck with your card? A clover lets you draw again.")
NO_LUCK = Spoken("No lucky draws")
LUCKY_FOR = Message(
    "{name}: {count} lucky draw", "{name}: {count} lucky draws", note="{name} may be a whole team."
)
LUCKY_DRAWS = Message("{count} lucky draw", "{count} lucky draws")
TEAMS_LUCK = Message("The team has {count} lucky draw.", "The team has {count} lucky draws.")
LUCK_NOW = Message("This game has {count} lucky draw.", "This game has {count} lucky draws.")
LUCK_OFF = Message("Lucky draws are off in this game.")
NOBODY_LUCKY = Message("Nobody has any. Give them on a player's card.", note="Of lucky draws.")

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
