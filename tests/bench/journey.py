"""How a child-like player fares at each of the journey's games, and the search for its deals.

uv run python -m tests.bench.journey [GAMES]
uv run python -m tests.bench.journey find [STOP ...]    prints CHOSEN_SEEDS for play/journey.py
"""

import sys
from itertools import count, islice
from statistics import fmean

from supertrash.bots.helpful import sensible_move
from supertrash.model.seats import JourneyPlace
from supertrash.play.journey import CHOSEN_SEEDS, JOURNEY, STOPS, GameStop, LessonStop, stop_named
from tests.bots.child import LONGEST_RUN, child, positions

GAMES = 120
DEALS = 12
MOST_POSITIONS = 2500
"""A deal that can be played in more ways than this is passed over, to keep its test quick."""


def games_of(*places):
    return [stop for place in places for stop in JOURNEY[place] if isinstance(stop, GameStop)]


def is_worth_playing(stop, seed):
    """Played well, it is won in three turns or more, and brings the card just taught."""
    runs, views = zip(*positions(stop, seed, lambda view: [sensible_move(view)]), strict=True)
    cards, turns = set(stop.rules.actions(stop.mode)), views[-1].turns_taken[0]
    held = [
        (view.hand, view.turns_taken[0])
        for view in views
        if view.hand in cards and not view.to_move
    ]
    # A Recycle can be aimed in so many ways that only a late one, by itself, is worth searching.
    if any(card == "recycle" and (turn < turns - 2 or len(held) > 1) for card, turn in held):
        return False
    if isinstance(before := STOPS[STOPS.index(stop) - 1], LessonStop):
        cards &= {before.lesson.id}
    has_card = not cards or any(card in cards for card, _ in held)
    return max(runs) <= LONGEST_RUN and turns >= 3 and has_card and views[-1].winner == 0


def is_kind(stop, seed):
    runs = enumerate(run for run, _ in positions(stop, seed))
    return all(run <= LONGEST_RUN and seen < MOST_POSITIONS for seen, run in runs)


def find(*names):
    for stop in map(stop_named, names) if names else games_of(JourneyPlace.YARD, JourneyPlace.PARK):
        untried = count(500 * STOPS.index(stop))  # Or stops with one deck would share deals.
        seeds = (seed for seed in untried if is_worth_playing(stop, seed) and is_kind(stop, seed))
        print(f'    "{stop.id}": {tuple(islice(seeds, DEALS))},', flush=True)


def play(stop, seed, number):
    """Whether the child won, the turns of all seats, and the longest run of useless draws."""
    choose = child(number)
    runs, views = zip(*positions(stop, seed, lambda view: [choose(view)]), strict=True)
    return views[-1].winner == 0, sum(views[-1].turns_taken), max(runs)


def report(title, games):
    wins, turns, runs = zip(*games, strict=True)
    print(
        f"{title:<14} wins {fmean(wins):4.0%}, {fmean(turns):4.1f} turns a game, "
        f"{fmean(run > LONGEST_RUN for run in runs):4.0%} with a longer run, longest {max(runs)}",
        flush=True,
    )


def main(games=GAMES):
    for place in JourneyPlace:
        tries = [(stop, number) for stop in games_of(place) for number in range(games)]
        report(f"{place}, fair", [play(stop, number, number) for stop, number in tries])
        chosen = [(stop, number) for stop, number in tries if stop.id in CHOSEN_SEEDS]
        if played := [play(stop, CHOSEN_SEEDS[stop.id][n % DEALS], n) for stop, n in chosen]:
            report(f"{place}, chosen", played)


if __name__ == "__main__":
    find(*sys.argv[2:]) if sys.argv[1:2] == ["find"] else main(*map(int, sys.argv[1:]))
