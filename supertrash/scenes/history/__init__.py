"""The history of games. Internal."""

from supertrash.scenes.history.screen import History

__all__ = ["History"]
