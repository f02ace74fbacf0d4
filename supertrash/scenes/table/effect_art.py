"""The pictures that effects are made from, at the size of this table."""

import pygame

from supertrash.scenes.table.layout import Layout
from supertrash.stage import shapes
from supertrash.stage.art import picture
from supertrash.stage.cache import cached
from supertrash.stage.geometry import Size
from supertrash.stage.theme import PAPER

Request = tuple[str, Size]
CONFETTI = ("can", "banana", "bottle", "newspaper", "apple-core", "fishbone", "sock", "heart")

_WIDTHS = {
    "sparkle": 0.36,
    "star": 0.42,
    "burst": 1.1,
    "crumple": 0.7,
    "fly": 0.34,
    "sprout": 1.0,
    "leaf": 0.34,
    "worm-peek": 0.7,
    "arrows": 2.3,
    "truck": 2.9,
    "truck-bed": 1.85,
    "dust": 0.95,
    "flame": 0.75,
    "ember": 0.2,
    "smoke": 1.05,
    "hand": 0.64,
    "pointer": 0.5,
    **dict.fromkeys(CONFETTI, 0.62),
}
"""In card widths."""
_HUB_WIDTHS = {"bin": 1.76, "dumpster": 1.86, "dumpster-lid": 1.86, "shout": 5.4}
"""In the hub's units."""


def request(name: str, layout: Layout) -> Request:
    width = (
        _HUB_WIDTHS[name] * layout.hub_unit if name in _HUB_WIDTHS else _WIDTHS[name] * layout.card
    )
    return f"props/{name}", (round(width), round(width * 4))


def requests(layout: Layout) -> list[Request]:
    return [request(name, layout) for name in _WIDTHS | _HUB_WIDTHS]


def prop_art(name: str, layout: Layout, *, mirrored: bool = False) -> pygame.Surface:
    image = picture(*request(name, layout))
    return pygame.transform.flip(image, True, False) if mirrored else image


@cached
def recycling_sign(layout: Layout) -> pygame.Surface:
    """The green arrows on a pale disc, which sets them off from the cards beneath."""
    arrows = prop_art("arrows", layout)
    sign = shapes.patch(arrows.size, PAPER, arrows.width, 0.92).copy()
    sign.blit(arrows)
    return sign
