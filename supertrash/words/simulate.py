"""What `supertrash simulate` prints."""

from supertrash.words import Message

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
