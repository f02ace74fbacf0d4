"""The family book's past games, and what can be brought back."""

from supertrash.words import Message, Spoken, grownups, seating

PAST_GAMES = Message("Past games")
EMPTY = Message("No games yet. Each one you play will be kept here.")
GAME_WON = Message("{animal} won", note="{animal} may also be a player's name.")
TEAM_WON = Message("The team won")
SHARED_BY = Message("Shared win: {names}", note="{names} is such as 'Ana, Bo and Cy'.")
BOT_WON = Message("A bot won")
BOT_FINISHED = Message("A bot finished for {name}")
UNFINISHED = Message("Not finished")
ROUND = Message("Round {round}")
FREE_UNDO = seating.UNDO_RULES["free"]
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

DELETE = grownups.CONFIRM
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
