"""Readings of a log: awards, the race and the check of the deck. Internal."""
