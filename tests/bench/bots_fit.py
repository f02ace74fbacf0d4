"""Fits the weights of Hard's evaluation, and rewrites supertrash/bots/weights.py.

    uv run --with numpy python tests/bench/bots_fit.py [--medium] [TABLE ...]

A run is one round: Hard plays itself with today's weights, new ones are fitted to those games,
and the two are averaged. With --medium the games are Medium's, which are far quicker. Check the
result with bots_strength.py before keeping it.
"""

import random
import sys
from pathlib import Path

import numpy as np

from supertrash.bots import hard, make_bot, weights
from supertrash.bots.hard import NAMES, describe
from supertrash.game import Game
from supertrash.game.moves import Draw, Place

# The mode, the seat counts and the number of games.
PLANS = {
    "standard": ("standard", (2, 2, 3, 5), 5000),
    "duel": ("advanced", (2,), 3000),
    "crowd": ("advanced", (3, 4, 5), 900),
}
ROOT = 4
"""A seat's strength is this root of its routes' odds, as in `Judge.chance`."""
EXPLORES = 0.01
"""The share of moves made at random, so that the fit also sees what Hard would avoid."""
TRACE = 0.92
"""A position's target is this much of the next one's target, and the rest its estimate."""
STEPS = 8
RIDGE = 0.5
TIE = 5
"""Pulls a feature's two weights together, as some games seldom reach an empty draw pile."""


def watch(mode, seats, seed, choose):
    """The positions of one game of the kinds that Hard judges, and who won it."""
    game, dice = Game.new(mode, seats, seed % seats, seed), random.Random(seed)
    positions = []

    def note(view, may_take):
        full = hard.fullness(view) / hard.FULL_PILE
        positions.append((describe(view, may_take=may_take), full))

    while not (view := game.view()).complete:
        move = dice.choice(view.legal_moves) if dice.random() < EXPLORES else choose(view)
        if view.hand is None:
            note(view, may_take=True)
        if isinstance(move, Draw) and len(view.legal_moves) > 1:
            note(view, may_take=False)
        game.play(move)
        turned_up = isinstance(move, Place) and not view.tableaux[view.to_move][move.slot - 1]
        if turned_up and not game.state.complete:
            note(game.view(), may_take=False)
    features, full = zip(*positions, strict=True)
    return np.array(features, np.int8), np.array(full, np.float32), view.to_move


def predict(game, vector):
    """Each seat's chance in each position, and the gradient of its log strength."""
    features, full, _ = game
    features = features.astype(np.float32)
    blend = np.stack([full, 1 - full], axis=1)
    scores = np.einsum("psrf,pf->psr", features, blend @ vector.reshape(2, -1).astype(np.float32))
    odds = np.exp((scores - scores.max(axis=(1, 2), keepdims=True)).astype(float))
    totals = odds.sum(axis=2)
    strengths = totals ** (1 / ROOT)
    mean = np.einsum("psr,psrf->psf", (odds / totals[..., None]).astype(np.float32), features)
    slopes = np.concatenate([mean * blend[:, None, :1], mean * blend[:, None, 1:]], axis=2) / ROOT
    return strengths / strengths.sum(axis=1, keepdims=True), slopes


def targets(chances, winner):
    """TD(lambda) returns, which are far less noisy than the bare result."""
    ahead = np.arange(len(chances))[None, :] - np.arange(len(chances))[:, None]
    shares = np.where(ahead > 0, (1 - TRACE) * TRACE ** np.maximum(ahead - 1, 0), 0)
    wanted = shares @ chances
    wanted[:, winner] += 1 - shares.sum(axis=1)
    return wanted


def fit(games, vector):
    """Gauss-Newton steps on the cross-entropy between chances and targets."""
    penalty = np.kron([[RIDGE + TIE, -TIE], [-TIE, RIDGE + TIE]], np.eye(len(NAMES)))
    for _ in range(STEPS):
        gradient, curvature = -penalty @ vector, penalty.copy()
        for game in games:
            chances, slopes = predict(game, vector)
            slopes = slopes - np.einsum("ps,psf->pf", chances, slopes)[:, None]
            slopes = slopes.reshape(-1, len(vector))
            gradient += (targets(chances, game[2]) - chances).ravel() @ slopes
            curvature += slopes.T @ (slopes * chances.reshape(-1, 1))
        vector = vector + np.linalg.solve(curvature, gradient)
    return vector


def refit(table, today, choose):
    """New weights for `table`, from `today`'s: a row for a full draw pile and one for none."""
    mode, seat_counts, size = PLANS[table]
    first = random.randrange(10**6, 10**12)
    games = [
        watch(mode, seat_counts[seed % len(seat_counts)], seed, choose)
        for seed in range(first, first + size)
    ]
    fitted = fit(games, today.ravel() / hard.UNIT).reshape(2, -1) * hard.UNIT
    return np.rint((today + fitted) / 2)


def save(columns):
    fitted = dict(zip(NAMES, map(tuple, columns.T.tolist()), strict=True))
    rows = "".join(f'    "{name}": {row},\n' for name, row in fitted.items())
    Path(weights.__file__).write_text(
        '"""The weights of Hard\'s evaluation. Written by tests/bench/bots_fit.py."""\n\n'
        f"# A full and then an empty draw pile, for each of: {', '.join(hard.TABLES)}.\n"
        f"WEIGHTS = {{\n{rows}}}\n"
    )


def main():
    columns = np.array([weights.WEIGHTS[name] for name in NAMES]).T
    bot = make_bot("medium" if "--medium" in sys.argv else "hard")
    for table in [each for each in sys.argv[1:] if each != "--medium"] or PLANS:
        first = 2 * hard.TABLES.index(table)
        columns[first : first + 2] = refit(table, columns[first : first + 2], bot.choose)
        save(columns)
        print(f"Fitted {table}", flush=True)


if __name__ == "__main__":
    main()
