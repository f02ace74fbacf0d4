"""The yard dressed up for the winners."""

import math

import pygame

from supertrash.scenes.scenery import terrain, yard
from supertrash.scenes.scenery.brush import Brush, Ornament
from supertrash.stage.geometry import Point, rays

FENCE_FOOT = 0.72
_GLOW = "#FFD98A"
_RAY = "#FFE7AE"
_RAYS = 22
"""In a whole turn. The ground hides half of them."""
_ORNAMENTS: dict[Point, tuple[Ornament, ...]] = {
    (0, FENCE_FOOT): (
        Ornament("yard/bush", 200, 270, 26),
        Ornament("places/balloons", 290, 120, 70),
    ),
    (1, FENCE_FOOT): (
        Ornament("yard/bush", 200, -270, 26),
        Ornament("places/balloons", 290, -120, 70),
    ),
    (0, 1): (Ornament("yard/leaves", 240, 20, 25), Ornament("places/tulips", 110, 190, -6)),
    (1, 1): (Ornament("yard/leaves", 240, -20, 25), Ornament("yard/flowers", 110, -190, 0)),
}


def paint_stage(surface: pygame.Surface) -> None:
    """Covers `surface` with a sunburst, bunting and balloons, and open ground for a podium."""
    brush, foot = Brush(surface), round(surface.height * FENCE_FOOT)
    width, height = surface.size
    surface.fill(_GLOW)
    reach = math.hypot(width, height)
    for ray in rays((width / 2, foot), (reach, reach), _RAYS, 0.25 / _RAYS)[_RAYS // 2 :]:
        brush.shape(_RAY, ray)
    yard.hills(brush, foot, 175)
    terrain.lawn(brush, foot)
    depth = height - foot
    yard.patch(brush, yard.EARTH, (width / 2, foot + depth * 0.55), (width * 0.36, depth * 0.3))
    yard.bunting(brush, foot - 136 * brush.step)
    brush.row([("places/party-flags", 400)], 122 * brush.step, 400)
    brush.surround(_ORNAMENTS)
    brush.sprinkle([("places/confetti", 110), ("places/confetti", 80)], [_GLOW, _RAY], 190)
    brush.sprinkle(yard.SPRINKLES, [yard.GRASS, yard.GRASS_LIGHT])
