"""The far side of each place's map, and the bare ground in front of it."""

from itertools import cycle

from supertrash.model.places import JourneyPlace
from supertrash.scenes.scenery import terrain, yard
from supertrash.scenes.scenery.brush import Brush
from supertrash.stage.theme import INK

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
    terrain.lawn(brush, edge)
    yard.bunting(brush, edge - 136 * brush.step)
    _stand(brush, edge, ("places/house", 390, 0.17, -22), ("places/shed", 250, 0.76, -32))
    _stand(brush, edge, ("yard/bush", 170, 0.03, -34))
    _extras(brush, edge, ("yard/bin-blue", 96, 0.6, -34), ("yard/bin-yellow", 96, 0.65, -34))


def _park(brush: Brush, edge: int) -> None:
    yard.hills(brush, edge, 120)
    _stand(brush, edge, *(("yard/far-tree", 50, across, 125) for across in (0.3, 0.34, 0.66, 0.7)))
    _stand(brush, edge, ("places/kite", 96, 0.36, 165))
    _extras(brush, edge, ("yard/tree", 250, 0.22, 20), ("places/golden-tree", 210, 0.72, -6))
    terrain.meadow(brush, edge)
    _stand(brush, edge, ("places/bandstand", 380, 0.5, -26))
    _stand(brush, edge, ("places/golden-tree", 280, 0.08, -36))
    _stand(brush, edge, ("places/blossom-tree", 290, 0.91, -40))


def _beach(brush: Brush, edge: int) -> None:
    horizon = edge - brush.px(200)
    terrain.shore(brush, edge, horizon)
    brush.rule("#3FAAD6", horizon, 26)
    brush.sprinkle([("places/wave", 70), ("places/wave", 50)], [terrain.SEA], 105)
    _stand(brush, edge, ("places/boat", 140, 0.46, 130), ("places/lighthouse", 220, 0.89, 62))
    _stand(brush, edge, ("places/whale", 170, 0.64, 80))
    _extras(brush, edge, ("places/beach-huts", 360, 0.25, -56))
    _stand(brush, edge, ("places/palm", 310, 0.08, -64))


def _street(brush: Brush, edge: int) -> None:
    brush.row([("places/far-city", 620)], edge - 50 * brush.step, 618)
    brush.band("#B3D3EE", edge - 52 * brush.step, edge)
    terrain.pavement(brush, edge)
    brush.row([("places/hedge", 150)], edge, 140)
    count = int(brush.width / brush.step // _SHOP_PITCH)
    for index, (name, width) in zip(range(count), cycle(_STREET_FRONT)):
        brush.stamp(name, width, (brush.width * (index + 0.5) / count, edge + brush.px(6)))


def _works(brush: Brush, edge: int) -> None:
    yard.hills(brush, edge, 130)
    _stand(brush, edge, ("places/turbine", 150, 0.27, 150), ("places/turbine", 110, 0.7, 150))
    terrain.floor(brush, edge)
    top = edge - brush.px(92)
    terrain.wall(brush, top, edge)
    brush.rule(INK, top - brush.px(18), 20)
    brush.rule(terrain.KERB, top - brush.px(14), 12)
    _stand(brush, edge, ("places/silos", 240, 0.11, -12), ("places/crane", 290, 0.88, -14))
    _stand(brush, edge, ("places/factory", 580, 0.49, -12))


_SKYLINES = {
    JourneyPlace.YARD: _yard,
    JourneyPlace.PARK: _park,
    JourneyPlace.BEACH: _beach,
    JourneyPlace.STREET: _street,
    JourneyPlace.WORKS: _works,
}
