"""The pictures that effects are made from, at the size of this table."""

import pygame

from supertrash.scenes.table.layout import TableLayout
from supertrash.stage.art import picture
from supertrash.stage.cache import Coming, cached
from supertrash.stage.geometry import Size

RUBBISH = ("can", "banana", "bottle", "newspaper", "apple-core", "fishbone", "sock", "heart")

_WIDTHS = {
    **dict.fromkeys(("mark-take", "mark-put", "mark-dump"), 0.56),
    "hand": 0.56,
    "sparkle": 0.36,
    "star": 0.42,
    "crumple": 0.7,
    "fly": 0.34,
    "music-note": 0.42,
    "sprout": 1.0,
    "leaf": 0.34,
    "worm-peek": 0.7,
    "arrows": 2.0,
    "truck": 2.9,
    "truck-bed": 1.85,
    "dust": 0.95,
    "flame": 0.75,
    "ember": 0.2,
    "smoke": 0.9,
    "skip-sign": 0.74,
    **dict.fromkeys(RUBBISH, 0.62),
}
"""In card widths."""
_HUB_WIDTHS = {
    "bin": 1.76,
    "dumpster": 1.86,
    "dumpster-lid": 1.86,
    "mark-top": 0.56,
    "lucky": 0.74,
    "lucky-used": 0.74,
    "burst": 1.5,
    "fire-ring": 1.9,
    "shout": 4.6,
}
"""In the hub's units."""


def prop_art(name: str, layout: TableLayout, *, mirrored: bool = False) -> pygame.Surface:
    image = picture(*_request(name, layout))
    return _mirrored(image) if mirrored else image


def load_ahead(layout: TableLayout) -> list[Coming]:
    return [picture.ahead(*_request(name, layout)) for name in _HUB_WIDTHS | _WIDTHS]


def _request(name: str, layout: TableLayout) -> tuple[str, Size]:
    width = (
        _HUB_WIDTHS[name] * layout.hub_unit if name in _HUB_WIDTHS else _WIDTHS[name] * layout.card
    )
    return f"props/{name}", (round(width), round(width * 4))


@cached
def _mirrored(image: pygame.Surface) -> pygame.Surface:
    return pygame.transform.flip(image, True, False)
