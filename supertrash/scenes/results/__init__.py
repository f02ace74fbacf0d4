"""The screen after a game is won. Internal."""

from supertrash.scenes.results.screen import Results

__all__ = ["Results"]
