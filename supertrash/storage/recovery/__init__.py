"""Builds a sound database from a damaged one. It is imported only when damage is found."""
