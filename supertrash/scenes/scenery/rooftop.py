"""The roof of the recycling works at dusk, where the Boss is played and the journey ends."""

from itertools import cycle

import pygame

from supertrash.scenes.scenery import terrain, yard
from supertrash.scenes.scenery.brush import Brush, Ornament, blob, even_scatter
from supertrash.stage.draw import INK, YELLOW, Point

WALL_FOOT = 0.64
"""How far down the window the roof begins."""
_SKY = "#3B3486", "#B868B4", "#FFC98A"
_HILLS = "#A58BC9", "#7FB596"
_DECK, _DECK_JOINT = ("#D9AE8C", "#DDB492", "#D6A988"), "#C2957C"
_RUG = "#7B4B94", "#9461B0"
_WALL = 64
_STAR_WIDTHS = 14, 30, 16, 12, 38, 18
_TOWN = (
    ("places/lighthouse", 130, 0.15, -24),
    ("places/palm", 110, 0.205, -10),
    ("places/bandstand", 160, 0.28, -6),
    ("places/blossom-tree", 110, 0.35, -10),
    ("places/turbine", 96, 0.4, -4),
    ("places/house", 170, 0.655, -8),
    ("places/golden-tree", 100, 0.72, -10),
    ("places/bakery", 130, 0.78, -8),
    ("places/toy-shop", 124, 0.85, -8),
    ("places/florist", 130, 0.92, -8),
)
"""The places that were tidied: art, width, how far across, and how far above the wall."""
_ON_THE_ROOF: dict[Point, tuple[Ornament, ...]] = {
    (0, WALL_FOOT): (Ornament("places/water-tower", 230, 70, 40),),
    (1, WALL_FOOT): (Ornament("places/balloons", 220, -40, 50),),
    (0, 1): (Ornament("places/planter", 190, 90, 10),),
    (1, 1): (Ornament("places/planter", 190, -90, 10),),
}
_ROUND_THE_TABLE: dict[Point, tuple[Ornament, ...]] = {
    (0, 0): (Ornament("places/water-tower", 170, 70, 410),),
    (1, 0): (Ornament("places/balloons", 170, -50, 400),),
    (0, 1): (Ornament("places/planter", 150, 70, 0),),
    (1, 1): (Ornament("places/planter", 150, -70, 0),),
}


def paint_rooftop(surface: pygame.Surface) -> None:
    """Covers `surface` with the view over the whole town, and a rug to dance on."""
    brush, foot = Brush(surface), round(surface.height * WALL_FOOT)
    width = brush.width
    _roof(brush, foot)
    depth = brush.height - foot
    centre = width / 2, foot + depth * 0.5
    for colour, inset in (INK, -4), (YELLOW, 0), (_RUG[0], 12), (_RUG[1], 44):
        rim = inset * brush.step
        brush.shape(colour, blob(centre, (width * 0.44 - rim, depth * 0.38 - rim)))
    brush.surround(_ON_THE_ROOF)
    brush.sprinkle([("places/confetti", 90)], [*_DECK, _RUG[1]], 130)


def paint_roof(surface: pygame.Surface) -> None:
    """Covers `surface` with the same roof, as the ground of a card table."""
    brush = Brush(surface)
    _roof(brush, brush.px(350))
    brush.surround(_ROUND_THE_TABLE)


def _dusk(brush: Brush, horizon: int) -> None:
    high, middle, low = _SKY
    brush.fade(high, middle, 0, horizon // 2)
    brush.fade(middle, low, horizon // 2, horizon)
    count = round(brush.width * horizon / (190 * brush.step) ** 2)
    for (across, down), width in zip(even_scatter(count), cycle(_STAR_WIDTHS)):
        brush.stamp("places/twinkle", width, (brush.width * across, horizon * down * 0.55))


def _roof(brush: Brush, foot: int) -> None:
    """The sky, the town, the low wall with its lights, and the boards."""
    top = foot - brush.px(_WALL)
    _dusk(brush, top)
    yard.hills(brush, top, 50, _HILLS)
    town = Brush(brush.surface, min(brush.step, brush.width / 1700))
    for name, width, across, up in _TOWN:
        town.stamp(name, width, (brush.width * across, top - up * town.step))
    brush.tiles(_DECK, _DECK_JOINT, pygame.Rect(0, foot, brush.width, brush.height), (1100, 44))
    terrain.wall(brush, top, foot)
    brush.rule("#9C7068", foot, 12)
    brush.rule(INK, top - brush.px(18), 22)
    brush.rule(terrain.KERB, top - brush.px(14), 14)
    brush.row([("places/fairy-lights", 240)], top + brush.px(62), 240)
