"""What the table is doing."""

from enum import Enum, auto


class Phase(Enum):
    SHOWING = auto()
    """The board is catching up. A person may already press for their next move."""
    GUARDED = auto()
    """The turn has left a young child, who may still be pressing."""
    CHOOSING = auto()
    WAITING = auto()
    """For a bot, Quick play or a replay."""
    SKIPPING = auto()
    OVER = auto()
