"""The Grown-ups screen, bedtime, and what the family book says of each player."""

from supertrash.words import Message, Spoken

DROP_A_FILE = Message("To watch a game from a file, drop the file on this window.")

BOOK = Spoken("Family book")
PLAYERS = Message("Players")
MORE_PLAYERS = Spoken("More players")
NOBODY = Message("Add your names, and this book will keep each player's wins and progress.")
NAMESAKE = Message("{name} ({number})", note="Tells apart two players who have one name.")
WON = Message("Won {won} of {count} game", "Won {won} of {count} games")
NO_GAMES = Message("No finished games yet")
STREAK = Message("Won the last game.", "Won the last {count} games.")
MATCHES = Message("Won {count} match.", "Won {count} matches.")
CHAIN = Message("Longest chain: {count} card.", "Longest chain: {count} cards.")
STICKERS = Message("Has {count} sticker.", "Has {count} stickers.")
STOPS = Message("Journey: {done} of {count} stop.", "Journey: {done} of {count} stops.")
PUZZLES = Message("Solved {count} puzzle.", "Solved {count} puzzles.")
FOUND = Message(
    "Found {found} of {count} spot on the first try.",
    "Found {found} of {count} spots on the first try.",
    note="How often a child pressed the right spot for a number, with no help.",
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
