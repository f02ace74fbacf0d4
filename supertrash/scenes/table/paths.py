"""The ways that a card gets from one pose to another, as time runs from 0 to 1."""

import math
from collections.abc import Callable

from supertrash.scenes.table.card_sprite import CardPose
from supertrash.stage.easing import between, ease_in, hump, lerp, overshoot, smooth, wobble

Path = Callable[[CardPose, CardPose, float], CardPose]
"""Every path gives its first pose at 0 and its second at 1."""


def slide(start: CardPose, end: CardPose, t: float) -> CardPose:
    along = smooth(t)
    return CardPose(
        lerp(start.x, end.x, along),
        lerp(start.y, end.y, along),
        lerp(start.width, end.width, along),
        lerp(start.angle, end.angle, along),
    )


def arc(start: CardPose, end: CardPose, t: float) -> CardPose:
    """Rises, leans into the flight, and comes down."""
    flat, rise = slide(start, end, t), hump(t)
    across = end.x - start.x
    distance = math.hypot(across, end.y - start.y)
    return CardPose(
        flat.x,
        flat.y - rise * min(distance * 0.16, flat.width * 0.7),
        flat.width * (1 + 0.12 * rise),
        flat.angle - rise * max(-7, min(7, 3 * across / max(1, flat.width))),
        height=rise,
    )


def skim(start: CardPose, end: CardPose, t: float) -> CardPose:
    """A low flight at one size, which costs little enough to draw by the dozen."""
    flat = slide(start, end, t)
    return flat.moved(0, -hump(t) * end.width * 0.3)._replace(width=end.width)


def hop(start: CardPose, end: CardPose, t: float) -> CardPose:
    """Jumps for joy on the spot."""
    flat = slide(start, end, t)
    return flat.moved(0, -hump(t) * flat.width * 0.35)


def riffle(side: int) -> Path:
    """Out to one `side` of the pile (-1 or 1), and back into it."""

    def path(start: CardPose, end: CardPose, t: float) -> CardPose:
        flat, out = slide(start, end, t), hump(t)
        return flat.moved(side * out * flat.width * 0.5, -out * flat.width * 0.12)

    return path


CRUMPLED, BINNED = 0.25, 0.72
"""When a Trash card has become a ball, and when the ball is in the bin."""


def crumple(start: CardPose, end: CardPose, t: float) -> CardPose:
    """Screws up to nothing, and later springs out on the pile."""
    if t < BINNED:
        screwed = between(t, 0, CRUMPLED)
        twist = 0.25 * wobble(screwed, 2.5)
        return start._replace(
            width=start.width * (1 - ease_in(screwed)),
            angle=start.angle + 70 * ease_in(screwed),
            stretch=(1 + twist, 1 - twist),
        )
    return end._replace(width=end.width * overshoot(between(t, BINNED, 1)))
