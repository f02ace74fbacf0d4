"""Reads the drawn parts in `art/cast/`, and colours them."""

from functools import cache
from string import Template

import msgspec

from supertrash.locate import asset
from supertrash.scenes.cast.costume import Palette
from supertrash.stage.theme import INK

PEN = f'stroke="{INK}" stroke-width="5.5" stroke-linecap="round" stroke-linejoin="round"'
"""The SVG attributes that every part inherits."""
THINGS = "things"
"""The kit that holds what any animal can wear, and the signs."""

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class Part(msgspec.Struct, frozen=True, array_like=True):
    box: Box
    svg: str
    """SVG elements, in which `${fur}` and the like stand for a palette's colours."""

    def coloured(self, palette: Palette) -> str:
        return Template(self.svg).substitute(palette._asdict(), shade=_shade(palette.fur))


def _shade(colour: str) -> str:
    """A darker and richer `colour`. Mixing in ink would make it muddy."""
    channels = bytes.fromhex(colour[1:])
    return "#" + bytes(round(part * (0.6 + 0.32 * part / 255)) for part in channels).hex()


class Kit(msgspec.Struct, frozen=True):
    """One file's parts, and the points (x, y and scale) at which others are fixed to them."""

    anchors: dict[str, tuple[float, float, float]]
    parts: dict[str, Part]


@cache
def kit(name: str) -> Kit:
    """The kit of an animal, or `THINGS`."""
    return msgspec.json.decode(asset(f"art/cast/{name}.json").read_bytes(), type=Kit)
