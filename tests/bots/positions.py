"""Positions for the bots' tests: written out by hand, or met in real games."""

import random
from functools import cache

from supertrash.bots.helpful import sensible_move
from supertrash.game import Game
from supertrash.game.cards import Card, Mode
from supertrash.game.state import State
from supertrash.game.tableau import Tableau
from supertrash.game.view import view_of
from tests.game.playing import house_game

TABLES = [
    ("learner", [10, 10]),
    ("learner", [1, 10, 4]),
    ("standard", [10, 10]),
    ("standard", [3, 10, 1, 7]),
    ("standard", [10] * 5),
    ("advanced", [10, 10]),
    ("advanced", [2, 9, 5]),
    ("advanced", [10] * 5),
]
MOST_MOVES = 4000


def position(mode, tableaux, hand=None, discard="trash", seat=0, **state):
    """The view with `seat` to move. In a tableau, "?" is a face-down card."""
    rows = [tuple(None if c == "?" else Card(c) for c in row.split()) for row in tableaux]
    whole = State(
        Mode(mode),
        seed=0,
        tableaux=tuple(Tableau(tuple(face or Card.TRASH for face in row), row) for row in rows),
        draw=(Card.TRASH,) * 50,
        discard=tuple(map(Card, discard.split())),
        to_move=seat,
        turn_of=seat,
        turns_taken=(0,) * len(rows),
        hand=hand and Card(hand),
        **state,
    )
    return view_of(whole)


def play_out(game, choose):
    """Plays to the end, and fails rather than play for ever."""
    for _ in range(MOST_MOVES):
        if game.state.winner is not None:
            return game
        game.play(choose(game.view()))
    raise AssertionError("the game did not finish")


@cache
def met_in_play():
    """(state, view) pairs from every table, and under mixes of house rules.

    A few random moves leave odd cards in odd places.
    """
    met = []
    for index, (mode, slots) in enumerate(TABLES):
        dice, enough = random.Random(index), len(met) + 700
        while len(met) < enough:
            game = Game.new(mode, seed=len(met), slots=slots)
            while game.state.winner is None:
                view = game.view()
                met.append((game.state, view))
                is_wild = dice.random() < 0.15
                game.play(dice.choice(view.legal_moves) if is_wild else sensible_move(view))
    for seed in range(12):
        game = house_game(seed)
        while game.state.winner is None:
            met.append((game.state, game.view()))
            game.play(sensible_move(game.view()))
    return met


def views():
    return [view for _, view in met_in_play()]
