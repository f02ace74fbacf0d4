"""The first screen."""

from supertrash.words import Message, Spoken

TITLE = Message("Title")
CONTINUE = Spoken("Continue")
MATCH_TO = Message("First to {wins}")
ASK_QUIT = Spoken("Do you want to stop playing?")
STAY = Spoken("Stay")
OFFER = Spoken("Hello! New here? I can show you how to play.")
ACCEPT = Spoken("Show me!")
