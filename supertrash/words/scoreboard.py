"""The family scoreboard."""

from supertrash.words import Spoken

ALL_MODES = Spoken("All games")
PLAYED = Spoken("Games played")
WON = Spoken("Games won")
STREAK = Spoken("Wins in a row")
CHAIN = Spoken("Longest chain", context="scoreboard")
MATCHES = Spoken("Matches won")
EMPTY = Spoken("Who will be first? Give a person a name when you choose the players, then play!")
