"""How to play, the menu of lessons and the credits. Internal."""
