"""Paints the recycling yard behind the menus, and its lawn behind the card table.

Lengths are in steps, which are pixels in a 1920 by 1080 window. Large areas are plain fills and
each piece of art is rasterised once, because this runs before the first frame.
"""

import math
import random
from collections.abc import Iterable, Iterator
from itertools import cycle
from typing import NamedTuple

import pygame

from supertrash.stage import theme
from supertrash.stage.art import rasterise
from supertrash.stage.geometry import Point

SKY_TOP = pygame.Color("#6CC6EE")
SKY_LOW = pygame.Color("#D9F3F4")
FAR_HILL = "#B4DFB0"
NEAR_HILL = "#9AD28C"
BEHIND_FENCE = "#7E5A38"
GRASS = pygame.Color(theme.GRASS)
GRASS_LIGHT = pygame.Color("#91CA5C")
BARE = (GRASS, GRASS_LIGHT)
GRASS_SHADE = "#76B54C"
EARTH = "#EBD7A0"
FAINT_EARTH = "#CBD484"

FENCE_FOOT = 0.6
"""How far down the window the menus' fence meets the grass."""
SKY_BANDS = 48
PLANKS = ("pointed", "round", "pointed", "broken", "round", "painted", "pointed", "broken", "round")
PLANK_WIDTH = 58
PLANK_HEIGHT = 175
SPRINKLES = (("tuft", 44), ("clover", 40), ("tuft", 30), ("daisies", 46))
SPRINKLE_SPACING = 115
STRIPE_WIDTH = 120
PATCH_FADE = 28
RIM_TUFT_SPACING = 42
PEBBLES = ((-0.7, -0.1), (0.66, 0.36))
"""Where pebbles lie on a patch, as shares of its radii."""
SIDE_SHARE = 0.3
"""Ornaments stay within this share of the width from their landmark; wider windows show more."""


class Ornament(NamedTuple):
    """A piece of art whose foot is `right` and `down` steps away from a landmark."""

    name: str
    width: int
    right: int
    down: int


LEFT_BEHIND_FENCE = (
    Ornament("balloon", 150, 370, -740),
    Ornament("far-tree", 52, 960, -185),
    Ornament("town", 280, 440, -165),
    Ornament("tree", 440, 760, 20),
    Ornament("tree", 440, 120, -60),
)
RIGHT_BEHIND_FENCE = (
    Ornament("town", 280, -800, -165),
    Ornament("far-tree", 52, -470, -195),
    Ornament("far-tree", 52, -410, -180),
    Ornament("tree", 440, -20, 10),
)
LEFT_OF_FENCE = (
    Ornament("bush", 200, 375, 22),
    Ornament("bag-teal", 140, 650, 60),
    Ornament("bin-blue", 160, 75, 85),
    Ornament("bin-yellow", 160, 225, 70),
    Ornament("bag-plum", 140, 45, 175),
    Ornament("can", 76, 290, 135),
)
RIGHT_OF_FENCE = (
    Ornament("bush", 200, -375, 22),
    Ornament("crate", 210, -700, 60),
    Ornament("bin-green", 160, -85, 75),
    Ornament("dustbin", 160, -235, 90),
    Ornament("bag-teal", 140, -110, 165),
    Ornament("fishbone", 100, -270, 165),
)
BOTTOM_LEFT = (
    Ornament("tyres", 210, 165, -40),
    Ornament("leaves", 240, 20, 25),
    Ornament("flowers", 110, 315, 5),
    Ornament("peel", 100, 385, -120),
)
BOTTOM_RIGHT = (
    Ornament("crate", 210, -165, -55),
    Ornament("leaves", 240, -25, 25),
    Ornament("flowers", 110, -300, 0),
    Ornament("bottle", 100, -410, -55),
)
SUN = Ornament("sun", 220, -310, 235)
CLOUDS = ((0.19, 0.16, 170), (0.215, 0.55, 170), (0.5, 0.36, 260), (0.8, 0.52, 170))
"""Each cloud's place, as shares of the sky's width and height, and its width."""

