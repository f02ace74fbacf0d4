"""The path across a map, its stops, and the litter beside each that gives way to something nice."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame

from supertrash.model.seats import JourneyPlace
from supertrash.stage.draw import Point, Size, square

STOPS = 8
STOP_WIDTH = 119
WALKER = 108, 162
"""The room that is kept clear for the animal. Lengths here are in steps."""
PATH_WIDTH = 96
PACE = 8
"""How many steps apart the points of the path are."""
NEXT_STOP = 1.3
"""The scale of the next stop's button, relative to the others."""

_PLAY, _DOOR, _RIM = 0.17, 0.125, 0.014
"""The corner buttons' sides, and the gap round them, as shares of the window's shorter side."""
_BENDS = {
    JourneyPlace.YARD: (1.9, -0.18),
    JourneyPlace.PARK: (1.78, -0.3),
    JourneyPlace.BEACH: (1.5, 0.42),
    JourneyPlace.STREET: (1.6, 0.4),
    JourneyPlace.WORKS: (2.05, -0.3),
}
"""How many times each path swings to and fro, and how far through a swing it starts."""
_ROUNDNESS = 0.05
_SAMPLES = 400
_SIDESTEP = 14
"""How many points from a stop the animal joins or leaves the path."""


def map_step(size: Size) -> float:
    """How many pixels a step is on a map, which is at least 1080 steps by 1600, either way up."""
    return max(0.1, min(min(size) / 1080, max(size) / 1600))


def far_edge(size: Size) -> int:
    """How far down the window the ground begins."""
    return round(max(size[1] * 0.29, 421 * map_step(size)))


def corners(size: Size) -> list[pygame.Rect]:
    """Two buttons in the bottom left corner, and a larger one in the bottom right."""
    play, door, rim = (round(share * min(size)) for share in (_PLAY, _DOOR, _RIM))
    lower = pygame.Rect(rim, size[1] - rim - door, door, door)
    onward = pygame.Rect(size[0] - rim - play, size[1] - rim - play, play, play)
    return [lower.move(0, -door - rim), lower, onward]


def path(size: Size, place: JourneyPlace) -> list[Point]:
    """Evenly spaced points along the whole path, which comes in from outside the window."""
    return list(_route(size, place)[0])


def stop_points(size: Size, place: JourneyPlace) -> list[Point]:
    """The centre of each stop, in order."""
    points, marks = _route(size, place)
    return [points[mark] for mark in marks]


def buttons(size: Size, place: JourneyPlace) -> list[pygame.Rect]:
    """The square round each stop's button."""
    return [square(round(STOP_WIDTH * map_step(size)), stop) for stop in stop_points(size, place)]


def standing_room(size: Size, place: JourneyPlace) -> list[pygame.Rect]:
    """Where the animal stands at each stop: on its left, unless something is in the way."""
    squares, taken = buttons(size, place), corners(size)
    walker = pygame.Rect(0, 0, *(round(steps * map_step(size)) for steps in WALKER))

    def fits(room: pygame.Rect) -> bool:
        return pygame.Rect((0, 0), size).contains(room) and room.collidelist(squares + taken) < 0

    rooms = []
    for button in squares:
        ground = button.centery + button.height // 4
        left = walker.move_to(bottomright=(button.left, ground))
        right = walker.move_to(bottomleft=(button.right, ground))
        above = walker.move_to(midbottom=button.midtop)
        rooms.append(next((each for each in (left, right, above) if fits(each)), right))
    return rooms


def walk(size: Size, place: JourneyPlace, start: int, end: int) -> list[Point]:
    """Where the animal's feet go, from its standing room at one stop to that at another."""
    points, marks = _route(size, place)
    first, last = sorted((start, end))
    rooms, along = standing_room(size, place), points[marks[first] : marks[last] + 1]
    corners: list[Point] = [
        rooms[first].midbottom,
        *along[_SIDESTEP:-_SIDESTEP],
        rooms[last].midbottom,
    ]
    even = [*_evenly(corners, PACE * map_step(size)), corners[-1]]
    return even if start <= end else even[::-1]


