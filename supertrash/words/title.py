"""The first screen."""

from supertrash.words import Message, Spoken

TITLE = Message("Title")
CONTINUE = Spoken("Continue")
CONTINUE_GAME = Message("Continue game {number}: {names}", note="{names} lists its players.")
TOGETHER = Spoken("Play together")
MY_JOURNEY = Spoken("My journey")
ASK_QUIT = Spoken("Do you want to stop playing?")
STAY = Spoken("Stay")