LAWN_FENCE_FOOT = 44
LAWN_PATCHES = ((0.5, 0.53, 0.26, 0.16), (0.07, 0.8, 0.12, 0.08), (0.93, 0.26, 0.11, 0.07))
"""Each worn patch's centre and radii, as shares of the window."""
LAWN_ORNAMENTS: dict[Point, tuple[Ornament, ...]] = {
    (0, 0): (Ornament("bush", 200, 40, 84),),
    (1, 0): (Ornament("bush", 200, -30, 84),),
    (0, 0.5): (Ornament("bag-plum", 130, -5, 50), Ornament("can", 64, 50, 95)),
    (1, 0.76): (Ornament("tyres", 170, 15, 70), Ornament("peel", 80, -45, 125)),
    (0, 1): (Ornament("leaves", 200, 10, 25), Ornament("flowers", 90, 125, 15)),
    (1, 1): (Ornament("leaves", 200, -10, 25), Ornament("bottle", 84, -150, -2)),
}
"""What peeks in round the table, by landmark, which is given as shares of the window."""


def paint_yard(surface: pygame.Surface) -> None:
    """Covers `surface` with sky, fence and grass: busy at the sides and calm in the middle."""
    painter = _YardPainter(surface)
    width, height = surface.get_size()
    foot = round(height * FENCE_FOOT)
    depth = height - foot

    painter.sky(foot)
    painter.weather(foot)
    painter.hills(FAR_HILL, foot, rise=265, phase=0.6)
    painter.hills(NEAR_HILL, foot, rise=205, phase=3.4)
    painter.place(LEFT_BEHIND_FENCE, (0, foot))
    painter.place(RIGHT_BEHIND_FENCE, (width, foot))
    painter.band(GRASS, foot, height)
    clearing = (width / 2, foot + depth * 0.53)
    painter.patch(EARTH, clearing, (width * 0.33, depth * 0.375))
    painter.fence(foot)
    painter.bunting(foot)
    painter.place(LEFT_OF_FENCE, (0, foot))
    painter.place(RIGHT_OF_FENCE, (width, foot))
    painter.place(BOTTOM_LEFT, (0, height))
    painter.place(BOTTOM_RIGHT, (width, height))
    painter.sprinkle()


def paint_bare_yard(surface: pygame.Surface) -> None:
    """Only the sky and the grass of `paint_yard`, which take almost no time."""
    painter, foot = _YardPainter(surface), round(surface.height * FENCE_FOOT)
    painter.sky(foot)
    painter.band(GRASS, foot, surface.height)


def paint_ground(surface: pygame.Surface) -> None:
    """Covers `surface` with a quiet lawn that does not compete with the cards."""
    painter = _YardPainter(surface)
    width, height = surface.get_size()
    foot = round(LAWN_FENCE_FOOT * painter.step)

    painter.mow(foot)
    for across, down, wide, tall in LAWN_PATCHES:
        painter.patch(FAINT_EARTH, (width * across, height * down), (width * wide, height * tall))
    painter.fence(foot)
    for (across, down), ornaments in LAWN_ORNAMENTS.items():
        painter.place(ornaments, (width * across, height * down))
    painter.sprinkle()


def _even_scatter(count: int) -> Iterator[Point]:
    """Points in the unit square that look random but never clump (the R2 sequence)."""
    plastic_ratio = 1.324718
    for index in range(count):
        yield index / plastic_ratio % 1, index / plastic_ratio**2 % 1


def _blob(centre: Point, radii: Point) -> list[Point]:
    """The outline of a slightly wonky oval."""
    outline = []
    for degrees in range(0, 360, 2):
        angle = math.radians(degrees)
        reach = 1 - 0.03 * math.cos(4 * angle + 0.5) + 0.025 * math.sin(7 * angle)
        x, y = reach * math.cos(angle), reach * math.sin(angle)
        outline.append((centre[0] + radii[0] * x, centre[1] + radii[1] * y))
    return outline


