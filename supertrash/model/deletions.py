"""Something that was taken away, and can still be put back."""

from msgspec import Struct

from supertrash.model.players import Player
from supertrash.model.seats import Seat

DAY_SECONDS = 24 * 3600
DAYS_KEPT = 8
"""It is erased once the game has been open on this many other days.

Days are counted, and never subtracted, so a wrong clock costs one of them at most.
"""


class Deletion(Struct, frozen=True, omit_defaults=True):
    """One game, one player, the whole history, or the guest's progress."""

    id: int
    when: int
    """Unix seconds."""
    game: int | None = None
    player: Player | None = None
    games_up_to: int | None = None
    """The history was cleared, when this was the highest id that a game had."""
    heir: Player | None = None
    """The new player who took over the guest's progress."""
    guest: Seat | None = None
    """How the guest looked until then."""
    days: frozenset[int] = frozenset()
    """The days on which the game has been open since, as `day_of` numbers them."""

    def day_of(self, now: float) -> int:
        """Whole days from the deletion to `now`. It is negative if the clock has gone back."""
        return int((now - self.when) / DAY_SECONDS)
