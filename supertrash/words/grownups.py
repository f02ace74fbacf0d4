"""The check before anything is deleted."""

from supertrash.words import Message, Spoken

TITLE = Message("Grown-ups only")
ASK = Spoken("Ask a grown-up to help with this.")
SUM = Message("{percent}% of {whole} = {typed}")
BLANK = Message("?")
INSTRUCTION = Message("To go ahead, answer this.")
WRONG = Spoken("That's not it. Here is another.")
ZERO = Spoken("0")
RUB_OUT = Spoken("Rub out")
CONFIRM = Spoken("Delete")
