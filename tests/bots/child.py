"""A child-like player for simulations, and ways to play out its games."""

import random

from supertrash.bots.coach import best_moves
from supertrash.bots.effects import after
from supertrash.bots.helpful import helpful_moves
from supertrash.bots.rivals import RivalBot
from supertrash.game import Game
from supertrash.game.deal import deal
from supertrash.game.decide import decide
from supertrash.game.events import Drew
from supertrash.game.moves import Discard
from supertrash.game.rules import RULEBOOK
from supertrash.game.tableau import progress
from supertrash.game.view import public, view_of
from tests.bots.positions import play_out

AIMS_WELL = 0.2
"""Chosen so that the child wins about 29% of two-seat standard games against Medium."""
LONGEST_RUN = 3
"""The most useless draws in a row that a chosen deal may give."""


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


def sensible_moves(view):
    """Whatever helps or is hinted, a draw though the discard fits, and any harmless aim."""
    if view.hand is None or len(view.legal_moves) == 1:
        return view.legal_moves
    aims = [] if view.hand.number else [move for move in view.legal_moves if move != Discard()]
    harmless = (move for move in aims if does_no_harm(view, move))
    return list(dict.fromkeys([*helpful_moves(view), *best_moves(view, None), *harmless]))


def positions(stop, seed, choices=sensible_moves):
    """Yields the child's run of useless draws, and the view, at each position that can arise.

    A draw is useless if nothing helps but to discard it. Only a useful draw ends a run.
    """
    game = Game([deal(stop.mode, 1 + len(stop.rivals), 0, seed, None, None, stop.rules)])
    waiting = [(game.state, game.view().history, 0)]
    while waiting:
        state, history, run = waiting.pop()
        view, seat = view_of(state, history), state.to_move
        if isinstance(history[-1], Drew) and seat == 0:
            run = run + 1 if helpful_moves(view) == [Discard()] else 0
        yield run, view
        if view.legal_moves:
            moves = [RivalBot(stop.rivals[seat - 1], seat).choose(view)] if seat else choices(view)
            for move in moves:
                outcome = decide(state, move)
                waiting.append((outcome.state, (*history, *map(public, outcome.events)), run))
