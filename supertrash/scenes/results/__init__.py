"""The screens after a game is won. Internal."""
