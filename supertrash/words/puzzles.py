"""Puzzles, and their hints."""

from supertrash.words import Message, Spoken

PUZZLE_CAPTION = Message("Puzzle - {moves} move made", "Puzzle - {moves} moves made", by="moves")
FINISH_IN_ONE_TURN = Spoken("Can you fill every spot in one turn?")
FINISH_IN_ONE_COLOUR = Spoken(
    "Can you fill every spot with {colour} cards?", note="All the cards must be of this one color."
)
ONE_OF_THESE = Spoken("Try one of these.")
THIS_MOVE = Spoken("This is the way!")
STEP_BACK = Spoken("That way doesn't finish. Let's step back.")
START_AGAIN = Spoken("Start again")
BURIED = Spoken("Only a Dumpster can dig that one out.")

LEARN_FIRST = Spoken("Something new! Let's learn it first.")
PUZZLE = Spoken("Puzzle")
NEXT = Spoken("Next puzzle")
SOLVED = Message("{count} solved", "{count} solved", note="How many puzzles have been solved.")
