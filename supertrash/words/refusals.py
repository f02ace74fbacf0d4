"""Why a move is not allowed."""

from supertrash.words import Message, Spoken

NOT_A_MOVE = Message("{text} is not a move.")
NO_SUCH_SLOT = Message("There is no spot {slot} there.")
NO_SUCH_SEAT = Message("There is no seat {seat}.")
NOT_THAT_CARD = Message("You need the {card} card to do that.")

GAME_OVER = Spoken("The game is over.")
MUST_CALL = Spoken("You did it! Now shout SUPER TRASH!")
NOT_COMPLETE = Spoken("Fill all your spots first.")
NOT_ONE_COLOUR = Spoken("Your numbers must all be one colour.")
DRAW_FIRST = Spoken("Pick a card from a pile first.")
HOLDING = Spoken("Play the card in your hand first.")
BIN_EMPTY = Spoken("The bin is empty.")
NUMBERS_ONLY = Spoken("Only numbers come out of the bin.")
ALREADY_HAVE = Spoken("You already have your {number}.")
NO_SPOT_FOR = Spoken("You have no spot for that {number}.")
WRONG_SPOT = Spoken("That card goes in spot {number}.")
MUST_PLACE = Spoken("You took that card, so put it in its spot.")
JUST_LIFTED = Spoken("That card can't go straight back.")
COMPOST_ON_COMPOST = Spoken("There is a Compost there already.")
NOT_PLACEABLE = Spoken("That card doesn't go in a spot.")
NOT_YOURSELF = Spoken("Pick another player's card.")
HAS_FINISHED = Spoken("That player has finished.")
NO_DRAW_PILE = Spoken("A puzzle has no draw pile.")
TOO_DEEP = Spoken("The Dumpster can't reach that card.")
