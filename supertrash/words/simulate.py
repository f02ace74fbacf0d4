"""What `supertrash simulate` prints."""

PROGRESS = "Played {done:,} of {games:,} games"
HEADING = "Mode: {mode}   Games: {games:,}   Seed: {seed}"
COLUMNS = ("Seat", "Bot", "Wins", "Win rate", "95% interval")
RATE = "{rate:.1%}"
INTERVAL = "{low:.1%} to {high:.1%}"
LENGTHS = "Turns a game: mean {mean:.1f}, median {median:g}, shortest {shortest}, longest {longest}"
TOO_FEW_GAMES = "games must be a whole number, 1 or more, not {games!r}"
WORKER_LOST = "A process that was playing the games was stopped, so there is no result."
