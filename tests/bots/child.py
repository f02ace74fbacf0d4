"""A child-like player for simulations, and a way to play games between any players."""

import random

from supertrash.bots.effects import after
from supertrash.bots.helpful import helpful_moves
from supertrash.game import Game
from supertrash.game.deal import deal
from supertrash.game.moves import Discard
from supertrash.game.rules import RULEBOOK
from supertrash.game.tableau import progress
from tests.bots.positions import play_out

AIMS_WELL = 0.2
"""Chosen so that the child wins about 29% of two-seat standard games against Medium."""


def child(seed):
    """Never misses a number that helps, but mostly aims action cards wherever they do no harm."""
    dice = random.Random(seed)

    def choose(view):
        uses = [move for move in view.legal_moves if move != Discard()]
        if view.hand and not view.hand.number and len(uses) > 1 and dice.random() >= AIMS_WELL:
            dice.shuffle(uses)
            if found := next((move for move in uses if does_no_harm(view, move)), None):
                return found
        return dice.choice(helpful_moves(view))

    return choose


def does_no_harm(view, move):
    changes = [
        progress(later, view.mode) - progress(now, view.mode)
        for now, later in zip(view.tableaux, after(view, move).tableaux, strict=True)
    ]
    return changes.pop(view.to_move) >= sum(changes)


def played(players, mode, seed, rules=RULEBOOK, first=None):
    """A finished game between functions from view to move. Who begins rotates with the seed."""
    first = seed % len(players) if first is None else first
    game = Game([deal(mode, len(players), first, seed, None, None, rules)])
    return play_out(game, lambda view: players[view.to_move](view))
