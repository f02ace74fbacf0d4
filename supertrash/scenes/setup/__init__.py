"""Setting up a game: who sits where, what they play, and the remembered players. Internal."""
