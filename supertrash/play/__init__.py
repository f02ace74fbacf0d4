"""Hosts games: seats, bots, saving, undo, matches, lessons, puzzles and replays. Internal."""
