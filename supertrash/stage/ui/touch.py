"""Turns any number of fingers into the one pointer that scenes know.

A finger points from when it lands, and presses only if it lifts soon. So a long press is told
what a resting mouse would be, and a hand that lies on the screen presses nothing.
"""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from supertrash.stage.draw.theme import Pixel
from supertrash.stage.input.events import (
    Contact,
    InputEvent,
    PointerCancelled,
    PointerDown,
    PointerMoved,
    PointerUp,
    Touched,
)
from supertrash.stage.tween import Timeline, Tween
from supertrash.stage.ui.focus import NAMING_DELAY
from supertrash.stage.ui.scene import Scene

_WOBBLE = 24
"""How far a finger may slide, in the viewport's units, and still be in the same place."""


@dataclass(eq=False)
class _Finger:
    start: Pixel
    target: Hashable
    """What it landed on."""
    tap: Tween
    has_dragged: bool = False


class Touch:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._fingers: dict[Hashable, _Finger] = {}
        self._pointing: _Finger | None = None
        self._dragging: _Finger | None = None

    def read(self, event: Touched, scene: Scene) -> Iterator[InputEvent]:
        point = event.point
        if event.contact is Contact.LANDED:
            landed = _Finger(point, _target(scene, point), self._timeline.timer(NAMING_DELAY))
            self._fingers[event.finger] = landed
            if not self._dragging:
                self._pointing = landed
                yield from (PointerMoved(None), PointerMoved(point))
        elif finger := self._fingers.get(event.finger):
            if event.contact is Contact.MOVED:
                yield from self._moved(finger, point, scene)
            else:
                del self._fingers[event.finger]
                yield from self._lifted(finger, point, scene)

    def _moved(self, finger: _Finger, point: Pixel, scene: Scene) -> Iterator[InputEvent]:
        if not finger.has_dragged and _has_slid(finger, point, scene):
            control = scene.control_at(finger.start)
            if control and control.draggable and _target(scene, finger.start) == finger.target:
                yield from self._end_drag()
                finger.has_dragged, self._dragging, self._pointing = True, finger, finger
                yield PointerDown(finger.start)
        if finger is self._pointing:
            yield PointerMoved(point)

    def _lifted(self, finger: _Finger, point: Pixel, scene: Scene) -> Iterator[InputEvent]:
        if finger is self._dragging:
            self._dragging = self._pointing = None
            yield from (PointerUp(point), PointerMoved(None))
        elif self._is_tap(finger, point, scene):
            yield from self._end_drag()  # It may be only a palm that has shifted.
            self._pointing = None
            yield from (PointerDown(finger.start), PointerUp(finger.start), PointerMoved(None))
        elif finger is self._pointing and not scene.named:  # An explanation stays to be read.
            yield PointerMoved(None)

    def _is_tap(self, finger: _Finger, point: Pixel, scene: Scene) -> bool:
        if finger.tap.done or finger.has_dragged or _target(scene, finger.start) != finger.target:
            return False
        control = scene.control_at(finger.start)
        if control is None:
            return not (self._dragging or _has_slid(finger, point, scene))
        return control.rect.collidepoint(point) or not _has_slid(finger, point, scene)

    def _end_drag(self) -> Iterator[InputEvent]:
        if self._dragging:
            self._dragging = None
            yield PointerCancelled()


def _target(scene: Scene, point: Pixel) -> Hashable:
    control = scene.control_at(point)
    return id(scene), control and control.id


def _has_slid(finger: _Finger, point: Pixel, scene: Scene) -> bool:
    return math.dist(finger.start, point) > scene.viewport.px(_WOBBLE)
