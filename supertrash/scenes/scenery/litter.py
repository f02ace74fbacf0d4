"""The mess beside each stop of a map, and the lovely thing that takes its place."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from supertrash.model.places import JourneyPlace
from supertrash.scenes.scenery import trail
from supertrash.stage.geometry import Point, Size, square

WIDTHS = 160, 140, 120, 100, 84
"""A smaller mess close to its stop is preferred to a larger one further off."""

_SEARCH_PITCH = 28
_REACHES = sorted(
    ((reach, width) for reach in range(110, 480, 16) for width in WIDTHS),
    key=lambda option: option[0] - 2.2 * option[1],
)
"""Each distance from the stop and width to try, the best first."""
_COMPASS = [(math.sin(angle), math.cos(angle)) for angle in map(math.radians, range(0, 360, 12))]
_CHANGES = {
    JourneyPlace.YARD: (
        ("heap", "sunflower"),
        ("scraps", "snail"),
        ("tipped-bin", "bird-bath"),
        ("old-boxes", "hedgehog"),
        ("burst-bag", "butterfly"),
        ("old-tyre", "tulips"),
        ("scraps", "birdhouse"),
        ("heap", "cat"),
    ),
    JourneyPlace.PARK: (
        ("scraps", "tulips"),
        ("tipped-bin", "rabbit"),
        ("heap", "toadstools"),
        ("spill", "duck"),
        ("lamp-broken", "lamp"),
        ("burst-bag", "butterfly"),
        ("old-boxes", "hedgehog"),
        ("old-tyre", "bird-bath"),
    ),
    JourneyPlace.BEACH: (
        ("scraps", "bucket"),
        ("tangled-net", "turtle"),
        ("burst-bag", "crab"),
        ("heap", "sandcastle"),
        ("old-tyre", "beach-ball"),
        ("spill", "starfish"),
        ("tipped-bin", "pinwheel"),
        ("tangled-net", "seal"),
    ),
    JourneyPlace.STREET: (
        ("burst-bag", "planter"),
        ("lamp-broken", "lamp"),
        ("old-boxes", "cat"),
        ("old-tyre", "bicycle"),
        ("tipped-bin", "sunflower"),
        ("spill", "bird-bath"),
        ("lamp-broken", "lamp"),
        ("heap", "planter"),
    ),
    JourneyPlace.WORKS: (
        ("old-boxes", "bales"),
        ("spill", "barrel"),
        ("scraps", "pinwheel"),
        ("old-tyre", "bicycle"),
        ("burst-bag", "planter"),
        ("tipped-bin", "birdhouse"),
        ("heap", "bales"),
        ("scraps", "robot"),
    ),
}


class Litter(NamedTuple):
    """Two pieces of art. Either one fits the square `box`, standing on its bottom edge."""

    mess: str
    lovely: str
    box: pygame.Rect


def kept_clear(size: Size, place: JourneyPlace) -> list[pygame.Rect]:
    """What nothing may stand on: the path, the stops, the animal and the corner buttons."""
    tread = round(trail.PATH_WIDTH * 0.75 * trail.map_step(size))
    return [
        *trail.buttons(size, place),
        *trail.standing_room(size, place),
        *trail.corners(size),
        *(square(tread, point) for point in trail.path(size, place)[::3]),
    ]


def free_spots(size: Size, thing: Size, taken: list[pygame.Rect]) -> list[pygame.Rect]:
    """Places on the ground where something as large as `thing` touches nothing that is taken."""
    pitch = math.ceil(_SEARCH_PITCH * trail.map_step(size))
    boxes = (
        pygame.Rect((x, y), thing)
        for x in range(pitch, size[0] - thing[0] - pitch, pitch)
        for y in range(trail.far_edge(size) + pitch, size[1] - thing[1] - pitch // 2, pitch)
    )
    return [box for box in boxes if box.collidelist(taken) < 0]


@lru_cache(maxsize=5)
def litter(size: Size, place: JourneyPlace) -> tuple[Litter, ...]:
    """One for each stop, in order, on free ground near it. The boxes are shared: copy to move."""
    step, stops = trail.map_step(size), trail.stop_points(size, place)
    top = trail.far_edge(size) - round(30 * step)
    ground = pygame.Rect(0, top, size[0], size[1] - top).inflate(-20 * step, -20 * step)
    taken = kept_clear(size, place)
    boxes: dict[Point, pygame.Rect] = {}
    # Every stop gets its good choices before any other takes that ground as a poor one.
    for reach, width in _REACHES:
        for x, y in (stop for stop in stops if stop not in boxes):
            around = (
                square(round(width * step), (x + reach * step * right, y + reach * step * down))
                for right, down in _COMPASS
            )
            free = (box for box in around if ground.contains(box) and box.collidelist(taken) < 0)
            if box := next(free, None):
                boxes[x, y] = box
                taken.append(box)
    return tuple(
        Litter(f"places/{mess}", f"places/{lovely}", boxes.get(stop, square(0, stop)))
        for stop, (mess, lovely) in zip(stops, _CHANGES[place], strict=True)
    )
