"""The screen after a game is won. Internal."""
