"""How long Hard, Medium and the judgement take, in CPU time.

uv run python tests/bench/bots_timing.py
"""

import sys
import time
from itertools import pairwise

from supertrash.bots import make_bot
from supertrash.bots.hard import hard_move
from supertrash.bots.helpful import sensible_move
from supertrash.game import Game
from supertrash.game.cards import Card
from supertrash.play.judgement import judge

TABLES = [("standard", 2, 100), ("advanced", 2, 40), ("standard", 5, 40), ("advanced", 5, 15)]
DECISION_MS = 300
SLICE_MS = 1
HELPER_MS = 2


def milliseconds():
    return time.thread_time() * 1000


def slices(thinking):
    """The length of each stretch of work between pauses."""
    marks = [milliseconds(), *(milliseconds() for _ in thinking), milliseconds()]
    return [end - start for start, end in pairwise(marks)]


def timed(function, view):
    began = milliseconds()
    function(view)
    return milliseconds() - began


def decisions(mode, seats, games):
    """The views with more than one legal move, from games between Hard bots."""
    bot = make_bot("hard", seed=0)
    for seed in range(games):
        game = Game.new(mode, seats, seed=seed)
        while (view := game.view()).legal_moves:
            if len(view.legal_moves) > 1:
                yield view
            game.play(bot.choose(view))


def report(name, times, target):
    times = sorted(times)
    median, p99 = times[len(times) // 2], times[len(times) * 99 // 100]
    print(
        f"  {name:<28} median {median:6.2f}  p99 {p99:6.2f}  most {times[-1]:6.2f} ms"
        f"  of {len(times):>6,}  {'ok' if p99 <= target else 'MISSED'}"
    )
    return p99 <= target


def main():
    met = []
    for mode, seats, games in TABLES:
        print(f"{mode}, {seats} seats")
        views = list(decisions(mode, seats, games))
        thoughts = [slices(hard_move(view)) for view in views]
        swaps = [view for view in views if view.hand is Card.RECYCLE]
        met.append(report("Hard's move", map(sum, thoughts), DECISION_MS))
        met.append(report("one slice", (each for one in thoughts for each in one), SLICE_MS))
        for helper in judge, sensible_move:
            times = [timed(helper, view) for view in swaps]
            met.append(report(f"{helper.__name__}, Recycle", times, HELPER_MS))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
