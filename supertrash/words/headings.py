"""What each screen is called: at its head, and on the buttons that lead to it."""

from supertrash.words import Spoken

SEATING = Spoken("Who's playing?")
GROWN_UPS = Spoken("Grown-ups")
JOURNEY = Spoken("Journey")
PUZZLES = Spoken("Puzzles")
ALBUM = Spoken("Album")
LEARN = Spoken("Learn")
HOW_TO_PLAY = Spoken("How to play")
PLAYERS = Spoken("Players")
SETTINGS = Spoken("Settings")
LANGUAGE = Spoken("Language")
ABOUT = Spoken("About")
TURN_LOG = Spoken("What happened")
