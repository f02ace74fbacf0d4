"""The remembered players."""

from supertrash.words import Message, Spoken

NEW = Spoken("New player")
EDIT = Message("Player")
NOBODY = Spoken("Add your name, and your wins go on the scoreboard!")
TYPE_NAME = Spoken("Type a name")
SAVE = Spoken("Save")
REMOVE = Spoken("Remove")
REMOVE_QUESTION = Message(
    "Remove {name}? They leave the scoreboard. Their games stay in the history."
)
WHO_KEEPS = Spoken(
    "The guest has earned some things. Who keeps them?",
    note="The answers are a new player's name, and Guest.",
)
CANNOT_DRAW = Message("This computer can't draw all of that name, but the game will keep it.")
NAME_IN_USE = Message("Another player has that name. Each keeps their own score.")
LONGEST = Message("That is as long as a name can be.")
