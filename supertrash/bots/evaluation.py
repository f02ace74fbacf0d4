"""Estimates each seat's chance of winning, from weights fitted to games between bots.

Scores are whole numbers and the rest is +, *, / and square roots, which IEEE 754 defines to
the last bit, so every machine ranks moves alike. `math.exp` and `sum` of floats would not.
"""

from itertools import compress
from math import fsum, sqrt
from operator import mul

from supertrash.bots.colours import open_colours
from supertrash.bots.counting import Route, routes
from supertrash.bots.features import NAMES, Features, describe
from supertrash.bots.weights import WEIGHTS
from supertrash.game.cards import Mode
from supertrash.game.view import View

UNIT = 1000
"""A weight of this much multiplies the odds of a route by e."""
FULL_PILE = 60
"""Each weight slides from one value, with this many cards to draw, to another, with none."""
TABLES = ("standard", "duel", "crowd")

_SQUARINGS = 14


def table_for(view: View) -> int:
    """Which of `TABLES` judges this game. Advanced has one for two seats and one for more."""
    if view.mode is not Mode.ADVANCED:
        return TABLES.index("standard")
    return TABLES.index("duel" if len(view.tableaux) == 2 else "crowd")


def fullness(view: View) -> int:
    """How full the draw pile is, from 0 to `FULL_PILE`."""
    return min(view.draw_count, FULL_PILE)


def _has_rivals(view: View) -> bool:
    """Whether it still matters to the seat to move how any other seat gets on."""
    return not view.is_last_chance and len(view.next_up) > 1


class Judge:
    """Compares the positions that one decision could lead to."""

    def __init__(self, view: View) -> None:
        self._seat = view.to_move
        self._has_rivals = _has_rivals(view)
        self._is_open = [
            [route is None or route in open_colours(view, seat) for route in routes(view.mode)]
            for seat in range(len(view.tableaux))
        ]
        column, full = 2 * table_for(view), fullness(view)
        self._weights = [
            WEIGHTS[name][column] * full + WEIGHTS[name][column + 1] * (FULL_PILE - full)
            for name in NAMES
        ]

    def chance(self, view: View, *, may_take: bool) -> float:
        """The deciding seat's chance of being the next to finish from `view`.

        A seat's strength is the fourth root of its routes' odds, so its best route counts most.
        """
        if view.complete:
            return float(view.to_move == self._seat)
        described = map(compress, describe(view, may_take=may_take), self._is_open)
        strengths = [sqrt(sqrt(fsum(map(self._odds, seat)))) for seat in described]
        own = strengths[self._seat]
        return own / (fsum(strengths) if self._has_rivals else 1 + own)

    def best_route(self, view: View) -> Route:
        """The route by which the deciding seat is likeliest to win."""
        own = map(self._odds, describe(view, may_take=False)[self._seat])
        odds = list(map(mul, own, self._is_open[self._seat]))
        return routes(view.mode)[odds.index(max(odds))]

    def _odds(self, features: Features) -> float:
        """Close to exp(score), as (1 + score / n) ** n."""
        score: int = sum(map(mul, self._weights, features))
        odds = 1 + score / (UNIT * FULL_PILE << _SQUARINGS)
        for _ in range(_SQUARINGS):
            odds *= odds
        return odds
