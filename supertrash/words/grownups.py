"""The check before anything that a small child could not undo."""

from supertrash.words import Message, Spoken

GATE_TITLE = Message("Grown-ups only")
ASK = Spoken("Ask a grown-up to help with this.")
SUM = Message("{percent}% \N{MULTIPLICATION SIGN} {whole} = {typed}", note="Use no words.")
BLANK = Message("?")
INSTRUCTION = Message("To go ahead, answer this.")
WRONG = Spoken("That's not it. Here is another.")
ZERO = Spoken("0")
RUB_OUT = Spoken("Erase", note="Takes away the last letter or digit typed.")
CONFIRM = Spoken("Delete")
