"""The first screen."""

from supertrash.words import Message, Spoken

TITLE = Message("Title")
CONTINUE = Spoken("Continue")
MATCH_TO = Message("First to {wins}")
ASK_QUIT = Spoken("Do you want to stop playing?")
STAY = Spoken("Stay")
DROP_A_FILE = Message("To watch a game from a file, drop the file on this window.")
