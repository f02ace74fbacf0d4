"""The ground behind the card table: calm in the middle, with the place's things round the edge."""

import pygame

from supertrash.model.places import JourneyPlace
from supertrash.scenes.scenery import terrain
from supertrash.scenes.scenery.brush import Brush, Ornament
from supertrash.stage.geometry import Point
from supertrash.stage.theme import INK

FAR_EDGE = 44
"""How many steps of fence, hedge, sea or wall show along the top."""

ORNAMENTS: dict[JourneyPlace, dict[Point, tuple[Ornament, ...]]] = {
    JourneyPlace.YARD: {
        (0, 0): (Ornament("yard/bush", 200, 40, 104), Ornament("yard/flowers", 80, 160, 104)),
        (1, 0): (Ornament("yard/bush", 200, -110, 90), Ornament("yard/bin-blue", 120, -40, 160)),
        (0, 0.5): (Ornament("yard/bag-plum", 130, 15, 50), Ornament("yard/can", 64, 70, 95)),
        (1, 0.6): (Ornament("yard/tyres", 170, -10, 70), Ornament("yard/peel", 80, -65, 125)),
        (0, 1): (Ornament("yard/leaves", 200, 10, 25), Ornament("yard/flowers", 90, 125, 15)),
        (1, 1): (Ornament("yard/leaves", 200, -10, 25), Ornament("yard/bottle", 84, -150, -2)),
    },
    JourneyPlace.PARK: {
        (0, 0): (Ornament("places/bench", 190, 110, 140),),
        (1, 0): (Ornament("yard/bush", 200, -30, 110), Ornament("places/tulips", 96, -160, 116)),
        (0, 0.55): (Ornament("yard/bush", 180, -10, 20), Ornament("places/tulips", 96, 44, 80)),
        (1, 0.5): (Ornament("places/duck", 90, -50, 40),),
        (0, 1): (Ornament("yard/leaves", 200, 10, 25), Ornament("yard/flowers", 90, 125, 15)),
        (1, 1): (Ornament("places/pond", 400, -130, 30),),
    },
    JourneyPlace.BEACH: {
        (0, 0): (Ornament("places/starfish", 76, 60, 150),),
        (1, 0): (Ornament("places/parasol", 230, -60, 260),),
        (0, 0.55): (Ornament("places/beach-ball", 100, 36, 30),),
        (1, 0.6): (Ornament("places/starfish", 70, -36, 30),),
        (0, 1): (Ornament("places/bucket", 124, 66, -8),),
        (1, 1): (Ornament("places/crab", 124, -80, -8),),
    },
    JourneyPlace.STREET: {
        (0, 0): (Ornament("places/planter", 150, 80, 124),),
        (1, 0): (
            Ornament("places/planter", 150, -170, 112),
            Ornament("yard/bin-green", 110, -44, 150),
        ),
        (0, 0.55): (Ornament("places/drain", 110, 30, 0),),
        (1, 0.55): (Ornament("yard/crate", 140, -30, 40),),
        (0, 1): (Ornament("places/hydrant", 90, 52, -36),),
        (1, 1): (Ornament("places/cone", 84, -50, -20), Ornament("places/cone", 84, -140, 0)),
    },
    JourneyPlace.WORKS: {
        (0, 0): (Ornament("places/barrel", 100, 44, 170),),
        (1, 0): (Ornament("yard/bin-yellow", 110, -44, 180),),
        (0, 0.55): (Ornament("places/gears", 130, 30, 30),),
        (1, 0.55): (Ornament("places/bale", 110, -30, 40),),
        (0, 1): (Ornament("places/bales", 190, 70, -4),),
        (1, 1): (Ornament("places/barrel", 100, -44, -8), Ornament("places/cone", 76, -134, -4)),
    },
}
"""What peeks in round the table, by landmark, which is given as shares of the window."""


def paint_ground(surface: pygame.Surface, place: JourneyPlace) -> None:
    """Covers `surface` with quiet ground that does not compete with the cards."""
    brush = Brush(surface)
    top = brush.px(FAR_EDGE)
    match place:
        case JourneyPlace.YARD:
            terrain.lawn(brush, top)
        case JourneyPlace.PARK:
            brush.band("#448F44", 0, top)
            terrain.meadow(brush, top)
        case JourneyPlace.BEACH:
            terrain.shore(brush, top + brush.px(24))
        case JourneyPlace.STREET:
            terrain.pavement(brush, top)
            terrain.wall(brush, 0, top)
            terrain.road(brush, brush.height - brush.px(48))
        case JourneyPlace.WORKS:
            terrain.floor(brush, top)
            brush.band("#7FB0C4", 0, top)
            brush.rule(INK, top, 2)
            brush.row([("places/belt", 90)], top + brush.px(30), 88)
            terrain.safety_stripe(brush, brush.height - brush.px(24))
    brush.surround(ORNAMENTS[place])
    terrain.sprinkle(brush, place)
