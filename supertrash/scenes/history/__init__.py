"""The family book: players and past games. Internal."""