@lru_cache(maxsize=5)
def _route(size: Size, place: JourneyPlace) -> tuple[list[Point], list[int]]:
    """The path, and the index in it of each stop. No stop touches a corner button."""
    (width, height), step = size, map_step(size)
    top, (swings, phase) = far_edge(size), _BENDS[place]
    upright = height > width
    if upright:
        start, end, swings = height - 210 * step, top + 140 * step, swings * 0.75
        middle, reach = width / 2, width * 0.29
    else:
        margin = max(170 * step, width * 0.09)
        start, end = margin, width - margin * 0.8
        middle, reach = (top + height) / 2 + 6 * step, (height - top) / 2 - 140 * step

    def at(share: float) -> Point:
        turn = math.tau * (swings * share + phase)
        along = start + (end - start) * (share - _ROUNDNESS * math.sin(2 * turn) / swings)
        aside = middle + reach * math.sin(turn)
        return (aside, along) if upright else (along, aside)

    def stretch(first: float, last: float) -> list[Point]:
        curve = [at(first + (last - first) * index / _SAMPLES) for index in range(_SAMPLES + 1)]
        return _evenly(curve, PACE * step)

    approach, between = stretch(0, -0.3)[:0:-1], stretch(0, 1)
    side, taken = round(STOP_WIDTH * NEXT_STOP * step), corners(size)
    free = [n for n, point in enumerate(between) if square(side, point).collidelist(taken) < 0]
    free = free or [0]
    marks = [len(approach) + free[(len(free) - 1) * stop // (STOPS - 1)] for stop in range(STOPS)]
    return approach + between + ([] if upright else stretch(1, 1.3)[1:]), marks


def _evenly(curve: Sequence[Point], pace: float) -> list[Point]:
    """Points `pace` apart along `curve`, from its start."""
    points, ahead = [], 0.0
    for (x, y), (to_x, to_y) in pairwise(curve):
        length = math.hypot(to_x - x, to_y - y)
        while ahead < length:
            points.append((x + (to_x - x) * ahead / length, y + (to_y - y) * ahead / length))
            ahead += pace
        ahead -= length
    return points


WIDTHS = 160, 140, 120, 100, 84
"""A smaller mess close to its stop is preferred to a larger one further off."""

_SEARCH_PITCH = 28
_REACHES = sorted(
    ((reach, width) for reach in range(110, 480, 16) for width in WIDTHS),
    key=lambda option: option[0] - 2.2 * option[1],
)
"""The pairs of distance and width to try for a stop's litter, best first."""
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
    """The areas that scenery must avoid: the path, the stops, the animal and the corner buttons."""
    tread = round(PATH_WIDTH * 0.75 * map_step(size))
    return [
        *buttons(size, place),
        *standing_room(size, place),
        *corners(size),
        *(square(tread, point) for point in path(size, place)[::3]),
    ]


def free_spots(size: Size, thing: Size, taken: list[pygame.Rect]) -> list[pygame.Rect]:
    """Places on the ground where something as large as `thing` touches nothing that is taken."""
    pitch = math.ceil(_SEARCH_PITCH * map_step(size))
    boxes = (
        pygame.Rect((x, y), thing)
        for x in range(pitch, size[0] - thing[0] - pitch, pitch)
        for y in range(far_edge(size) + pitch, size[1] - thing[1] - pitch // 2, pitch)
    )
    return [box for box in boxes if box.collidelist(taken) < 0]


@lru_cache(maxsize=5)
def litter(size: Size, place: JourneyPlace) -> tuple[Litter, ...]:
    """One for each stop, in order, on free ground near it. The boxes are shared: copy to move."""
    step, stops = map_step(size), stop_points(size, place)
    top = far_edge(size) - round(30 * step)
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
