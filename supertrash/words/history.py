"""The history of games, and the turn log's screen."""

from supertrash.words import Message, Spoken, seating

EMPTY = Spoken("No games yet. Play one, and its picture will hang here!")
WON = Spoken("{animal} won")
TEAM_WON = Spoken("The team won")
SHARED = Spoken("They shared the win")
SHARED_BY = Message("Shared win: {names}", note="{names} is such as 'Ana, Bo and Cy'.")
BOT_WON = Spoken("A bot won")
BOT_FINISHED = Message("A bot finished for {name}")
CARRY_ON = Spoken("Carry on")
UNFINISHED = Spoken("Not finished")
ROUND = Message("Round {round}")
FREE_UNDO = seating.UNDO_RULES["free"]
GONE = Spoken("That game is not here any more.")
DATE = Message("{day} {month} {year}, {hour:02}:{minute:02}", note="{hour} is 0 to 23.")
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
EXPORTED = Spoken("Saved! Drop the file on this window to watch the game.")
FILE_NAME = "SUPER TRASH {date}"
FILE_NAME_AGAIN = "{name} ({copy})"
"""Not messages: no translation may put a path in the name of a file."""

DELETE = Spoken("Delete this game", context="button")
DELETE_ALL = Spoken("Delete all")
ASK_DELETE = Spoken("Delete this game?")
ASK_DELETE_ALL = Spoken("Delete every game and every score?")
DELETED = Message("Recently deleted")
DELETED_ON = Message("Deleted on {date}")
KEPT_A_WEEK = Message("Anything deleted can be brought back for a week.")
BRING_BACK = Spoken("Bring back")
ONE_GAME = Message("One game")
EVERY_GAME = Message("Every game and score")

TURN = Message("Turn {turn}")
NO_TURNS = Spoken("Nobody has had a turn yet.")
