"""How the levels compare under house rules.

    uv run python -m tests.bench.bots_house [FACTOR]

FACTOR multiplies the number of deals. Each deal is played twice, with the two levels changing
seats. The score is how often a seat of the stronger level is placed above one of the weaker, with a
tie counting half: for two seats and one winner, that is the win rate.
"""

import sys
from itertools import product
from math import sqrt
from statistics import fmean, stdev

from supertrash.bots import make_bot
from supertrash.game import Game
from supertrash.game.rules import result_of

FIRST_SEED = 27_182_818

# The seats and the house rules. Everyone finishing changes nothing for two seats.
TABLES = [
    (2, {"numbers": 5}),
    (2, {"without": ["compost"]}),
    (2, {"without": ["recycle"]}),
    (2, {"lucky": [2, 2]}),
    (2, {"ending": "last-chance"}),
    (4, {"ending": "everyone"}),
]
# The mode, the stronger and the weaker level, and the deals for two seats and for four.
PAIRINGS = [
    ("standard", "medium", "easy", {2: 300, 4: 50}),
    ("advanced", "medium", "easy", {2: 100, 4: 25}),
    ("standard", "hard", "medium", {2: 400, 4: 100}),
    ("advanced", "hard", "medium", {2: 200, 4: 25}),
]


def score(mode, levels, house, seed, strong):
    """One game's score for the seats that play at the level `strong`."""
    game = Game.new(mode, len(levels), seed=seed, house=house)
    bots = [make_bot(level, seed) for level in levels]
    while game.state.winner is None:
        game.play(bots[game.state.to_move].choose(game.view()))
    places = result_of(game.events).places
    place_of = {seat: place for place, seats in enumerate(places) for seat in seats}
    ours, theirs = [], []
    for seat, level in enumerate(levels):
        (ours if level == strong else theirs).append(place_of.get(seat, len(places)))
    return fmean(0.5 if one == other else one < other for one, other in product(ours, theirs))


def main(factor=1):
    for (mode, strong, weak, deals), (seats, house) in product(PAIRINGS, TABLES):
        seatings = [strong, weak] * (seats // 2), [weak, strong] * (seats // 2)
        scores = [
            fmean(score(mode, levels, house, seed, strong) for levels in seatings)
            for seed in range(FIRST_SEED, FIRST_SEED + deals[seats] * factor)
        ]
        margin = 1.96 * stdev(scores) / sqrt(len(scores))
        print(
            f"{mode:<9}{strong:>6} against {weak:<7}{house!s:<27}{len(scores):>5} deals  "
            f"{fmean(scores):.1%} ± {margin:.1%}",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
