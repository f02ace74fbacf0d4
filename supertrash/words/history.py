"""The history of games, and the turn log's screen."""

from supertrash.words import Message, Spoken, seating

EMPTY = Spoken("No games yet. Play one, and its picture will hang here!")
WON = Spoken("{animal} won")
CARRY_ON = Spoken("Carry on")
UNFINISHED = Spoken("Not finished")
ROUND = Message("Round {round}")
FREE_UNDO = seating.UNDO_RULES["free"]
GONE = Spoken("That game is not here any more.")
DATE = Message("{day} {month} {year}, {time}")
MONTHS = (
    Message("Jan"),
    Message("Feb"),
    Message("Mar"),
    Message("Apr"),
    Message("May"),
    Message("Jun"),
    Message("Jul"),
    Message("Aug"),
    Message("Sep"),
    Message("Oct"),
    Message("Nov"),
    Message("Dec"),
)

EXPORT = Spoken("Save as a file")
EXPORTED = Spoken("Saved! Drop the file on this window to watch the game.")
FILE_NAME = Message("SUPER TRASH {date}")
FILE_NAME_AGAIN = Message("{name} ({copy})")

DELETE = Spoken("Delete this game")
DELETE_ALL = Spoken("Delete all")
ASK_DELETE = Spoken("Delete this game for ever?")
ASK_DELETE_ALL = Spoken("Delete every game and every score for ever?")

TURN = Message("Turn {turn}")
NO_TURNS = Spoken("Nobody has had a turn yet.")
CLOSE = Spoken("Close")
