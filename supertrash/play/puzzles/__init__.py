"""Puzzles: finish in one turn, with every card face up (rules 25 and 26). Internal."""
