"""Games and seatings for the storage tests to save."""

import functools
import random
import time
from unittest import mock

from supertrash.game import Game
from supertrash.game.events import by_move, moves_in
from supertrash.game.house import house_of
from supertrash.game.moves import Discard
from supertrash.model.history import DAY_SECONDS, DAYS_KEPT
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Level, Seat
from tests.storage.batching import in_one_write
from tests.waiting import wait_until

BOT = Seat(Animal.SEAGULL, Level.EASY)
GUEST = Seat(Animal.WORM)


def seat_of(player):
    return Seat(player.animal, name=player.name, player=player.id)


def next_move(game):
    """A sensible move that depends only on the game so far."""
    moves = game.legal_moves()
    useful = [move for move in moves if not isinstance(move, Discard)] or moves
    return random.Random(len(game.events)).choice(useful)


def begin(store, seating=None, seed=1, previous=None):
    seating = seating or Seating()
    house = house_of(seating.rules)
    game = Game.new(seating.mode, len(seating.seats), seating.first, seed, house=house)
    return game, store.begin(seating, game.events[0], previous)


def play(game, log=None, moves=10_000):
    """Makes up to `moves` moves, saving each if there is a log."""
    for _ in range(moves):
        if game.legal_moves():
            events = game.play(next_move(game))
            if log:
                log.append(events)
    return game


def rewound(game, moves):
    """`game` as it stood after its first `moves` moves."""
    earlier = Game.replay(game.events[:1])
    for move in moves_in(game.events)[:moves]:
        earlier.play(move)
    return earlier


@functools.cache
def _won_by(winner, mode, first, sizes):
    """The events of a game that `winner` wins."""
    for seed in range(1000):
        game = play(Game.new(mode, first=first, seed=seed, slots=list(sizes)))
        if game.state.winner == winner:
            return game.events
    raise AssertionError("no seed gives that winner")


@in_one_write()
def win(store, seating, winner, previous=None, slots=2):
    """Saves a short game that `winner` wins, and returns its log."""
    events = _won_by(winner, seating.mode, seating.first, (slots,) * len(seating.seats))
    log = store.begin(seating, events[0], previous)
    for move in by_move(events)[1:]:
        log.append(move)
    return log


def continued(store):
    """The newest deal if nobody has moved in it, or else the game that Continue would open."""
    for game in store.history(1):
        if game.untouched:
            return store.open_game(game.id)
    return next(iter(store.unfinished(1)), None)


def catch_up(store):
    """Runs frames until everything is saved."""
    wait_until(lambda: store.update() or store.saved)


def open_on(store, *days):
    """Runs the store with the clock so many days ahead."""
    for day in days:
        with mock.patch("time.time", return_value=time.time() + day * DAY_SECONDS):
            store.update()
        catch_up(store)


def let_a_week_pass(store):
    """Erases what has been deleted."""
    open_on(store, *range(1, DAYS_KEPT + 1))


def everything_in(store):
    """All that a store can tell, but for the ids and times, which differ from run to run."""
    history = store.history()
    records = [store.load(summary.id) for summary in history]
    resumable = continued(store)
    return {
        "settings": store.settings,
        "players": store.players(),
        "count": store.count_games(),
        "history": [(s.seating, s.moves, s.winner, s.round, s.resumable) for s in history],
        "games": [(r.seating, r.events, r.free_undo, r.earlier_winners) for r in records],
        "scores": store.scoreboard(),
        "resumable": resumable and resumable.events,
    }
