"""Tonight's games: the latest ones, played with no long break between them."""

import time

from supertrash.model.records import Summary
from supertrash.storage.store import Store

LONG_BREAK = 4 * 3600
"""Seconds from one deal to the next that end an evening."""
_LOOK_BACK = 100
"""How many games are looked through: more than an evening holds, even if the clock is stuck."""


def tonight(store: Store) -> list[Summary]:
    """Newest first, without the journey's games or deals in which nobody moved."""
    games = []
    later = time.time()
    for game in store.history(_LOOK_BACK):
        if game.seating.stop or not game.moves:
            continue
        # The clock may have been put back, so a gap counts in either direction.
        if abs(later - game.started) >= LONG_BREAK:
            break
        games.append(game)
        later = game.started
    return games
