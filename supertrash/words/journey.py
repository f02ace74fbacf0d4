"""The journey: its places, its stops and its end."""

from supertrash.words import Message, Spoken

PLACES = {
    "yard": Spoken("The back yard"),
    "park": Spoken("The park"),
    "beach": Spoken("The beach"),
    "street": Spoken("The street"),
    "works": Spoken("The recycling works"),
}
ROOFTOP = Spoken("The rooftop", note="Of the recycling works, where the journey ends.")
WHO = Spoken("Who are you?")
PLACE_GROUP = Message("Places")
CAPTION = Message("Journey - {place}")
WELCOME = Spoken("What a mess! Let's play, and tidy up as we go.")
ALL_TIDY = Spoken("All tidy! On to the next place.")
THE_END = Spoken("You tidied the whole town! Hooray!")

_NAME = "{name} is a rival, a lesson or the word for a puzzle."
STOP = Message("Stop {number}: {name}", note=_NAME)
STOP_AHEAD = Message("Stop {number}: {name}. Not open yet.", note=_NAME)
STOP_FINISHED = Message("Stop {number}: {name}. Finished.", note=_NAME)
STOP_WON = Message("Stop {number}: {name}. Star won.", note=_NAME)
