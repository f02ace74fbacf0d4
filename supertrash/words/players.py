"""A person's card."""

from supertrash.words import Message, Spoken

NEW = Spoken("New player")
CARD = Message("Player")
TYPE_NAME = Spoken("Type a name")
CANNOT_DRAW = Message("This computer can't draw all of that name, but the game will keep it.")
NAME_IN_USE = Message("Another player has that name. Each keeps their own score.")
LONGEST = Message("That is as long as a name can be.")
SAVE = Spoken("Save")

HOW_OLD = Spoken("How old are you?")
EIGHT_OR_MORE = Spoken("8 or more", note="An age.")
GROWN_UP = Spoken("Grown-up", note="An answer to: How old are you?")
AGE_NOTE = Message("This only sets help and lucky draws. You can skip it, and it is not saved.")

RENAME = Spoken("Change name")
RENAME_QUESTION = Message("Give {name} another name?")
REMOVE = Spoken("Remove")
REMOVE_QUESTION = Message(
    "Remove {name}? Their journey, album and scores go too. "
    "For a week, you can bring them back in the family book."
)
WHO_KEEPS = Spoken(
    "The guest has earned some things. Who keeps them?",
    note="The answers are Guest, and a new player's name.",
)
WHAT_MOVES = Message(
    "If you choose {name}, the guest's journey, puzzles, album and unfinished games all move to"
    " that name, and the guest starts again."
)