class _YardPainter:
    """Paints the parts of the yard on one surface, at a scale that suits its shape."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.width, self.height = surface.get_size()
        self.step = max(0.1, min(self.height / 1080, self.width / 1300))
        self._pieces: dict[tuple[str, int], pygame.Surface] = {}

    def piece(self, name: str, width: int) -> pygame.Surface:
        if (name, width) not in self._pieces:
            pixels = round(width * self.step)
            self._pieces[name, width] = rasterise(f"yard/{name}", (pixels, pixels * 4))
        return self._pieces[name, width]

    def stamp(self, name: str, width: int, foot: Point) -> None:
        piece = self.piece(name, width)
        self.surface.blit(piece, piece.get_rect(midbottom=foot))

    def place(self, ornaments: Iterable[Ornament], landmark: Point) -> None:
        x, y = landmark
        for name, width, right, down in ornaments:
            if abs(right) * self.step <= self.width * SIDE_SHARE:
                self.stamp(name, width, (x + right * self.step, y + down * self.step))

    def band(self, colour: pygame.Color | str, top: int, bottom: int) -> None:
        top = max(0, top)
        self.surface.fill(colour, (0, top, self.width, bottom - top))

    def shape(self, colour: pygame.Color | str, outline: list[Point]) -> None:
        pygame.draw.polygon(self.surface, colour, outline)
        pygame.draw.aalines(self.surface, colour, True, outline)

    def sky(self, foot: int) -> None:
        for index in range(SKY_BANDS):
            colour = SKY_TOP.lerp(SKY_LOW, index / SKY_BANDS)
            self.band(colour, foot * index // SKY_BANDS, foot * (index + 1) // SKY_BANDS)

    def weather(self, foot: int) -> None:
        self.place([SUN], (self.width, 0))
        for across, down, width in CLOUDS:
            self.stamp("cloud", width, (self.width * across, foot * down))

    def hills(self, colour: str, foot: int, rise: int, phase: float) -> None:
        ridge: list[Point] = []
        for index in range(101):
            x = self.width * index / 100
            swell = 38 * math.sin(x / self.step / 190 + phase)
            ridge.append((x, foot - (rise + swell) * self.step))
        self.shape(colour, [*ridge, (self.width, foot), (0, foot)])

    def patch(self, colour: str, centre: Point, radii: Point) -> None:
        """Bare earth that fades into the lawn, with tufts growing over its rim."""
        wide, tall = radii
        fade = PATCH_FADE * self.step
        rim = _blob(centre, radii)
        self.shape(GRASS.lerp(colour, 0.4), _blob(centre, (wide + fade, tall + fade * 0.7)))
        self.shape(colour, rim)
        for _, along in _even_scatter(round((wide + tall) / self.step / RIM_TUFT_SPACING)):
            x, y = rim[int(along * len(rim))]
            self.stamp("tuft", 44 if y > centre[1] else 30, (x, y + 10 * self.step))
        for across, down in PEBBLES:
            self.stamp("pebbles", 52, (centre[0] + wide * across, centre[1] + tall * down))

    def mow(self, top: int) -> None:
        stripe = math.ceil(STRIPE_WIDTH * self.step)
        for x, colour in zip(range(0, self.width, stripe), cycle((GRASS, GRASS_LIGHT))):
            self.surface.fill(colour, (x, top, stripe, self.height - top))

    def sprinkle(self) -> None:
        """Scatters tufts and flowers over whatever grass is still bare."""
        window = self.surface.get_rect()
        count = round(self.width * self.height / (SPRINKLE_SPACING * self.step) ** 2)
        chance = random.Random(0)
        for across, down in _even_scatter(count):
            piece = self.piece(*chance.choice(SPRINKLES))
            box = piece.get_rect(center=(self.width * across, self.height * down))
            probes = box.topleft, box.topright, box.center, box.bottomleft, box.bottomright
            if all(window.collidepoint(at) and self.surface.get_at(at) in BARE for at in probes):
                self.surface.blit(piece, box)

    def fence(self, foot: int) -> None:
        self.band(BEHIND_FENCE, foot - round(PLANK_HEIGHT * 0.75 * self.step), foot)
        self.band(GRASS_SHADE, foot, foot + round(22 * self.step))
        posts = range(0, round(self.width / self.step) + PLANK_WIDTH, PLANK_WIDTH)
        for x, kind in zip(posts, cycle(PLANKS)):
            self.stamp(f"plank-{kind}", PLANK_WIDTH, (x * self.step, foot))
        for x, nudge in zip(posts, cycle((20, 34, 26, 38, 22))):
            self.stamp("tuft", 60, ((x + nudge) * self.step, foot + 6 * self.step))

    def bunting(self, foot: int) -> None:
        swag = self.piece("bunting", 300)
        for x in range(0, self.width, swag.get_width()):
            self.surface.blit(swag, (x, foot - 136 * self.step))
