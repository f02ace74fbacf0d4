"""The ground and the skyline of each place's map.

The card table and the map share these, so that a place looks the same on both.
"""

from itertools import cycle

import pygame

from supertrash.model.seats import JourneyPlace
from supertrash.scenes.scenery import yard
from supertrash.scenes.scenery.brush import Brush, Colour, Piece, blob, even_scatter
from supertrash.stage.draw import INK, YELLOW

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


Standing = tuple[str, int, float, int]
"""A piece of art, its width, how far across it stands as a share, and how many steps up."""

_CLOUDS = (0.07, 0.36, 150), (0.36, 0.3, 190), (0.63, 0.4, 140), (0.94, 0.5, 130)
_SUN, _SUN_WIDTH = 0.545, 124
"""How far across the sun is: between the heading and the buttons. An upright window has no room."""
_SHOP_PITCH = 262
_STREET_FRONT = (
    ("places/bakery", 264),
    ("places/grocer", 250),
    ("places/blossom-tree", 210),
    ("places/toy-shop", 250),
    ("places/florist", 264),
    ("places/golden-tree", 180),
    ("places/ice-cream-shop", 250),
)
_CROWDED = 1500
"""A map of fewer steps across than this leaves out the extras."""


def paint_skyline(brush: Brush, place: JourneyPlace, edge: int) -> None:
    """Covers the surface, with the ground starting at `edge`."""
    yard.sky(brush, edge)
    if brush.width > brush.height:
        brush.stamp("yard/sun", _SUN_WIDTH, (brush.width * _SUN, brush.px(_SUN_WIDTH + 10)))
    for across, down, width in _CLOUDS:
        if abs(across - _SUN) * brush.width > width * brush.step:
            brush.stamp("yard/cloud", width, (brush.width * across, edge * down))
    _SKYLINES[place](brush, edge)


def _stand(brush: Brush, edge: int, *pieces: Standing) -> None:
    for name, width, across, up in pieces:
        brush.stamp(name, width, (brush.width * across, edge - up * brush.step))


def _extras(brush: Brush, edge: int, *pieces: Standing) -> None:
    if brush.width >= _CROWDED * brush.step:
        _stand(brush, edge, *pieces)


def _yard(brush: Brush, edge: int) -> None:
    yard.hills(brush, edge, 150)
    _stand(brush, edge, ("yard/town", 240, 0.53, 135), ("yard/far-tree", 46, 0.44, 160))
    _extras(brush, edge, ("yard/tree", 270, 0.35, 20), ("yard/far-tree", 46, 0.67, 150))
    _stand(brush, edge, ("yard/tree", 320, 0.95, 0))
    lawn(brush, edge)
    yard.bunting(brush, edge - 136 * brush.step)
    _stand(brush, edge, ("places/house", 390, 0.17, -22), ("places/shed", 250, 0.76, -32))
    _stand(brush, edge, ("yard/bush", 170, 0.03, -34))
    _extras(brush, edge, ("yard/bin-blue", 96, 0.6, -34), ("yard/bin-yellow", 96, 0.65, -34))


def _park(brush: Brush, edge: int) -> None:
    yard.hills(brush, edge, 120)
    _stand(brush, edge, *(("yard/far-tree", 50, across, 125) for across in (0.3, 0.34, 0.66, 0.7)))
    _stand(brush, edge, ("places/kite", 96, 0.36, 165))
    _extras(brush, edge, ("yard/tree", 250, 0.22, 20), ("places/golden-tree", 210, 0.72, -6))
    meadow(brush, edge)
    _stand(brush, edge, ("places/bandstand", 380, 0.5, -26))
    _stand(brush, edge, ("places/golden-tree", 280, 0.08, -36))
    _stand(brush, edge, ("places/blossom-tree", 290, 0.91, -40))


def _beach(brush: Brush, edge: int) -> None:
    horizon = edge - brush.px(200)
    shore(brush, edge, horizon)
    brush.rule("#3FAAD6", horizon, 26)
    brush.sprinkle([("places/wave", 70), ("places/wave", 50)], [SEA], 105)
    _stand(brush, edge, ("places/boat", 140, 0.46, 130), ("places/lighthouse", 220, 0.89, 62))
    _stand(brush, edge, ("places/whale", 170, 0.64, 80))
    _extras(brush, edge, ("places/beach-huts", 360, 0.25, -56))
    _stand(brush, edge, ("places/palm", 310, 0.08, -64))


def _street(brush: Brush, edge: int) -> None:
    brush.row([("places/far-city", 620)], edge - 50 * brush.step, 618)
    brush.band("#B3D3EE", edge - 52 * brush.step, edge)
    pavement(brush, edge)
    brush.row([("places/hedge", 150)], edge, 140)
    count = int(brush.width / brush.step // _SHOP_PITCH)
    for index, (name, width) in zip(range(count), cycle(_STREET_FRONT)):
        brush.stamp(name, width, (brush.width * (index + 0.5) / count, edge + brush.px(6)))


def _works(brush: Brush, edge: int) -> None:
    yard.hills(brush, edge, 130)
    _stand(brush, edge, ("places/turbine", 150, 0.27, 150), ("places/turbine", 110, 0.7, 150))
    floor(brush, edge)
    top = edge - brush.px(92)
    wall(brush, top, edge)
    brush.rule(INK, top - brush.px(18), 20)
    brush.rule(KERB, top - brush.px(14), 12)
    _stand(brush, edge, ("places/silos", 240, 0.11, -12), ("places/crane", 290, 0.88, -14))
    _stand(brush, edge, ("places/factory", 580, 0.49, -12))


_SKYLINES = {
    JourneyPlace.YARD: _yard,
    JourneyPlace.PARK: _park,
    JourneyPlace.BEACH: _beach,
    JourneyPlace.STREET: _street,
    JourneyPlace.WORKS: _works,
}
