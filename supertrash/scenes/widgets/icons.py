"""The names of the pictures that stand for a seat, a rule and a ready table."""

from supertrash.game.rules import Ending
from supertrash.model.seats import Seat
from supertrash.model.tables import ReadyTable

CLOVER = "props/lucky"
ENDING_ICONS = {
    Ending.FIRST: "icons/flag",
    Ending.LAST_CHANCE: "icons/ending-last-chance",
    Ending.EVERYONE: "icons/ending-everyone",
}


def seat_icon(seat: Seat) -> str:
    """The icon for a person, or for a bot's level."""
    return f"icons/level-{seat.level}" if seat.level else "icons/person"


def table_icon(table: ReadyTable | None) -> str:
    """The icon for a ready table, or for a family's own mix of rules if `table` is None."""
    return f"icons/table-{table or 'own'}"
