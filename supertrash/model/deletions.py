"""Something that was deleted, and can still be brought back."""

from msgspec import Struct

from supertrash.model.players import Player

UNDO_SECONDS = 7 * 24 * 3600


class Deletion(Struct, frozen=True, omit_defaults=True):
    """One game, one player, or the whole history."""

    id: int
    when: int
    """Unix seconds."""
    game: int | None = None
    player: Player | None = None
    games_up_to: int | None = None
    """The history was cleared, when this was the highest id that a game had."""

    @property
    def expires(self) -> int:
        """From this time on it cannot be undone."""
        return self.when + UNDO_SECONDS
