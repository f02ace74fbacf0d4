"""What is said about saved games and game files."""

from supertrash.words import Message, Spoken

REPAIRING = Spoken("Tidying up your saved games!")
UNREADABLE = Spoken("Your saved games can't be read just now.")
RECOVERED = Message(
    "Your saved games were damaged, so we rescued all we could. The old file is {name}."
)
DAMAGED = Message("Your saved games are damaged and can't be mended just now. You can still play.")
REPLACED = Message("Your saved games were swapped for others. The old ones are kept in {name}.")
NEWER_RELEASE = Message(
    "Your saved games are from a newer SUPER TRASH!, so they are left as they are. "
    "You can play, but nothing will be saved until you update."
)

_UNSAVED = "An item in a list of what would be lost by quitting now."
UNSAVED_GAMES = Message("Moves in {count} game", "Moves in {count} games", note=_UNSAVED)
UNSAVED_PUZZLES = Message("{count} solved puzzle", "{count} solved puzzles", note=_UNSAVED)
UNSAVED_LESSONS = Message("{count} finished lesson", "{count} finished lessons", note=_UNSAVED)
UNSAVED_PROGRESS = Message("Progress in the journey or album", note=_UNSAVED)
UNSAVED_PLAYERS = Message("Changes to players", note=_UNSAVED)
UNSAVED_DELETIONS = Message("What was deleted or brought back", note=_UNSAVED)
UNSAVED_SETTINGS = Message("Changes to settings", note=_UNSAVED)

_CAUSE = "{name} is a file. {cause} is a whole clause about it, such as: it is empty."
CANNOT_OPEN = Message("Can't open {name}: {cause}", note=_CAUSE)
CANNOT_WRITE = Message("Can't write {name}: {cause}", note=_CAUSE)

NO_SUCH_FILE = Message("there is no such file.")
NO_SUCH_FOLDER = Message("there is no such folder.")
IS_A_FOLDER = Message("it is a folder, not a file.")
NOT_A_FILE = Message("it is not an ordinary file.")
NOT_ALLOWED = Message("permission was denied.")
BAD_NAME = Message("a file can't have that name.")
SYSTEM_FAULT = Message("{reason}.")
NAME_OF_SAVED_DATA = Message("that name is kept for the database of saved games.")
IS_SAVED_DATA = Message("it is the database of saved games, not a game file.")
IS_A_DATABASE = Message("it is a database, and would be lost.")
TOO_BIG = Message("it is over {megabytes} MB, too big to be a game.")
EMPTY = Message("it is empty.")
NOT_A_GAME = Message("it is not a SUPER TRASH! game file.")
BAD_JSON = Message(
    "it is cut short or damaged, or is not a SUPER TRASH! game file (line {line}, column {column})."
)
BAD_TEXT = Message("it is not a SUPER TRASH! game file, or was not saved as UTF-8.")
TOO_DEEP = Message("it is nested too deeply to be a game.")
NUMBER_TOO_LONG = Message("it holds a number too long to be part of a game.")
KEY_TWICE = Message("it gives {key} twice.")
NEWER_FILE = Message("it is from a newer SUPER TRASH! Update to open it.")
BAD_FIELD = Message("part of it is wrong ({fault}).")
BAD_SEED = Message("its seed must be a whole number, in quotes.")
BAD_DEAL = Message("its deal is wrong ({fault}).")
BAD_RULES = Message("its house rules are wrong ({fault}).")
BAD_TEAM = Message("the mates of seat {seat} must be people, with no mates of their own.")
BAD_MATCH = Message("its wins and earlier_winners don't make a match.")
TOO_MANY = Message(
    "it has too many {key}: the most is {most}.", note="{key} is a name in the file, like 'moves'."
)
TOO_MANY_PARTS = Message("it has too many parts to be a game.")
ILLEGAL_MOVE = Message("move {number} ({move}) is not allowed. {reason}")
