"""What the map is drawn from: its ground, stops and litter, and the animal that walks on it."""

from dataclasses import KW_ONLY, dataclass
from typing import assert_never

import pygame

from supertrash.model.seats import JourneyPlace
from supertrash.play.journey import GameStop, LessonStop, PuzzleStop, Stop
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.acting import Pose
from supertrash.scenes.cast.costume import RIVALS
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.scenery import terrain, trail
from supertrash.scenes.scenery.maps import paint_map
from supertrash.scenes.scenery.trail import litter
from supertrash.scenes.widgets.decor import draw_sparkles
from supertrash.scenes.widgets.icons import emblem
from supertrash.stage.draw import (
    DEEP_TEAL,
    GRASS,
    PALE_WOOD,
    SAND,
    SKY,
    TEAL,
    Point,
    Size,
    Viewport,
    cached,
    draw_centred,
    from_middle,
    picture,
    shapes,
)
from supertrash.stage.tween import AT_REST, Timeline, Tween, between, ease_in, overshoot, wobble
from supertrash.stage.ui import Button, Widget
from supertrash.words import Text, journey, names

SWEPT = 0.4
"""How far through a tidying the mess is gone."""
_GROUNDS = {
    JourneyPlace.YARD: GRASS,
    JourneyPlace.PARK: terrain.MEADOW[0],
    JourneyPlace.BEACH: SAND,
    JourneyPlace.STREET: terrain.PAVING[0],
    JourneyPlace.WORKS: terrain.FLOOR[0],
}
_STEP = 0.33
"""Seconds from one footfall to the next."""


def name_of(stop: Stop) -> Text:
    match stop:
        case GameStop():
            return names.NAMES[stop.rivals[0]]
        case PuzzleStop():
            return journey.PUZZLE
        case LessonStop():
            return stop.lesson.title
    assert_never(stop)


def art_of(stop: Stop) -> tuple[str, ...]:
    """A stop's pictures: its rivals' faces, its lesson's card, or a jigsaw piece."""
    match stop:
        case GameStop():
            return tuple(face(RIVALS[rival]) for rival in stop.rivals)
        case PuzzleStop():
            return ("icons/puzzles",)
        case LessonStop():
            return (stop.lesson.picture,)
    assert_never(stop)


def paint_bare_map(surface: pygame.Surface, viewport: Viewport, place: JourneyPlace) -> None:
    """Sky, ground and path alone, which take no time to paint."""
    if viewport.look.high_contrast:
        surface.fill(viewport.colour(DEEP_TEAL))
    else:
        edge, step = trail.far_edge(viewport.size), trail.map_step(viewport.size)
        surface.fill(SKY, (0, 0, surface.width, edge))
        surface.fill(_GROUNDS[place], (0, edge, *surface.size))
        for point in trail.path(viewport.size, place)[::2]:
            pygame.draw.circle(surface, PALE_WOOD, point, trail.PATH_WIDTH * step / 2)


@cached
def map_ground(viewport: Viewport, place: JourneyPlace, tidied: int) -> pygame.Surface:
    """High contrast has the bare path."""
    surface = pygame.Surface(viewport.size)
    litter(viewport.size, place)  # It is slow to find at first, so let it be on this thread.
    if viewport.look.high_contrast:
        paint_bare_map(surface, viewport, place)
        radius = trail.PATH_WIDTH * trail.map_step(viewport.size) / 6
        for point in trail.path(viewport.size, place):
            pygame.draw.aacircle(surface, TEAL, point, radius)
    else:
        paint_map(surface, place, tidied)
    return surface


@dataclass(eq=False)
class Medallion(Button):
    """A round button with `art` on it, and its icon as a status badge."""

    art: tuple[str, ...]
    _: KW_ONLY
    has_badge: bool = True
    badge_arrival: Tween = AT_REST
    icon_only: bool = True

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if self.is_clipped_away(surface, viewport):
            return
        side, body = self.rect.width, self.lifted(viewport) if self.enabled else self.rect
        image = _medallion(self.art, side, self.fill, viewport, self.enabled)
        draw_centred(surface, image, body.center)
        if self.has_badge:
            badge = picture(self.icon, (round(side * 0.46),) * 2)
            corner = body.right - side * 0.12, body.bottom - side * 0.12
            draw_centred(surface, badge, corner, scale=overshoot(self.badge_arrival.value))


