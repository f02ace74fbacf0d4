"""Readings of a log: awards, the race, the turn log and the check of the deck. Internal."""
