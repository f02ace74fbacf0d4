"""What each place has underfoot, from its far edge at `top` down to the bottom of the picture.

The card table and the map share these, so that a place looks the same on both.
"""

from itertools import cycle

import pygame

from supertrash.model.places import JourneyPlace
from supertrash.scenes.scenery import yard
from supertrash.scenes.scenery.brush import Brush, Colour, Piece, blob, even_scatter
from supertrash.stage.theme import INK, YELLOW

MOWN_STRIPE = 120
MEADOW = ("#7FC66A", "#88CC70")
SAND = ("#F7DFA4", "#FAE6B2")
WET_SAND = "#EBCB8C"
FOAM = "#FFFDF5"
SHALLOWS = "#86DDE4"
SEA = "#4DBBE0"
PAVING = ("#EBD3BC", "#EBD3BC", "#EFDAC4", "#E8CDB8")
PAVING_JOINT = "#DFC2AB"
KERB = "#FBEEDB"
ROAD = "#8D86A8"
BRICKS = ("#E58F6C", "#EB9D78", "#DE8566")
MORTAR = "#F0B896"
FLOOR = ("#B5D6D2", "#BBDBD6")
FLOOR_JOINT = "#A8CBC9"

_SPRINKLES: dict[JourneyPlace, tuple[tuple[Piece, ...], tuple[Colour, ...], int]] = {
    JourneyPlace.YARD: (yard.SPRINKLES, (yard.GRASS, yard.GRASS_LIGHT), 115),
    JourneyPlace.PARK: ((*yard.SPRINKLES, ("places/fallen-leaves", 50)), MEADOW, 125),
    JourneyPlace.BEACH: (
        (("places/ripple", 80), ("places/ripple", 60), ("places/shell", 34), ("yard/pebbles", 44)),
        SAND,
        150,
    ),
    JourneyPlace.STREET: ((("places/fallen-leaves", 44),), PAVING, 290),
    JourneyPlace.WORKS: ((("places/bolts", 50),), FLOOR, 250),
}


def sprinkle(brush: Brush, place: JourneyPlace) -> None:
    """Scatters small, faint things over whatever ground is still bare."""
    brush.sprinkle(*_SPRINKLES[place])


def lawn(brush: Brush, top: int) -> None:
    stripe = brush.px(MOWN_STRIPE)
    for x, colour in zip(range(0, brush.width, stripe), cycle((yard.GRASS, yard.GRASS_LIGHT))):
        brush.surface.fill(colour, (x, top, stripe, brush.height - top))
    yard.fence(brush, top)


def meadow(brush: Brush, top: int) -> None:
    _dapple(brush, MEADOW, top)
    brush.rule("#6BB45C", top, 18)
    brush.row([("places/hedge", 190)], top + 4 * brush.step, 176)


def shore(brush: Brush, top: int, horizon: int = 0) -> None:
    _dapple(brush, SAND, top)
    for colour, back, rise, length, phase in (
        (WET_SAND, -26, 12, 520, 0.5),
        (FOAM, -4, 11, 260, 0),
        (SHALLOWS, 12, 10, 260, 0.5),
        (SEA, 52, 9, 390, 2),
    ):
        brush.swell(colour, top - back * brush.step, horizon, rise, length, phase)


def pavement(brush: Brush, top: int) -> None:
    area = pygame.Rect(0, top, brush.width, brush.height)
    brush.tiles(PAVING, PAVING_JOINT, area, (150, 84))
    brush.rule("#D6B7A2", top, 14)


def floor(brush: Brush, top: int) -> None:
    brush.tiles(FLOOR, FLOOR_JOINT, pygame.Rect(0, top, brush.width, brush.height), (240, 150))
    brush.rule("#9BBFC0", top, 14)


def wall(brush: Brush, top: int, foot: int) -> None:
    brush.tiles(BRICKS, MORTAR, pygame.Rect(0, top, brush.width, foot - top), (64, 23))


def road(brush: Brush, top: int) -> None:
    """A kerb, and the road below it."""
    brush.band(ROAD, top, brush.height)
    brush.tiles([KERB], "#C9AC98", pygame.Rect(0, top, brush.width, brush.px(22)), (110, 22))
    brush.rule("#756E92", top + brush.px(22), 8)


def safety_stripe(brush: Brush, top: int) -> None:
    tall = brush.px(24)
    brush.rule(YELLOW, top, 24)
    for x in range(-tall, brush.width, 3 * tall):
        low, far = top + tall, x + 1.4 * tall
        brush.shape("#6A6488", [(x, low), (x + tall, top), (far + tall, top), (far, low)])
    for y in top - brush.px(2), top + tall:
        brush.rule(INK, y, 3)


def _dapple(brush: Brush, colours: tuple[str, str], top: int) -> None:
    ground, light = colours
    depth = brush.height - top
    brush.band(ground, top, brush.height)
    for across, down in even_scatter(round(brush.width * depth / (430 * brush.step) ** 2)):
        centre = brush.width * across, top + 80 * brush.step + depth * down
        brush.shape(light, blob(centre, (190 * brush.step, 66 * brush.step)))
