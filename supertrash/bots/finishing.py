"""A small model of how soon the numbers that a colour lacks will have come along."""

from functools import lru_cache
from math import sqrt

HORIZONS = (0.2, 0.45, 0.8)
"""Shares of the unseen cards that may pass before the game ends."""
SCALE = 100

# The chance of getting a card that a rival is not collecting, as a share of that of an unseen one.
_LOOSE = 0.6
# Recycles and Dumpsters can stand in for about this many more Composts.
_STAND_INS = 2


@lru_cache(maxsize=8192)
def prospects(supply: tuple[int, ...], composts: int, composts_left: int) -> tuple[int, ...]:
    """For each horizon, the eighth root of the chance of finishing by then, out of `SCALE`.

    `supply` counts the lacking numbers that have: two unseen copies; one unseen and one loose;
    one unseen; one loose; none. It does not matter which of them the Composts cover, as a
    Compost moves on when its number comes. The root stands in for a logarithm.
    """
    return tuple(
        round(SCALE * sqrt(sqrt(sqrt(_chance(supply, composts, composts_left, share)))))
        for share in HORIZONS
    )


def _chance(supply: tuple[int, ...], composts: int, composts_left: int, share: float) -> float:
    unseen, loose = 1 - share, 1 - share * _LOOSE
    misses = (unseen * unseen, unseen * loose, unseen, loose, 1.0)
    # Each number comes or not, and so does each further wild card, which may go to a rival.
    arrivals = [1 - miss for miss, count in zip(misses, supply, strict=True) for _ in range(count)]
    arrivals += [share / 2] * (composts_left + _STAND_INS)
    # at_least[n] is the chance of n or more arrivals.
    at_least = [1.0] + [0.0] * (sum(supply) - composts)
    for chance in arrivals:
        for count in range(len(at_least) - 1, 0, -1):
            at_least[count] += (at_least[count - 1] - at_least[count]) * chance
    return at_least[-1]
