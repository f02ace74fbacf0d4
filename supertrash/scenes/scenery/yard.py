"""The back yard behind the menus, and the parts of it that other pictures share."""

from itertools import cycle

import pygame

from supertrash.scenes.scenery.brush import Brush, Ornament, blob, even_scatter
from supertrash.stage.draw import Point, theme

SKY_TOP = pygame.Color("#6CC6EE")
SKY_LOW = pygame.Color("#D9F3F4")
HILLS = "#B4DFB0", "#9AD28C"
BEHIND_FENCE = "#7E5A38"
GRASS = pygame.Color(theme.GRASS)
GRASS_LIGHT = pygame.Color("#91CA5C")
GRASS_SHADE = "#76B54C"
EARTH = "#EBD7A0"

FENCE_FOOT = 0.6
"""How far down the window the menus' fence meets the grass."""
PLANKS = ("pointed", "round", "pointed", "broken", "round", "painted", "pointed", "broken", "round")
PLANK_WIDTH = 58
PLANK_HEIGHT = 175
SPRINKLES = (("yard/tuft", 44), ("yard/clover", 40), ("yard/tuft", 30), ("yard/daisies", 46))
PATCH_FADE = 28
RIM_TUFT_SPACING = 42
PEBBLES = ((-0.7, -0.1), (0.66, 0.36))
"""Where pebbles lie on a patch, as shares of its radii."""

LEFT_DISTANCE = (
    Ornament("yard/balloon", 150, 370, -740),
    Ornament("yard/far-tree", 52, 960, -185),
    Ornament("yard/town", 280, 440, -165),
)
RIGHT_DISTANCE = (
    Ornament("yard/town", 280, -800, -165),
    Ornament("yard/far-tree", 52, -470, -195),
    Ornament("yard/far-tree", 52, -410, -180),
)
LEFT_BEHIND_FENCE = (Ornament("yard/tree", 440, 760, 20), Ornament("yard/tree", 440, 120, -60))
RIGHT_BEHIND_FENCE = (Ornament("yard/tree", 440, -20, 10),)
LEFT_OF_FENCE = (
    Ornament("yard/bush", 200, 375, 22),
    Ornament("yard/bag-teal", 140, 650, 60),
    Ornament("yard/bin-blue", 160, 75, 85),
    Ornament("yard/bin-yellow", 160, 225, 70),
    Ornament("yard/bag-plum", 140, 45, 175),
    Ornament("yard/can", 76, 290, 135),
)
RIGHT_OF_FENCE = (
    Ornament("yard/bush", 200, -375, 22),
    Ornament("yard/crate", 210, -700, 60),
    Ornament("yard/bin-green", 160, -85, 75),
    Ornament("yard/dustbin", 160, -235, 90),
    Ornament("yard/bag-teal", 140, -110, 165),
    Ornament("yard/fishbone", 100, -270, 165),
)
BOTTOM_LEFT = (
    Ornament("yard/tyres", 210, 165, -40),
    Ornament("yard/leaves", 240, 20, 25),
    Ornament("yard/flowers", 110, 315, 5),
    Ornament("yard/peel", 100, 385, -120),
)
BOTTOM_RIGHT = (
    Ornament("yard/crate", 210, -165, -55),
    Ornament("yard/leaves", 240, -25, 25),
    Ornament("yard/flowers", 110, -300, 0),
    Ornament("yard/bottle", 100, -410, -55),
)
SUN = Ornament("yard/sun", 220, -310, 235)
CLOUDS = ((0.19, 0.16, 170), (0.215, 0.55, 170), (0.5, 0.36, 260), (0.8, 0.52, 170))
"""Each cloud's place, as shares of the sky's width and height, and its width."""


