"""The Grown-ups screen, bedtime, and the family book."""

from supertrash.words import Message, Spoken, menus, setup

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
GUESTS = Message("Guests", note="Everyone who plays without a name. They share one record.")
_COUNTS = "{counts} is such as '16 right, 3 missed, 1 with help'."
LATELY = Message("Last card: {counts}.", "Last {count} cards: {counts}.", note=_COUNTS)
IN_ALL = Message("First tries so far: {counts}.", note=_COUNTS)
EARLIER = Message("On earlier kinds of card: {counts}.", note=_COUNTS)
RIGHT = Message("{count} right", "{count} right", note="Cards answered at the first try.")
MISSED = Message("{count} missed", "{count} missed", note="Cards not answered at the first try.")
HELPED = Message("{count} with help", "{count} with help", note="Cards that needed a hint.")
PRACTICE = Message("To practice: {facts}", note="{facts} is such as '7 × 8, 6 × 9'.")
COMMA = Message("{first}, {second}", note="Two items of a list.")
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


PAST_GAMES = Message("Past games")
EMPTY = Message("No games yet. Each one you play will be kept here.")
GAME_WON = Message("{animal} won", note="{animal} may also be a player's name.")
TEAM_WON = Message("The team won")
SHARED_BY = Message("Shared win: {names}", note="{names} is such as 'Ana, Bo and Cy'.")
BOT_WON = Message("A bot won")
BOT_FINISHED = Message("A bot finished for {name}")
UNFINISHED = Message("Not finished")
ROUND = Message("Round {round}")
FREE_UNDO = setup.UNDO_RULES["free"]
GONE = Spoken("That game is not here anymore.")
DATE = Message("{month} {day}, {year}, {hour:02}:{minute:02}", note="{hour} is 0 to 23.")
MONTHS = tuple(
    Message(month, context="month")
    for month in (
        "Jan",
        "Feb",
        "Mar",
        "Apr",
        "May",
        "Jun",
        "Jul",
        "Aug",
        "Sep",
        "Oct",
        "Nov",
        "Dec",
    )
)

EXPORT = Spoken("Save as a file")
ASK_EXPORT = Message("Save this game as a file on this computer?")
EXPORTED = Spoken("Saved! Drop the file on this window to watch the game.")
FILE_NAME = "SUPER TRASH {date}"
FILE_NAME_AGAIN = "{name} ({copy})"
"""Not messages: no translation may put a path in the name of a file."""

DELETE = menus.CONFIRM
DELETE_ALL = Spoken("Delete all")
ASK_DELETE = Spoken("Delete this game?")
ASK_DELETE_ALL = Spoken("Delete every game and every score?")
GAME_DELETED = Message("A game was deleted")
ALL_DELETED = Message("All games were deleted")
REMOVED = Message("{name} was removed")
INHERITED = Message("{name} got the guest's journey and album")
SO_MANY_OF = Message("{some} of {all}")
BRING_BACK = Spoken("Bring back")
ASK_BRING_BACK = Message("{what}. Undo that?", note="{what} is such as 'A game was deleted'.")
KEPT_A_WEEK = Message("You can undo this for at least a week.")
