"""The journey's map of each place, which grows cleaner and brighter as its stops are done."""

import math
import random
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import pygame

from supertrash.model.seats import JourneyPlace
from supertrash.scenes.scenery import terrain, trail
from supertrash.scenes.scenery.brush import Brush, Ornament, Piece, blob, even_scatter
from supertrash.scenes.scenery.terrain import paint_skyline
from supertrash.scenes.scenery.trail import free_spots, kept_clear, litter
from supertrash.stage.draw import CREAM, INK, YELLOW, Point


class _Paving(NamedTuple):
    """How a path looks. `mark` is an outline in steps, ahead and aside, repeated along it."""

    outline: str
    verge: str
    tread: str
    mark_colour: str
    mark: tuple[Point, ...]
    mark_every: int


def _oval(ahead: float, aside: float) -> tuple[Point, ...]:
    angles = map(math.radians, range(0, 360, 20))
    return tuple((ahead * math.cos(angle), aside * math.sin(angle)) for angle in angles)


def _bar(ahead: float, aside: float) -> tuple[Point, ...]:
    return (-ahead, -aside), (ahead, -aside), (ahead, aside), (-ahead, aside)


_CHEVRON = (-12, -20), (-2, -20), (12, 0), (-2, 20), (-12, 20), (2, 0)
_PAVINGS = {
    JourneyPlace.YARD: _Paving("#76B54C", "#D9C486", "#EBD7A0", "#FBEFCB", _oval(17, 24), 7),
    JourneyPlace.PARK: _Paving("#4E9A40", CREAM, "#F0BE94", "#FBDDBC", _oval(7, 7), 4),
    JourneyPlace.BEACH: _Paving("#9A6438", "#C98F56", "#E2B078", "#B67E48", _bar(1.2, 42), 4),
    JourneyPlace.STREET: _Paving("#C9AC98", terrain.KERB, terrain.ROAD, CREAM, _bar(13, 3), 7),
    JourneyPlace.WORKS: _Paving(INK, YELLOW, "#6A6488", "#A59EC2", _CHEVRON, 6),
}
_SIGHTS: dict[JourneyPlace, tuple[Piece, ...]] = {
    JourneyPlace.YARD: (
        ("places/washing", 290),
        ("places/veg-patch", 200),
        ("yard/tyres", 130),
        ("yard/bush", 160),
        ("yard/bush", 120),
    ),
    JourneyPlace.PARK: (
        ("places/pond", 350),
        ("places/slide", 200),
        ("places/bench", 170),
        ("yard/bush", 160),
        ("yard/bush", 120),
    ),
    JourneyPlace.BEACH: (
        ("places/parasol", 190),
        ("places/rock-pool", 250),
        ("places/deckchair", 140),
        ("places/dune-grass", 120),
        ("places/dune-grass", 90),
    ),
    JourneyPlace.STREET: (
        ("places/stall", 200),
        ("places/fountain", 180),
        ("places/cafe-table", 160),
        ("places/bench", 160),
        ("places/hydrant", 66),
    ),
    JourneyPlace.WORKS: (
        ("places/lorry", 270),
        ("props/dumpster", 190),
        ("places/gears", 140),
        ("yard/bin-blue", 96),
        ("yard/bin-green", 96),
        ("places/cone", 66),
    ),
}
"""Decorations for the free ground of each place. As many are drawn as fit."""
_SHRINKS = 1, 0.8
_RUBBISH = (
    ("yard/can", 48),
    ("yard/peel", 58),
    ("yard/bottle", 64),
    ("yard/fishbone", 70),
    ("props/apple-core", 46),
    ("props/crumple", 46),
    ("props/newspaper", 58),
    ("props/sock", 50),
)
_RUBBISH_SPACING = 100
_STAIN = "#6B5A3A40"
_GLOOM = pygame.Color("#EBE3D2")
"""A place with nothing tidied has its colours multiplied by this."""
_FOREGROUND: dict[Point, tuple[Ornament, ...]] = {
    (0, 1): (Ornament("yard/leaves", 240, 20, 25),),
    (1, 1): (Ornament("yard/leaves", 240, -20, 25),),
}