@cached
def _medallion(
    art: tuple[str, ...], side: int, fill: str, viewport: Viewport, is_open: bool
) -> pygame.Surface:
    """A medallion's image. A locked one is smaller and faded."""
    whole = pygame.Surface((side * 1.3, side * 1.3), pygame.SRCALPHA)
    x, y = whole.get_rect().center
    side = side if is_open else round(side * 0.8)
    draw_centred(whole, shapes.disc(side, fill if is_open else SAND, viewport), (x, y))
    for index, name in reversed(list(enumerate(art))):
        is_face = name.startswith("<svg")
        size = round(side * ((1.04 if len(art) == 1 else 0.8) if is_face else 0.74))
        image = emblem(name, size, viewport)
        at = x + from_middle(index, len(art)) * side * 0.34, y - side * 0.04 * is_face
        draw_centred(whole, image, at, opacity=1 if is_open else 0.7)
    return whole


@dataclass(eq=False)
class LitterWidget(Widget):
    """Each stop's mess, or the lovely thing that it turns into as its tween runs."""

    place: JourneyPlace
    tidyings: list[Tween]

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        pairs = zip(litter(viewport.size, self.place), self.tidyings, strict=True)
        for (mess, lovely, box), tidying in pairs:
            t = tidying.value
            if t < SWEPT:
                swept = t / SWEPT
                _stand(surface, mess, box, 1 - ease_in(swept), 16 * wobble(swept))
            else:
                _stand(surface, lovely, box, overshoot(between(t, SWEPT, 0.75)), 0)
            draw_sparkles(surface, box, between(t, SWEPT / 2, 1), reach=1)


def _stand(surface: pygame.Surface, name: str, box: pygame.Rect, size: float, lean: float) -> None:
    art = picture(name, box.size)
    centre = box.centerx, box.bottom - art.height * size / 2
    draw_centred(surface, art, centre, scale=size, angle=lean)


class Walker:
    """Moves the child's animal along the path. `at` is the index of its destination."""

    def __init__(self, timeline: Timeline, at: int) -> None:
        self._timeline = timeline
        self._from = self.at = at
        self._walk = AT_REST
        self._way: tuple[Size, list[Point]] | None = None
        self._heading = 1

    def walk_to(self, stop: int, seconds: float, delay: float = 0) -> None:
        self._from, self.at, self._way = self.at, stop, None
        self._walk = AT_REST if stop == self._from else self._timeline.cue().tween(seconds, delay)

    def arrive(self) -> None:
        self._walk = AT_REST

    @property
    def has_arrived(self) -> bool:
        return self._walk.done

    @property
    def footfalls(self) -> int:
        """The number of steps taken in this walk, or 0 when standing."""
        walk = self._walk
        return 0 if walk.done or walk.elapsed < 0 else 1 + int(walk.elapsed / _STEP)

    @property
    def pose(self) -> Pose | None:
        return acting.walking(self._walk.elapsed, self._heading) if self.footfalls else None

    def room(self, size: Size, place: JourneyPlace) -> pygame.Rect:
        """The animal's current rectangle."""
        room = trail.standing_room(size, place)[self.at]
        if self.has_arrived:
            return room
        if not self._way or self._way[0] != size:
            self._way = size, trail.walk(size, place, self._from, self.at)
        points = self._way[1]
        index, share = divmod(self._walk.value * (len(points) - 1), 1)
        here, ahead = points[int(index)], points[min(int(index) + 1, len(points) - 1)]
        self._heading = 1 if ahead[0] >= here[0] else -1
        return room.move_to(midbottom=pygame.Vector2(here).lerp(ahead, share))
