"""What grown-ups are told of each child, and bedtime."""

from supertrash.words import Message, Spoken

PROGRESS = Spoken("Progress")
GAMES = Message("Games finished")
WINS = Message("Games won")
LESSONS = Message("Lessons")
STOPS = Message("Journey stops")
STICKERS = Message("Stickers")
SO_MANY_OF = Message("{some} of {all}")
PUZZLES = Message("Puzzles solved, by grade")
NUMBERS = Message("Spots found at the first try")
NO_TRIES = Message("No tries")
HOW_COUNTED = Message(
    "Counted in games played by mouse or touch, and only before any glow or hint has shown."
)
STILL_COUNTING = Message("Earlier games are still being counted.")

BEDTIME = Spoken("One more game, then goodnight")
ASK_BEDTIME = Message(
    "The animals will go to bed when the next game, puzzle or lesson ends, "
    "and sleep until a grown-up wakes them."
)
STAY_UP = Spoken("Stay up")
ASK_STAY_UP = Message("Let the animals stay up after all?")
GOODNIGHT = Spoken("Goodnight!")
WAKE = Spoken("Wake up")
ASK_WAKE = Message("Wake the animals? Every game is just as it was left.")
