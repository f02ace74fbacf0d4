"""How often each rival shows its habit, beside the plain bot of its level, and how strong it is.

uv run python -m tests.bench.rivals
"""

from supertrash.bots import make_bot
from supertrash.bots.rivals import STYLES, RivalBot
from supertrash.play.judgement import judge
from tests.bots.child import played
from tests.bots.signatures import SIGNATURES, share

HABIT_GAMES = 200
GAMES = {"standard": 1000, "advanced": 200}


def against_medium(choose, mode, games):
    players = [choose, make_bot("medium").choose]
    return sum(played(players, mode, seed).state.winner == 0 for seed in range(games)) / games


def main():
    for rival, style in STYLES.items():
        bot, plain = RivalBot(rival, seed=0), make_bot(style.level, seed=0)
        wins = (f"{mode} {against_medium(bot.choose, mode, n):.0%}" for mode, n in GAMES.items())
        print(f"{rival} ({style.level}) beats Medium: {', '.join(wins)}")
        for signature in SIGNATURES[rival]:
            (own, chances), (usual, _) = (share(signature, b, HABIT_GAMES) for b in (bot, plain))
            print(f"  {signature.what}: {own:.0%} of {chances}, plain {usual:.0%}", flush=True)
    for mode, games in GAMES.items():
        rate = against_medium(lambda view: judge(view).move, mode, 4 * games)
        print(f"following the help beats Medium: {mode} {rate:.1%} of {4 * games}")


if __name__ == "__main__":
    main()
