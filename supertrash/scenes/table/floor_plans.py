"""Floor plans of the table under its top bar, for each number of seats, in card widths.

Seats go clockwise from seat 0. Each count has wide and tall plans, and the layout takes the first
that gives the largest cards.
"""

from dataclasses import dataclass
from typing import NamedTuple

from supertrash.scenes.widgets.cards import ASPECT

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

COLUMNS = 5
GAP, HEM = 0.1, 0.14
"""Between two cards, and between a card and the edge of its cloth."""
_PLATE, _NEWS = 1.0, 0.56
"""The room that a seat needs above its cloth, and below it."""


def across(columns: int) -> float:
    """The width of a cloth."""
    return columns + (columns - 1) * GAP + 2 * HEM


def down(rows: int) -> float:
    """The depth of a cloth."""
    return rows * ASPECT + (rows - 1) * GAP + 2 * HEM


WIDTH = across(COLUMNS)


class PlatePlan(NamedTuple):
    """Where a seat's animals, name and score go, from the top left corner of its cloth."""

    animals: Box
    """They rest on its lower edge."""
    name: Box
    score: Box


_ABOVE = (
    PlatePlan((0.12, -0.98, 1.0, 1.06), (1.2, -0.74, 2.0, 0.64), (3.3, -0.74, 2.26, 0.64)),
    PlatePlan((0.0, -0.98, 1.66, 1.06), (1.7, -0.74, 1.9, 0.64), (3.68, -0.74, 1.88, 0.64)),
)
_BESIDE = (
    PlatePlan((-1.72, 0.1, 1.5, 1.7), (-1.86, 1.78, 1.76, 0.6), (-1.86, 2.46, 1.76, 0.62)),
    PlatePlan((-1.86, 0.1, 1.76, 1.7), (-1.86, 1.78, 1.76, 0.6), (-1.86, 2.46, 1.76, 0.62)),
)
_ON_THE_LAWN = PlatePlan((0.0, -1.8, 1.7, 1.88), (1.75, -1.4, 2.1, 0.58), (1.75, -0.74, 2.1, 0.62))


@dataclass(frozen=True)
class Arrangement:
    size: tuple[float, float]
    cloths: tuple[tuple[float, float], ...]
    """The top left corner of each seat's cloth."""
    hub: Box
    """The piles, whoever is to move, and the Dumpster's fan."""
    plates: tuple[PlatePlan, PlatePlan] = _ABOVE
    """For one player, and for a team."""
    news: Box | None = None
    """Where a seat's news goes, from the corner of its cloth, if not along its foot."""
    mirrored: tuple[int, ...] = ()
    """The seats whose plates are at the right."""


def arrangements(seats: int, depth: float) -> list[Arrangement]:
    """The plans for `seats` cloths that are `depth` deep."""
    block = _PLATE + depth + _NEWS
    top, second = _PLATE, _PLATE + block
    if seats == 1:
        return _for_one(depth)
    if seats == 2:
        return _for_two(depth, block)
    if seats == 3:
        return [
            *_beside_three(depth),
            Arrangement(
                (12.4, block + max(block, 3.6)),
                ((0.2, second), (0.2, top), (6.52, top)),
                (6.52, block, WIDTH, max(block, 3.6)),
            ),
            *_around_the_hub(block, 3.16),
        ]
    if seats == 4:
        return [
            Arrangement(
                (17.5, 2 * block),
                ((0.16, second), (0.16, top), (11.66, top), (11.66, second)),
                (6.0, block - 2.3, 5.5, 4.2),
            ),
            *_around_the_hub(block, 0.14, 6.18),
        ]
    last = max(block, 4.1)
    return [
        Arrangement(
            (18.2, block + last),
            ((12.36, second), (0.16, second), (0.16, top), (6.26, top), (12.36, top)),
            (6.16, block, 5.88, last),
        ),
        Arrangement(
            (12.0, 2 * block + last),
            ((0.14, second + block), (0.14, second), (0.14, top), (6.18, top), (6.18, second)),
            (6.18, 2 * block, WIDTH, last),
        ),
    ]


def _around_the_hub(block: float, first: float, *last: float) -> list[Arrangement]:
    """Two seats above the hub and the others below, at these lefts. The largest hub comes first."""
    plans = []
    for hub in 6.2, 5.0, 4.1:
        low = _PLATE + block + hub
        cloths = (first, low), (0.14, _PLATE), (6.18, _PLATE), *((left, low) for left in last)
        plans.append(Arrangement((12.0, 2 * block + hub), cloths, (1.5, block, 9.0, hub)))
    return plans


def _for_one(depth: float) -> list[Arrangement]:
    """A puzzle's tableau, with room above it for the color that it needs."""
    height = max(depth + 1.2, 4.0)
    return [
        Arrangement(
            (11.7, height), ((0.36, (height - depth) / 2 + 0.4),), (6.3, height / 2 - 2, 5.2, 4.0)
        ),
        Arrangement((6.2, depth + 5.4), ((0.26, 5.2),), (0.25, 0.1, 5.7, 4.1)),
    ]


def _for_two(depth: float, block: float) -> list[Arrangement]:
    side_by_side = Arrangement(
        (13.15, depth + 3.48),
        ((0.2, 3.36), (7.27, 3.36)),
        (4.16, 0.0, 4.83, 3.34),
        (_ON_THE_LAWN, _ON_THE_LAWN),
        news=(0.0, -3.1, 3.85, 0.9),
        mirrored=(1,),
    )
    if depth < down(2):
        cloths = (0.26, _PLATE + block + 3.9), (0.26, _PLATE)
        return [side_by_side, Arrangement((6.2, 2 * block + 3.9), cloths, (0.4, block, 5.4, 3.9))]
    seat = depth + _NEWS + 0.14
    cloths = (2.06, seat + 4.04), (2.06, 0.14)
    return [
        side_by_side,
        Arrangement((7.9, 2 * seat + 3.9), cloths, (1.2, seat, 5.5, 3.9), _BESIDE),
    ]


def _beside_three(depth: float) -> list[Arrangement]:
    """A plate fits beside a cloth only if that has two rows."""
    seat = depth + _NEWS + 0.16
    cloths = (2.06, seat + 0.16), (2.06, 0.16), (9.96, 0.16)
    plan = Arrangement((15.8, 2 * seat), cloths, (8.9, seat, 5.85, seat - 0.06), _BESIDE)
    return [plan] if depth >= down(2) else []
