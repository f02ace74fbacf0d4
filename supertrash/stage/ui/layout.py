"""Lays a screen out in rows, columns and grids, for a window of any shape.

Areas are rectangles in pixels. Lengths are in the viewport's units, so they scale with the window.
A page is at least 1232 by 672 units in a wide window, and 752 by 1052 in an upright one.

    title, options, footer = layout.rows(layout.page, HEADER, FILL, FOOTER)
    left, right = layout.halves(options)
    ok = layout.box(footer, WIDE_BUTTON, BUTTON)
"""

import itertools
import math
from collections.abc import Sequence

from msgspec import Struct
from pygame import Rect

from supertrash.stage.draw.text import lettering
from supertrash.stage.draw.theme import Viewport
from supertrash.words import Text

MARGIN = 24
"""Between the page and the window's edge."""
GAP = 16
SMALL_GAP = 8
HEADER = 72
FOOTER = 84
BUTTON = 84
"""The height of an ordinary button, and the side of a square one."""
SMALL_BUTTON = 64
WIDE_BUTTON = 300
"""The width of a button with an icon and a word or two."""
LINE = 44
"""The height of a heading or of one line of text."""
_LARGEST_PAGE = (1500, 1500)
_UNLIMITED = 10_000


class Share(Struct, frozen=True):
    """A length that takes its part of whatever the fixed lengths leave."""

    weight: float


FILL = Share(1)
Length = float | Share


class Layout(Struct, frozen=True):
    viewport: Viewport

    @property
    def upright(self) -> bool:
        return self.viewport.upright

    @property
    def page(self) -> Rect:
        """The window without its margins, kept to a readable size in a very long window."""
        return self.box(self.inset(self.viewport.bounds, MARGIN), *_LARGEST_PAGE)

    def rows(self, area: Rect, *heights: Length, gap: float = GAP) -> list[Rect]:
        """Cuts `area` from top to bottom.

        Fixed lengths that leave room to spare are centred, and any that do not fit all shrink.
        """
        spans = self._spans(area.top, area.height, heights, gap)
        return [Rect(area.left, top, area.width, height) for top, height in spans]

    def columns(self, area: Rect, *widths: Length, gap: float = GAP) -> list[Rect]:
        """Cuts `area` from left to right, as `rows` does from top to bottom."""
        spans = self._spans(area.left, area.width, widths, gap)
        return [Rect(left, area.top, width, area.height) for left, width in spans]

    def split(self, area: Rect, *lengths: Length, gap: float = GAP) -> list[Rect]:
        """Columns in a wide window, and rows in an upright one."""
        return (self.rows if self.upright else self.columns)(area, *lengths, gap=gap)

    def halves(self, area: Rect, gap: float = GAP) -> list[Rect]:
        return self.split(area, FILL, FILL, gap=gap)

    def grid(self, area: Rect, across: int, down: int = 1, gap: float = GAP) -> list[Rect]:
        """Equal cells that fill `area`, in reading order."""
        rows = self.rows(area, *[FILL] * down, gap=gap)
        return [cell for row in rows for cell in self.columns(row, *[FILL] * across, gap=gap)]

    def tiles(
        self, area: Rect, count: int, aspect: float = 1, widest: float = math.inf, gap: float = GAP
    ) -> list[Rect]:
        """`count` tiles, `aspect` times as wide as tall and as large as fit, in centred rows."""
        width, height = self.units(area.width), self.units(area.height)

        def tile_width(across: int) -> float:
            down = math.ceil(count / across)
            tallest = (height + gap) / down - gap
            return min(widest, (width + gap) / across - gap, tallest * aspect)

        if not count:
            return []
        most = max(range(count, 0, -1), key=tile_width)
        down = math.ceil(count / most)
        across, side = math.ceil(count / down), tile_width(most)
        return [
            tile
            for index, row in enumerate(self.rows(area, *[side / aspect] * down, gap=gap))
            for tile in self.columns(row, *[side] * min(across, count - index * across), gap=gap)
        ]

    def box(
        self, area: Rect, width: float = math.inf, height: float = math.inf, at: str = "center"
    ) -> Rect:
        """A part of `area` of at most this size. `at` is a point of a Rect, such as "midleft"."""
        unit = self.viewport.unit
        size = round(min(area.width, width * unit)), round(min(area.height, height * unit))
        return Rect((0, 0), size).move_to(**{at: getattr(area, at)})

    def inset(self, area: Rect, sides: float, ends: float | None = None) -> Rect:
        """`area` less `sides` at left and right and `ends` (or the same) at top and bottom."""
        ends = sides if ends is None else ends
        across, down = (2 * round(each * self.viewport.unit) for each in (sides, ends))
        return area.inflate(-min(across, area.width - 1), -min(down, area.height - 1))

    def how_many(self, pixels: int, length: float, gap: float = GAP) -> int:
        """How many things of this length fit in `pixels`; at least one."""
        return max(1, int((self.units(pixels) + gap) / (length + gap)))

    def units(self, pixels: float) -> float:
        return pixels / self.viewport.unit

    def text_height(self, text: Text, size: float, area: Rect) -> float:
        """The height that `text` needs at its full size, wrapped to the width of `area`."""
        letters = lettering(text, (area.width, _UNLIMITED), self.viewport.text_px(size), heavy=True)
        return self.units(letters.height + 2)

    def _spans(
        self, start: int, room: int, lengths: Sequence[Length], gap: float
    ) -> list[tuple[int, int]]:
        """Where each length starts and how long it is, in pixels."""
        gaps = gap * (len(lengths) - 1)
        fixed = gaps + sum(each for each in lengths if not isinstance(each, Share))
        weights = sum(each.weight for each in lengths if isinstance(each, Share))
        scale = min(self.viewport.unit, room / fixed) if fixed > 0 else self.viewport.unit
        spare = max(0, room - fixed * scale)
        sizes = [
            spare * each.weight / weights if isinstance(each, Share) else each * scale
            for each in lengths
        ]
        first = start if weights else start + spare / 2
        starts = itertools.accumulate((size + gap * scale for size in sizes), initial=first)
        return [(round(at), max(1, round(size))) for at, size in zip(starts, sizes, strict=False)]
