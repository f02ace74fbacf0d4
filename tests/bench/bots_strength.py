"""Win rates between the levels, and whether bots finish long games.

    uv run python tests/bench/bots_strength.py

No weights were fitted to the games of this seed.
"""

import sys

from supertrash.play.commands.simulate import simulate

SEED = 31415
MOST_TURNS = 1000

# The mode, the seats, how many games, and the least share that seat 0 should win.
RUNS = [
    ("learner", ["medium", "easy"], 4000, 0),
    ("standard", ["medium", "easy"], 4000, 0.65),
    ("advanced", ["medium", "easy"], 2000, 0.75),
    ("standard", ["hard", "medium"], 4000, 0.47),
    ("advanced", ["hard", "medium"], 20_000, 0.60),
    ("advanced", ["hard", *["medium"] * 3], 300, 0),
    ("advanced", ["easy"] * 5, 1000, 0),
    ("advanced", ["medium"] * 5, 1000, 0),
    ("advanced", ["hard"] * 5, 100, 0),
]


def main():
    met = []
    for mode, levels, games, least in RUNS:
        report = simulate(mode, levels, games, SEED)
        rate, (low, high), turns = report.wins[0] / games, report.interval(0), report.lengths()
        met.append(rate >= least and turns["longest"] <= MOST_TURNS)
        print(
            f"{mode:<9}{','.join(levels):<35}{games:>5} games  "
            f"seat 0 wins {rate:.1%} ({low:.1%} to {high:.1%})  "
            f"turns: mean {turns['mean']:.0f}, longest {turns['longest']}  "
            f"{'ok' if met[-1] else 'MISSED'}",
            flush=True,
        )
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