def paint_yard(surface: pygame.Surface) -> None:
    """Covers `surface` with sky, fence and grass: busy at the sides and calm in the middle."""
    brush, foot = Brush(surface), round(surface.height * FENCE_FOOT)
    sky(brush, foot)
    weather(brush, foot)
    hills(brush, foot, 205)
    brush.place(LEFT_DISTANCE, (0, foot))
    brush.place(RIGHT_DISTANCE, (surface.width, foot))
    garden(brush, foot)


def paint_bare_yard(surface: pygame.Surface) -> None:
    """Only the sky and the grass of `paint_yard`, which take almost no time."""
    brush, foot = Brush(surface), round(surface.height * FENCE_FOOT)
    sky(brush, foot)
    brush.band(GRASS, foot, surface.height)


def sky(brush: Brush, foot: int) -> None:
    brush.fade(SKY_TOP, SKY_LOW, 0, foot)


def weather(brush: Brush, foot: int) -> None:
    brush.place([SUN], (brush.width, 0))
    for across, down, width in CLOUDS:
        brush.stamp("yard/cloud", width, (brush.width * across, foot * down))


def hills(brush: Brush, foot: int, rise: int, colours: tuple[str, str] = HILLS) -> None:
    far, near = colours
    brush.swell(far, foot - (rise + 60) * brush.step, foot, 38, 1194, 0.6)
    brush.swell(near, foot - rise * brush.step, foot, 38, 1194, 3.4)


def garden(brush: Brush, foot: int) -> None:
    """The trees, the fence and everything in front of them."""
    width, height = brush.width, brush.height
    depth = height - foot
    brush.place(LEFT_BEHIND_FENCE, (0, foot))
    brush.place(RIGHT_BEHIND_FENCE, (width, foot))
    brush.band(GRASS, foot, height)
    patch(brush, EARTH, (width / 2, foot + depth * 0.53), (width * 0.33, depth * 0.375))
    fence(brush, foot)
    bunting(brush, foot - 136 * brush.step)
    brush.place(LEFT_OF_FENCE, (0, foot))
    brush.place(RIGHT_OF_FENCE, (width, foot))
    brush.place(BOTTOM_LEFT, (0, height))
    brush.place(BOTTOM_RIGHT, (width, height))
    brush.sprinkle(SPRINKLES, [GRASS])


def patch(brush: Brush, colour: str, centre: Point, radii: Point) -> None:
    """Bare earth that fades into the lawn, with tufts growing over its rim."""
    wide, tall = radii
    fade = PATCH_FADE * brush.step
    rim = blob(centre, radii)
    brush.shape(GRASS.lerp(colour, 0.4), blob(centre, (wide + fade, tall + fade * 0.7)))
    brush.shape(colour, rim)
    for _, along in even_scatter(round((wide + tall) / brush.step / RIM_TUFT_SPACING)):
        x, y = rim[int(along * len(rim))]
        brush.stamp("yard/tuft", 44 if y > centre[1] else 30, (x, y + 10 * brush.step))
    for across, down in PEBBLES:
        brush.stamp("yard/pebbles", 52, (centre[0] + wide * across, centre[1] + tall * down))


def fence(brush: Brush, foot: int) -> None:
    step = brush.step
    brush.band(BEHIND_FENCE, foot - PLANK_HEIGHT * 0.75 * step, foot)
    brush.rule(GRASS_SHADE, foot, 22)
    posts = range(0, round(brush.width / step) + PLANK_WIDTH, PLANK_WIDTH)
    for x, kind in zip(posts, cycle(PLANKS)):
        brush.stamp(f"yard/plank-{kind}", PLANK_WIDTH, (x * step, foot))
    for x, nudge in zip(posts, cycle((20, 34, 26, 38, 22))):
        brush.stamp("yard/tuft", 60, ((x + nudge) * step, foot + 6 * step))


def bunting(brush: Brush, top: float, width: int = 300) -> None:
    swag = brush.piece("yard/bunting", width)
    for x in range(0, brush.width, swag.width):
        brush.surface.blit(swag, (x, top))
