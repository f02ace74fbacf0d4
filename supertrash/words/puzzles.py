"""Puzzles, and their hints."""

from supertrash.words import Message, Spoken

CAPTION = Message("Puzzle - {moves} move made", "Puzzle - {moves} moves made", by="moves")
FINISH_IN_ONE_TURN = Spoken("Can you fill every spot in one turn?")
FILL_LAST = Spoken("Save this spot for last.")
ONE_OF_THESE = Spoken("Try one of these.")
THIS_MOVE = Spoken("This is the way!")
STEP_BACK = Spoken("That way doesn't finish. Let's step back.")
START_AGAIN = Spoken("Start again")
BURIED = Spoken("Only a Dumpster can dig that one out.")

PUZZLE = Spoken("Puzzle")
NEXT = Spoken("Next puzzle")
GRADES = Message("Grades", note="How hard the puzzles are, from 1 to 5.")
GRADE = Message("Grade {number}", note="How hard a puzzle is, from 1 to 5.")
NUMBERED = Message("Puzzle {number}")
SOLVED = Message("Puzzle {number}. Solved.")
