"""Why a move, or a house rule, is not allowed."""

from supertrash.words import Message, Spoken

NOT_A_MOVE = Message("{text} is not a move.")
NO_SUCH_SLOT = Message("There is no spot {slot} there.")
NO_SUCH_SEAT = Message("There is no seat {seat}.")
NOT_THAT_CARD = Message("You need the {card} card to do that.")

_TYPED = "Of a house rule. The words lucky, without and ending are typed: keep them."
NOT_A_HOUSE_RULE = Message("{given} is not a house rule; they are {rules}")
NOT_A_LIST = Message("{name} must be a list, not {given}")
OUT_OF_RANGE = Message("{name} must be a whole number from {least} to {most}, not {given}")
EACH_LUCKY = Message("each count in lucky", note=_TYPED)
BAD_WITHOUT = Message("without can name only {cards}, not {given}", note=_TYPED)
BAD_LUCKY = Message(
    "lucky must have one count for {seats} seat, not {given}",
    "lucky must have one count for each of {seats} seats, not {given}",
    by="seats",
    note=_TYPED,
)
BAD_ENDING = Message("ending must be one of {endings}, not {given}", note=_TYPED)

GAME_OVER = Spoken("The game is over.")
MUST_CALL = Spoken("You did it! Now shout SUPER TRASH!")
NOT_COMPLETE = Spoken("Fill all your spots first.")
NOT_ONE_COLOUR = Spoken("Your numbers must all be one color.")
DRAW_FIRST = Spoken("Pick a card from a pile first.")
HOLDING = Spoken("Play the card in your hand first.")
BIN_EMPTY = Spoken("The trash can is empty.")
NUMBERS_ONLY = Spoken("Only numbers come out of the trash can.")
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
