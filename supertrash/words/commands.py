"""The command line: its help, its output and its errors."""

from supertrash.words import Message

ABOUT = Message(
    "SUPER TRASH!, a card game for two to five players. With no command, opens the game."
)
PLAY = Message("go straight to the table; seat 0 begins")
SIMULATE = Message("play bots against each other, with no window")
HISTORY = Message("list saved games, newest first")
PUZZLES = Message("list the built-in puzzles")
PLAYERS = Message("list each player's games and answers")
SKILLS = Message("list the number skills, from the easiest")
EXPORT = Message("write a saved game to a file")
CHECK = Message("check every move of a game file against the rules")
REPLAY = Message("watch a game file")
MODE = Message("learner, standard or advanced", note="The three names are typed: keep them.")
SEATS = Message(
    "2 to 5 of {kinds}, parted by commas", note="{kinds} is the words that may be typed."
)
SEAT_SKILLS = Message(
    "each seat's number skill, parted by commas: any of {skills}",
    note="{skills} is the words that may be typed.",
)
SEED = Message("a whole number that fixes the shuffles")
WITHOUT = Message("action cards to leave out: any of {cards}, parted by commas")
NUMBERS = Message("play with only the numbers from 1 to this one, which is 5 to 10")
LUCKY = Message("each seat's lucky draws in a turn, 0 to 2, parted by commas")
ENDING = Message("first, last-chance or everyone", note="The three names are typed: keep them.")
GAMES = Message("how many games to play")
LANGUAGE = Message("one of {codes}", note="{codes} is the codes of the languages.")
JSON = Message("print JSON")

COMPLAINT = Message("supertrash: {cause}")
BAD_SEATS = Message("needs 2 to 5 of {kinds}, parted by commas, not {text!r}")
BAD_SKILLS = Message("--skills needs one of {skills} for each seat, not {text!r}")
BAD_COUNT = Message("needs a whole number above 0, not {text!r}")
BAD_LANGUAGE = Message("needs one of {codes}, not {text!r}")
BAD_FILE = Message("needs the name of a file, not {text!r}")
UNREADABLE = Message("Can't read the saved games in {folder}.")
NO_SUCH_GAME = Message("There is no saved game {id}. 'supertrash history' lists them.")
NO_WINDOW = Message("Could not open a window: {cause}")
NO_DISPLAY = Message("there is no display")
STOPPED = Message("Something went wrong: {cause}")
STOPPED_AND_LOGGED = Message("Something went wrong: {cause}. The details are in {log}")

NO_GAMES = Message("No games yet.")
HISTORY_ROW = Message(
    "{id:>5}  {date}  {mode:<8}  {moves:>4} move   {outcome}",
    "{id:>5}  {date}  {mode:<8}  {moves:>4} moves  {outcome}",
    by="moves",
    note="A row of a table. {outcome} is its last column.",
)
PUZZLE_ROW = Message("{id}  grade {grade}  {mode:<8}  {cards}")
SKILL_ROW = Message(
    "{id:<10}  {count:>2} questions, such as {example}", note="There are 10 or more."
)
PLAYER_ROW = Message(
    "{name}: played {played}, won {won}, stops {stops}, puzzles {puzzles}, skill {skill}"
)
ANSWERS_ROW = Message(
    "  {id:<10}  right {right}, helped {helped}, missed {missed}", note="Counts of answers."
)
WON_BY = Message("won by seat {seat} ({name})", note="Of a game.")
SHARED_WITH = Message("shared with seat {seat} ({name})", note="Of a win.")
BOT_FINISHED = Message("a bot finished for seat {seat} ({name})", note="Of a game.")
UNFINISHED = Message("unfinished", note="Of a game.")
EXPORTED = Message("Wrote game {id} to {path}.")
CHECKED = Message(
    "Every move is legal: {mode}, {seats}, {moves}, {outcome}.",
    note="A list of four facts about a game, each of which stands alone.",
)
SEAT_COUNT = Message("{count} seat", "{count} seats")
MOVE_COUNT = Message("{count} move", "{count} moves")


PROGRESS = Message(
    "Played {done:,} of {games:,} game", "Played {done:,} of {games:,} games", by="games"
)
HEADING = Message("Mode: {mode}   Games: {games:,}   Seed: {seed}")
HOUSE = Message("House rules: {flags}", note="{flags} is as typed on the command line.")
COLUMNS = (
    Message("Seat", context="column"),
    Message("Bot"),
    Message("Wins"),
    Message("Win rate"),
    Message("95% interval"),
)
RATE = Message("{rate:.1%}")
INTERVAL = Message("{low:.1%} to {high:.1%}")
LENGTHS = Message(
    "Turns a game: mean {mean:.1f}, median {median:g}, shortest {shortest}, longest {longest}"
)
TOO_FEW_GAMES = Message("games must be a whole number, 1 or more, not {games!r}")
WORKER_LOST = Message("A process that was playing the games was stopped, so there is no result.")
