"""Past games: the history, the scoreboard and the log of turns. Internal."""
