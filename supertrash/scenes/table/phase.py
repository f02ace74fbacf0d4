"""What the table is doing."""

from enum import Enum, auto


class Phase(Enum):
    SHOWING = auto()
    """The board is catching up. A person may already press for their next move."""
    HANDING_OVER = auto()
    """The next person has yet to press their animal."""
    CHOOSING = auto()
    WAITING = auto()
    """For a bot, Quick play or a replay."""
    SKIPPING = auto()
    OVER = auto()
