"""Starts games and the rounds of a match, and finds the games of this evening."""

import time
from collections import Counter
from collections.abc import Hashable

from msgspec.structs import replace

from supertrash.game.deal import deal
from supertrash.model.history import Summary, as_seated_now, on_time
from supertrash.model.seating import Seating, Standings, own_luck, with_seats
from supertrash.play.progress import as_dressed_now
from supertrash.storage.gamelog import GameLog
from supertrash.storage.store import Store


def winner_of(log: GameLog) -> int | None:
    return log.header.winner


def standings(log: GameLog) -> Standings:
    """The score of the match that `log` is a round of, counting that round if it is won."""
    return log.header.standings


def first_game(store: Store, seating: Seating, seed: int | None = None) -> GameLog:
    return _begin(store, Standings(seating, ()), seed, None)


def next_game(store: Store, won: GameLog) -> GameLog:
    """The next round of an open match, or else a rematch. The first turn passes on."""
    score = standings(won)
    table = table_after(store, won)
    seating = replace(table, first=(table.first + 1) % len(table.seats))
    if score.is_decided:
        return first_game(store, seating)
    return _begin(store, Standings(seating, score.winners), None, won)


def start_again(store: Store, left: GameLog) -> GameLog:
    """A new deal of the same round, with the same score. `left` stays in the history."""
    return _begin(store, replace(standings(left), seating=table_after(store, left)), None, left)


def table_after(store: Store, log: GameLog) -> Seating:
    """The seating for the deal after `log`: everyone as they are now, and no bot standing in.

    Lucky draws follow whoever has come or gone, except at a stop, which has its own.
    """
    dealt, now = log.first_seating, as_seated_now(log.without_stand_ins, store.players())
    seats = tuple(as_dressed_now(store, seat) for seat in now.seats)
    if now.stop or own_luck(seats) == own_luck(dealt.seats):
        return replace(now, seats=seats)
    return with_seats(dealt, seats)


def _begin(store: Store, score: Standings, seed: int | None, previous: GameLog | None) -> GameLog:
    seating = score.seating
    if seed is None and seating.stop:
        from supertrash.play.journey import chosen_seed  # It loads the bots; a launch must not.

        seed = chosen_seed(seating.stop, previous)
    dealt = deal(seating.mode, None, seating.first, seed, None, score.slots, seating.rules)
    return store.begin(seating, dealt, previous)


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

    As in the family book, a latecomer has no win, nor has someone whose game a bot finished.
    """
    games, last = tonight(store), latest.header.summary(0, continued=False)
    # It may have been dealt on an earlier day. So may a round that Continue has reopened.
    if latest.header.standings.is_decided and all(game.started != last.started for game in games):
        games.append(last)
    wins = Counter(
        _contender(game, seat)
        for game in games
        for seat in game.winners
        if seat not in game.stand_ins and on_time(game.seating.seats[seat], seat, game.latecomers)
    )
    return [wins[_contender(last, seat)] for seat in range(len(last.seating.seats))]


def _contender(game: Summary, index: int) -> Hashable:
    """A key for a seat's members across games: their ids, or for guests and bots their looks.

    A latecomer makes no new team of those who were there before.
    """
    seat = game.seating.seats[index]
    members = on_time(seat, index, game.latecomers) or seat.members
    return frozenset(each.player or (each.look, each.is_bot) for each in members)
