"""How to play and the lessons. The action cards' own lines are in `cards`."""

from supertrash.words import Message, Spoken, names, table

AGAIN = Spoken("Say it again")
TRY = Spoken("Try it", note="Starts a short lesson on what the page explains.")
HEADINGS = {
    "goal": Spoken("The goal"),
    "turn": Spoken("Find its spot"),
    "chain": Spoken("Make a chain"),
    **names.CARDS,
    "house": Spoken("House rules", context="page"),
    "keys": Spoken("Keys"),
}
GOAL = Spoken("Be the first to fill every spot with its own number!")
ONE_COLOUR = Spoken("In Advanced, all your numbers must be one color. Compost is any color.")
HOW_TO_SHOUT = Spoken("All your spots are full? Press the big button and shout to win!")
HOW_TO_DRAW = Spoken(
    "On your turn, draw a card. Or take the top of the trash can, if you need that number."
)
PLACE = Spoken("Every number has a spot of its own. This is a 3, so it goes in spot 3.")
CHANGE_COLOUR = Spoken("It can even replace a 3 of another color.")
CHAIN = Spoken("Now play the card that was hiding there. Keep going as long as you can!")
DISCARD = Spoken("Trash, or any card you can't use, goes in the trash can.")
ENDS_TURN = Spoken("That ends your turn.")
MORE_ABOUT = {
    "compost": (Spoken("When the real number comes, you can use the Compost again."),),
    "recycle": (Spoken("Face-down cards can be swapped too."), ENDS_TURN),
    "dumpster": (Spoken("You can only reach the top five cards."), ENDS_TURN),
    "landfill": (Spoken("They get a new card, face down."), ENDS_TURN),
}
"""What an action card's page adds to its power."""
LUCKY = Spoken("Your first card is no use? With a lucky draw, throw it away and try again!")
ENDINGS = {
    "last-chance": Spoken("After the first shout, the others get one more turn to share the win."),
    "everyone": Spoken("After the first shout, keep playing until everyone has had theirs!"),
}
KEYBOARD = Spoken("You can play with the keyboard too. Space alone plays a whole game.")


CAPTION = Message("Lesson - {moves} move made", "Lesson - {moves} moves made", by="moves")
FIRST_GAME = Spoken("First game")
LEAVE = Spoken("Leave the lesson")
FOLLOW_THE_HAND = Spoken("Follow the pointing hand.")
WELL_DONE = Spoken("Well done! You finished the lesson.")

DRAW = table.DRAW
DISCARD_TRASH = Spoken("Trash! Put it in the trash can.")

WELCOME = Spoken("Fill your spots from 1 to 5 to win. Draw a card!")
FIRST_NUMBER = Spoken("A 3! Put it in spot 3.")
TRASH_ENDS_TURN = Spoken("Trash has no spot. Put it in the trash can to end your turn.")
RIVAL_PLAYS = Spoken("Now it is Sunny's turn.")
RIVAL_DISCARDS = Spoken("Sunny doesn't need another 5.")
TAKE = Spoken("You need that 5! Take it from the trash can.")
PLACE_TAKEN = Spoken("Put it in spot 5.")
KEEP_GOING = Spoken("A 1! Keep going.")
ALREADY_HAVE = Spoken("You already have a 3. Put this one in the trash can.")
RIVAL_UNLUCKY = Spoken("Sunny found Trash. Bad luck!")
YOUR_TURN = Spoken("Your turn again. Draw a card!")
LONG_CHAIN = Spoken("Each card you place finds another. That is a chain!")
SHOUT = Spoken("Every spot is full! Press the big button and shout!")

ADVANCED_INTRO = Spoken("In Advanced, all your cards must be one color. Draw!")
ADVANCED = Spoken("A red circle 3! Swap it for the blue square 3.")
ADVANCED_SHOUT = Spoken("All red circles! Now shout!")
