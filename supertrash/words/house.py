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