def emblem(place: JourneyPlace) -> str:
    """The name of the small round picture that stands for `place`."""
    return f"places/{place}-emblem"


def paint_map(surface: pygame.Surface, place: JourneyPlace, tidied: int = trail.STOPS) -> None:
    """Covers `surface` with the place and its path, grubby beyond the first `tidied` stops.

    The stops, the animal and the pieces of `litter` are left for the screen to draw and move.
    """
    brush = Brush(surface, trail.map_step(surface.size))
    paint_skyline(brush, place, trail.far_edge(surface.size))
    terrain.sprinkle(brush, place)
    _stain(brush, [each.box for each in litter(surface.size, place)[tidied:]])
    _pave(brush, trail.path(surface.size, place), _PAVINGS[place])
    sights = sorted(_sights(brush, place), key=lambda sight: sight[0].bottom)
    _strew(brush, place, tidied, [box for box, _ in sights])
    surface.fblits([(piece, box) for box, piece in sights])
    if place in (JourneyPlace.YARD, JourneyPlace.PARK):
        brush.surround(_FOREGROUND)
    if tidied < trail.STOPS:
        gloom = pygame.Surface(surface.size)
        gloom.fill(_GLOOM.lerp("white", tidied / trail.STOPS))
        surface.blit(gloom, special_flags=pygame.BLEND_RGB_MULT)


def _stain(brush: Brush, messes: list[pygame.Rect]) -> None:
    for mess in messes:
        stain = pygame.Surface((mess.width * 1.7, mess.height * 0.7), pygame.SRCALPHA)
        middle = stain.get_rect().center
        pygame.draw.polygon(stain, _STAIN, blob(middle, (middle[0] * 0.93, middle[1] * 0.93)))
        foot = mess.centerx, mess.bottom - mess.height * 0.14
        brush.surface.blit(stain, stain.get_rect(center=foot))


def _strew(brush: Brush, place: JourneyPlace, tidied: int, sights: list[pygame.Rect]) -> None:
    """Drops small rubbish on the free ground whose nearest stop is still to do."""
    size = brush.surface.size
    stops, top = trail.stop_points(size, place), trail.far_edge(size) + brush.px(50)
    ground = pygame.Rect(0, top, brush.width, brush.height - top)
    taken = kept_clear(size, place) + sights + [each.box for each in litter(size, place)]
    count = round(ground.width * ground.height / (_RUBBISH_SPACING * brush.step) ** 2)
    chance = random.Random(0)
    for across, down in even_scatter(count):
        piece = brush.piece(*chance.choice(_RUBBISH))
        box = piece.get_rect(center=(ground.width * across, top + ground.height * down))
        nearest = min(stops, key=partial(math.dist, box.center))
        if nearest in stops[tidied:] and ground.contains(box) and box.collidelist(taken) < 0:
            brush.surface.blit(piece, box)


def _pave(brush: Brush, path: list[Point], paving: _Paving) -> None:
    for colour, inset in (paving.outline, -4), (paving.verge, 0), (paving.tread, 9):
        radius = (trail.PATH_WIDTH / 2 - inset) * brush.step
        for point in path:
            pygame.draw.aacircle(brush.surface, colour, point, radius)
    for here, there in list(pairwise(path))[:: paving.mark_every]:
        heading = math.atan2(there[1] - here[1], there[0] - here[0])
        corners = (pygame.Vector2(at).rotate_rad(heading) * brush.step for at in paving.mark)
        brush.shape(paving.mark_colour, [(here[0] + at.x, here[1] + at.y) for at in corners])


def _sights(brush: Brush, place: JourneyPlace) -> Iterator[tuple[pygame.Rect, pygame.Surface]]:
    """Places each decoration as far from the others as it can, shrinking it if need be."""
    size = brush.surface.size
    clear, things = kept_clear(size, place), [each.box for each in litter(size, place)]

    def elbow_room(box: pygame.Rect) -> float:
        return min(math.dist(box.center, other.center) for other in things)

    for name, width in _SIGHTS[place]:
        for shrink in _SHRINKS:
            piece = brush.piece(name, round(width * shrink))
            if free := free_spots(size, piece.size, clear + things):
                things.append(max(free, key=elbow_room))
                yield things[-1], piece
                break
