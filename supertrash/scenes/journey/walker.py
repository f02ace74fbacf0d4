"""The child's animal on a map: where it stands, and its walk from one stop to another."""

import pygame

from supertrash.model.places import JourneyPlace
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.pose import Pose
from supertrash.scenes.scenery import trail
from supertrash.stage.animation import AT_REST, Timeline
from supertrash.stage.geometry import Point, Size

_STEP = 0.33
"""Seconds from one footfall to the next."""


class Walker:
    """`at` is the stop that it is at or is going to, counted within its place."""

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
        """It changes at each step of a walk, and is 0 otherwise."""
        walk = self._walk
        return 0 if walk.done or walk.elapsed < 0 else 1 + int(walk.elapsed / _STEP)

    @property
    def pose(self) -> Pose | None:
        return acting.walking(self._walk.elapsed, self._heading) if self.footfalls else None

    def room(self, size: Size, place: JourneyPlace) -> pygame.Rect:
        """Where it is just now."""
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
