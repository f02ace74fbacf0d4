"""Reads the drawn parts in `art/cast/`, and colours them."""

from functools import cache
from string import Template

import msgspec

from supertrash.locate import asset
from supertrash.scenes.cast.costume import Palette
from supertrash.stage.theme import INK, mix

PEN = f'stroke="{INK}" stroke-width="5.5" stroke-linecap="round" stroke-linejoin="round"'
"""The SVG attributes that every part inherits."""
THINGS = "things"
"""The kit that holds what any animal can wear, and the signs."""
_SHADOW = "#6a2a4a"

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class Part(msgspec.Struct, frozen=True, array_like=True):
    box: Box
    svg: str
    """SVG elements, in which `${fur}` and the like stand for a palette's colours."""

    def coloured(self, palette: Palette) -> str:
        shade = mix(palette.fur, _SHADOW, 0.17)
        return Template(self.svg).substitute(palette._asdict(), shade=shade)


class Kit(msgspec.Struct, frozen=True):
    """One file's parts, and the points (x, y and scale) at which others are fixed to them."""

    anchors: dict[str, tuple[float, float, float]]
    parts: dict[str, Part]


@cache
def kit(name: str) -> Kit:
    """The kit of an animal, or `THINGS`."""
    return msgspec.json.decode(asset(f"art/cast/{name}.json").read_bytes(), type=Kit)
