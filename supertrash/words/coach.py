"""The reasons that the coach gives for a hint."""

from supertrash.words import Spoken

CALL = Spoken("Every spot is filled. Shout SUPER TRASH!")
WINS = Spoken("This move wins the game!")
FINISHES = Spoken("This move fills your last spot!")
BEST_CHANCE = Spoken("I think this gives you the best chance.")

NOTHING_TO_TAKE = Spoken("There is nothing to take from the trash can, so draw.")
BETTER_TO_DRAW = Spoken("A new card is a better bet than the one in the trash can.")
TAKE_IT = Spoken("That {number} fits. Take it from the trash can!")

FREES_COMPOST = Spoken("This card frees your Compost for another spot.")
TURNS_UP = Spoken("Put it there, and you get to turn over a new card.")
FILLS_SPOT = Spoken("That spot still needs filling, and this card does it.")
MUST_PLACE = Spoken("A card from the trash can must go in its spot.")
GO_FOR_COLOUR = Spoken("Go for {colour}. This card gets you closer.")
COLLECTING = Spoken("That number fits, but you are collecting {colour}.")
LOCKED_AWAY = Spoken("There are not enough {colour} cards left to finish.")

MOSTLY_GONE = Spoken("Most of the {number}s are gone, so put your Compost there.")
BOTH_GONE = Spoken("Both {colour} cards for that spot are gone. Use Compost!")
ANY_COLOUR = Spoken("That card isn't {colour}, but Compost is every color.")

JUST_TRASH = Spoken("Trash fits nowhere. Throw it in the trash can.")
NO_SPOT = Spoken("There is no spot for this card now. Throw it away.")
KEEP_COLOUR = Spoken("Keep the {colour} card you have, and throw this away.")
WHY_NO_USE = Spoken("This card can't help you just now. Throw it away.")

SWAP_FOR_COMPOST = Spoken("Swap for that Compost. It's wild!")
SWAP_FOR_NEEDED = Spoken("This swap gets you a card that you need.")
DIVE = Spoken("There's a card you need in the trash can. Dig it out!")
DUMP_COMPOST = Spoken("Dump their Compost. They can't take it from the trash can!")
HARD_TO_REPLACE = Spoken("That card will be hard for them to find again.")
SLOW_THE_LEADER = Spoken("Nobody is closer to winning. Slow them down!")
SETS_THEM_BACK = Spoken("They will have to fill that spot again.")
INCINERATE = Spoken("You draw again, and the next player misses a turn.")
