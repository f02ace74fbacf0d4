"""Where a rival is met: a clearing in front of the place's skyline."""

import pygame

from supertrash.model.places import Place
from supertrash.scenes.scenery import terrain
from supertrash.scenes.scenery.brush import Brush, blob
from supertrash.scenes.scenery.skylines import paint_skyline

_FAR_EDGE, _UPRIGHT_EDGE = 0.56, 0.42
"""How far down the window the ground starts."""
_RIM = 16
_COLOURS = {
    Place.YARD: ("#D9C486", "#EBD7A0"),
    Place.PARK: ("#FBEFCB", "#F0BE94"),
    Place.BEACH: ("#EBCB8C", "#FDF0CC"),
    Place.STREET: ("#C9AC98", "#FBEEDB"),
    Place.WORKS: ("#FFD23F", "#A59EC2"),
}
"""The rim's, and the floor's."""


def paint_clearing(surface: pygame.Surface, place: Place) -> None:
    """Covers `surface`. The near ground is left clear for animals to stand on."""
    brush = Brush(surface)
    width, height = surface.size
    edge = round(height * (_UPRIGHT_EDGE if height > width else _FAR_EDGE))
    paint_skyline(brush, place, edge)
    depth = height - edge
    centre = width / 2, edge + depth * 0.6
    for colour, rim in zip(_COLOURS[place], (brush.px(_RIM), 0), strict=True):
        brush.shape(colour, blob(centre, (width * 0.46 + rim, depth * 0.35 + rim)))
    terrain.sprinkle(brush, place)
