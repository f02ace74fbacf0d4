"""The family book: each player's record, past games, and what can be brought back."""
