"""The tutorial: what each lesson is called, and what is said at each step."""

from supertrash.words import Message, Spoken, table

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
