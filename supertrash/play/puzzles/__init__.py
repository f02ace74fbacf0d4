"""Puzzles: finish in one turn, with every card face up. Internal."""
