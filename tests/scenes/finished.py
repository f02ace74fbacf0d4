"""Games played by bots and saved in a store, for the screens that look back on them."""

import functools

from supertrash.bots import make_bot
from supertrash.game import Game
from supertrash.game.cards import Mode
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Seat
from supertrash.play.match import standings
from tests.storage.batching import in_one_write


def seating(count=2, mode="standard", names=(), **choices):
    names = [*names, *[""] * count]
    seats = tuple(Seat(animal, name=names[n]) for n, animal in enumerate(list(Animal)[:count]))
    return Seating(seats, Mode(mode), **choices)


@functools.cache
def bot_game(mode, slots, seed):
    """The events of each move of a whole game, the deal first."""
    game, bot = Game.new(mode, seed=seed, slots=list(slots)), make_bot("medium", seed=seed)
    moves = [game.events]
    while game.legal_moves():
        moves.append(game.play(bot.choose(game.view())))
    return moves


@in_one_write()
def saved_game(store, table, seed=1, *, moves=None, after=None):
    """A game played to the end, or for that many `moves`. `after` is the round before it."""
    slots = standings(after).slots if after else (10,) * len(table.seats)
    (dealt,), *played = bot_game(table.mode, slots, seed)
    log = store.begin(table, dealt, after)
    if moves is None:
        log.append(event for move in played for event in move)
    for move in played[: moves or 0]:
        log.append(move)
    return log


def saved_match(store, table, rounds=None):
    """The latest round of a match played until it is decided, or for that many `rounds`."""
    log = saved_game(store, table)
    while standings(log).champion is None and len(standings(log).winners) != rounds:
        log = saved_game(store, table, len(standings(log).winners) + 1, after=log)
    return log


def named_seating(players, mode="standard", **choices):
    seats = tuple(Seat(each.animal, name=each.name, player=each.id) for each in players)
    return Seating(seats, Mode(mode), **choices)
