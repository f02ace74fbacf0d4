"""Puzzles, and their hints."""

from supertrash.words import Spoken

FINISH_IN_ONE_TURN = Spoken("Can you fill every spot in one turn?")
FILL_LAST = Spoken("Save this spot for last.")
ONE_OF_THESE = Spoken("Try one of these.")
THIS_MOVE = Spoken("This is the way!")
STEP_BACK = Spoken("That way doesn't finish. Let's step back.")
