"""Tonight's games: the latest ones, played with no long break between them, and who won them."""

import time
from collections import Counter
from collections.abc import Hashable

from supertrash.model.records import Summary
from supertrash.model.seats import Seat
from supertrash.storage.gamelog import GameLog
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


def tally(store: Store, latest: GameLog) -> list[int]:
    """Tonight's wins for each seat of a game that has just ended. Each round is a game.

    As in the family book, a game that a bot finished for someone is not their win.
    """
    games, header = tonight(store), latest.header
    # It may have been dealt on an earlier day. So may a round that Continue has reopened.
    if header.standings.is_decided and all(game.started != header.started for game in games):
        games.append(header.summary(0, continued=False))
    wins = Counter(
        _contender(game.seating.seats[seat])
        for game in games
        for seat in game.winners
        if seat not in game.stand_ins
    )
    return [wins[_contender(seat)] for seat in latest.seating.seats]


def _contender(seat: Seat) -> Hashable:
    """The same wherever they sit. A guest or a bot is known by their looks, and a team by all."""
    return frozenset(each.player or (each.look, each.is_bot) for each in seat.members)
