"""A child-like player's win rate and the length of each of the journey's games.

uv run python -m tests.bench.journey [GAMES]
"""

import sys
from statistics import fmean

from supertrash.bots import make_bot
from supertrash.bots.rivals import RivalBot
from supertrash.game.rules import Rules
from supertrash.play.journey import JOURNEY, GameStop
from tests.bots.child import child, played

GAMES = 400


def check_the_child(games):
    for mode in "standard", "learner":
        rates = []
        for lucky in range(3):
            players, rules = [child(lucky), make_bot("medium").choose], Rules(lucky=(lucky, 0))
            wins = (played(players, mode, seed, rules).state.winner == 0 for seed in range(games))
            rates.append(f"{fmean(wins):.0%}")
        print(f"against Medium in {mode}, with 0, 1 and 2 lucky draws: {', '.join(rates)}")


def visit(stop, games):
    """The win rate, the mean number of turns, and the turns that 19 games in 20 stay within."""
    players = [child(0), *(RivalBot(r, seat).choose for seat, r in enumerate(stop.rivals, 1))]
    ends = [played(players, stop.mode, seed, stop.rules, first=0).state for seed in range(games)]
    turns = sorted(sum(state.turns_taken) for state in ends)
    return fmean(state.winner == 0 for state in ends), fmean(turns), turns[games * 19 // 20]


def main(games=GAMES):
    check_the_child(3 * games)
    for place, stops in JOURNEY.items():
        visits = {stop.id: visit(stop, games) for stop in stops if isinstance(stop, GameStop)}
        rates, means, longs = zip(*visits.values(), strict=True)
        print(
            f"{place}: {len(visits)} games, wins {fmean(rates):.0%}, "
            f"{sum(means):.0f} turns in all, longest game (p95) {max(longs)}"
        )
        for name, (rate, mean, long) in visits.items():
            print(f"  {name:<16} wins {rate:4.0%}  turns {mean:4.1f}, p95 {long}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
