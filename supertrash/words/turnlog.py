"""The turn log: what each player did."""

from supertrash.words import Message

NUMBER_CARD = Message("{number} | a=a {number} | the=the {number}", note="A number card.")
EIGHT = Message("8 | a=an 8 | the=the 8", note="A number card.")
COLOURED_CARD = Message(
    "{colour} {number} | a=a {colour} {number} | the=the {colour} {number}", note="A number card."
)
FACE_DOWN = Message("face-down card | a=a face-down card | the=the face-down card")

RESHUFFLED = Message("The trash can was shuffled into a new draw pile.")
DREW = Message("{name} drew {card.a}.")
TOOK = Message("{name} took {card.a} from the trash can.")
PLACED = Message("{name} put it in spot {slot} and picked up {card.a}.")
BINNED = Message("{name} threw {card.the} in the trash can.")
GOT_LUCKY = Message("{name} got a lucky draw.")
SKIPPED = Message("{name} missed a turn.")
COMPLETED = Message("{name} had every spot filled!")
CALLED = Message("{name} shouted SUPER TRASH! and won.")
CALLED_AND_PLAY_WENT_ON = Message("{name} shouted SUPER TRASH!")
WON = Message("{name} won.")
