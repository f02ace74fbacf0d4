"""How presses become moves."""
