"""Choosing a puzzle. It is played at the table."""
