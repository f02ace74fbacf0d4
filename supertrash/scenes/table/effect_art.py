"""The table's shared props, at the size of this table. An action card's own are in its look."""

import pygame

from supertrash.scenes.table.layout import TableLayout
from supertrash.stage.art import picture
from supertrash.stage.cache import PendingPicture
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
    "leaf": 0.34,
    "smoke": 0.9,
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
    "shout": 4.6,
}
"""In the hub's units."""


def prop_art(name: str, layout: TableLayout) -> pygame.Surface:
    return prop_picture(name, _width(name, layout))


def load_ahead(layout: TableLayout) -> list[PendingPicture]:
    return [prop_ahead(name, _width(name, layout)) for name in _HUB_WIDTHS | _WIDTHS]


def prop_picture(name: str, width: float) -> pygame.Surface:
    return picture(f"props/{name}", _box(width))


def prop_ahead(name: str, width: float) -> PendingPicture:
    return picture.ahead(f"props/{name}", _box(width))


def _width(name: str, layout: TableLayout) -> float:
    if name in _HUB_WIDTHS:
        return _HUB_WIDTHS[name] * layout.hub_unit
    return _WIDTHS[name] * layout.card


def _box(width: float) -> Size:
    """A box so tall that only its width limits the picture in it."""
    return round(width), round(width * 4)
