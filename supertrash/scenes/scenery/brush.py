"""Drawing helpers for scenery, at a scale that suits the surface.

Lengths are in steps, which are pixels in a 1920 by 1080 window. Large areas are plain fills, and
each piece of art is rasterised once for a picture.
"""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pygame

from supertrash.stage.draw import Point, Size, rasterise

Colour = pygame.Color | str
Piece = tuple[str, int]
"""The name of a piece of art, and its width."""

FADE_BANDS = 48
SPRINKLE_SPACING = 115
SIDE_SHARE = 0.3
"""Ornaments stay within this share of the width from their landmark; wider windows show more."""


class Ornament(NamedTuple):
    """A piece of art whose foot is `right` and `down` steps away from a landmark."""

    name: str
    width: int
    right: int
    down: int


def step_for(size: Size) -> float:
    """How many pixels a step is."""
    return max(0.1, min(size[1] / 1080, size[0] / 1300))


def even_scatter(count: int) -> Iterator[Point]:
    """Points in the unit square that look random but never clump (the R2 sequence)."""
    plastic_ratio = 1.324718
    for index in range(count):
        yield index / plastic_ratio % 1, index / plastic_ratio**2 % 1


def blob(centre: Point, radii: Point) -> list[Point]:
    """The outline of a slightly wonky oval."""
    outline = []
    for degrees in range(0, 360, 2):
        angle = math.radians(degrees)
        reach = 1 - 0.03 * math.cos(4 * angle + 0.5) + 0.025 * math.sin(7 * angle)
        x, y = reach * math.cos(angle), reach * math.sin(angle)
        outline.append((centre[0] + radii[0] * x, centre[1] + radii[1] * y))
    return outline


class Brush:
    """Paints on one surface, at a scale that suits its shape."""

    def __init__(self, surface: pygame.Surface, step: float | None = None) -> None:
        self.surface = surface
        self.width, self.height = surface.size
        self.step = step or step_for(surface.size)
        self._pieces: dict[Piece, pygame.Surface] = {}

    def px(self, steps: float) -> int:
        return max(1, round(steps * self.step))

    def piece(self, name: str, width: int) -> pygame.Surface:
        if (name, width) not in self._pieces:
            self._pieces[name, width] = rasterise(name, (self.px(width), self.px(width) * 4))
        return self._pieces[name, width]

    def stamp(self, name: str, width: int, foot: Point) -> None:
        piece = self.piece(name, width)
        self.surface.blit(piece, piece.get_rect(midbottom=foot))

    def place(self, ornaments: Iterable[Ornament], landmark: Point) -> None:
        x, y = landmark
        for name, width, right, down in ornaments:
            if abs(right) * self.step <= self.width * SIDE_SHARE:
                self.stamp(name, width, (x + right * self.step, y + down * self.step))

    def surround(self, ornaments: dict[Point, tuple[Ornament, ...]]) -> None:
        """Places ornaments by landmarks that are given as shares of the surface."""
        for (across, down), group in ornaments.items():
            self.place(group, (self.width * across, self.height * down))

    def row(self, pieces: Sequence[Piece], foot: float, pitch: float) -> None:
        """Repeats `pieces` from side to side, `pitch` steps apart."""
        for index, x in enumerate(range(0, self.width + self.px(pitch), self.px(pitch))):
            self.stamp(*pieces[index % len(pieces)], (x, foot))

    def band(self, colour: Colour, top: float, bottom: float) -> None:
        top = max(0, round(top))
        self.surface.fill(colour, (0, top, self.width, max(0, round(bottom) - top)))

    def rule(self, colour: Colour, y: float, thickness: float) -> None:
        """A line from side to side, from `y` down."""
        self.band(colour, y, round(y) + self.px(thickness))

    def fade(self, upper: Colour, lower: Colour, top: int, bottom: int) -> None:
        for index in range(FADE_BANDS):
            start, end = (top + (bottom - top) * at // FADE_BANDS for at in (index, index + 1))
            self.band(pygame.Color(upper).lerp(lower, index / FADE_BANDS), start, end)

    def shape(self, colour: Colour, outline: Sequence[Point]) -> None:
        pygame.draw.polygon(self.surface, colour, outline)
        pygame.draw.aalines(self.surface, colour, True, outline)

    def swell(
        self, colour: Colour, level: float, base: float, rise: float, length: float, phase: float
    ) -> None:
        """Fills from `base` to a line that waves `rise` steps either side of `level`."""
        edge = [
            (x, level - rise * self.step * math.sin(math.tau * x / self.step / length + phase))
            for x in range(0, self.width + self.px(16), self.px(16))
        ]
        self.shape(colour, [*edge, (edge[-1][0], base), (0, base)])

    def tiles(
        self, colours: Sequence[Colour], joint: Colour, area: pygame.Rect, tile: Size
    ) -> None:
        """Covers `area` with staggered slabs or bricks, each in one of `colours`."""
        wide, tall, gap = self.px(tile[0]), self.px(tile[1]), self.px(4)
        area = area.clip(self.surface.get_rect())
        chance = random.Random(0)
        self.surface.fill(joint, area)
        for course, y in enumerate(range(area.top, area.bottom, tall)):
            for x in range(area.left - course % 2 * wide // 2, area.right, wide):
                slab = area.clip(x, y, wide - gap, tall - gap)
                pygame.draw.rect(
                    self.surface, chance.choice(colours), slab, border_radius=tall // 9
                )

    def sprinkle(
        self, pieces: Sequence[Piece], bare: Iterable[Colour], spacing: int = SPRINKLE_SPACING
    ) -> None:
        """Scatters `pieces` wherever the surface still has one of the `bare` colours."""
        window = self.surface.get_rect()
        ground = [pygame.Color(colour) for colour in bare]
        count = round(self.width * self.height / (spacing * self.step) ** 2)
        chance = random.Random(0)
        for across, down in even_scatter(count):
            piece = self.piece(*chance.choice(pieces))
            box = piece.get_rect(center=(self.width * across, self.height * down))
            probes = box.topleft, box.topright, box.center, box.bottomleft, box.bottomright
            if all(window.collidepoint(at) and self.surface.get_at(at) in ground for at in probes):
                self.surface.blit(piece, box)
