"""How to play, the menu of lessons, the settings and the credits. Internal."""
