"""How to play, and the credits. Internal."""
