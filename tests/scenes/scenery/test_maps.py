import math
from itertools import combinations, pairwise

import pygame
import pytest

from supertrash.locate import asset
from supertrash.model.seats import JourneyPlace
from supertrash.scenes import goodnight
from supertrash.scenes.scenery import brush, maps, rooftop, trail
from supertrash.scenes.scenery.table import paint_ground
from supertrash.scenes.scenery.trail import litter
from supertrash.stage.draw import rasterise

SIZES = [
    (800, 600),
    (1024, 600),
    (1366, 690),
    (2560, 1440),
    (3440, 1000),
    (900, 1400),
    (900, 900),
    (900, 960),
]
SMALL = 640, 360


def painted(paint, *arguments, size=SMALL, under="black"):
    surface = pygame.Surface(size)
    surface.fill(under)
    paint(surface, *arguments)
    return surface


def overlaps(boxes):
    return [pair for pair in combinations(boxes, 2) if pair[0].colliderect(pair[1])]


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("place", JourneyPlace)
def test_every_stop_has_room_for_its_button_its_mess_and_the_animal(place, size):
    buttons, rooms = trail.buttons(size, place), trail.standing_room(size, place)
    messes = [each.box for each in litter(size, place)]
    assert len(buttons) == len(rooms) == len(messes) == trail.STOPS
    assert all(map(pygame.Rect((0, 0), size).contains, buttons + rooms + messes))
    assert overlaps(buttons + messes) == []
    assert [room for room in rooms if room.collidelistall(buttons + messes)] == []
    assert min(mess.width for mess in messes) > 0.05 * min(size)


@pytest.mark.parametrize("place", JourneyPlace)
def test_no_stop_is_under_a_corner_button_or_another_stop_in_a_window_of_any_shape(place):
    for size in [(width, 1000) for width in range(500, 3700, 100)]:
        grown = [each.scale_by(trail.NEXT_STOP) for each in trail.buttons(size, place)]
        assert overlaps([each.inflate(-2, -2) for each in grown] + trail.corners(size)) == [], size


@pytest.mark.parametrize("size", [(800, 600), (900, 1400)], ids=str)
@pytest.mark.parametrize("place", JourneyPlace)
@pytest.mark.parametrize(("start", "end"), [(0, 1), (4, 3), (0, 7), (2, 2)])
def test_a_walk_goes_from_one_standing_room_to_another_without_a_jump(place, size, start, end):
    feet, rooms = trail.walk(size, place, start, end), trail.standing_room(size, place)
    assert (feet[0], feet[-1]) == (rooms[start].midbottom, rooms[end].midbottom)
    assert all(
        math.dist(*pair) <= 1.01 * trail.PACE * trail.map_step(size) for pair in pairwise(feet)
    )


@pytest.mark.parametrize("place", JourneyPlace)
def test_a_place_grows_brighter_with_every_stop(place):
    pictures = (painted(maps.paint_map, place, done) for done in range(trail.STOPS + 1))
    brightness = [sum(pygame.transform.average_color(each)[:3]) for each in pictures]
    assert brightness == sorted(set(brightness))


@pytest.mark.parametrize("size", [SMALL, (300, 500), (1, 1)], ids=str)
@pytest.mark.parametrize(
    "painting",
    [
        (goodnight.paint_night,),
        (rooftop.paint_rooftop,),
        (rooftop.paint_roof,),
        *((maps.paint_map, each, 3) for each in JourneyPlace),
    ],
)
def test_a_painter_covers_its_surface(painting, size):
    first, second = (painted(*painting, size=size, under=under) for under in ("black", "magenta"))
    same = pygame.image.tobytes(first, "RGB") == pygame.image.tobytes(second, "RGB")
    assert same


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("count", range(1, 7))
def test_the_beds_fit_side_by_side(size, count):
    beds = goodnight.bed_places(size, count)
    assert (len(beds), overlaps(beds)) == (count, [])
    assert all(map(pygame.Rect((0, 0), size).contains, beds))


def test_every_piece_of_the_places_is_used(monkeypatch):
    used = set()

    def record(name, box):
        used.add(name)
        return rasterise(name, box)

    monkeypatch.setattr(brush, "rasterise", record)
    for place in JourneyPlace:
        painted(maps.paint_map, place)
        painted(paint_ground, place)
        used |= {maps.emblem(place), *(name for each in litter(SMALL, place) for name in each[:2])}
    painted(rooftop.paint_rooftop)
    used |= {f"places/firework-{each}" for each in ("gold", "mint", "pink")}
    used |= {"places/golden-can", "places/rooftop-emblem"}
    painted(goodnight.paint_night)
    used |= {"places/bed", "places/bed-blanket"}  # The goodnight screen lays these itself.
    pieces = {f"places/{path.stem}" for path in asset("art/places").iterdir()}
    assert {name for name in used if name.startswith("places/")} == pieces
