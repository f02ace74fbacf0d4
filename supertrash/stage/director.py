"""Hands input and time to the top scene."""

import math
from collections.abc import Hashable
from typing import NamedTuple

import pygame

from supertrash.stage.animation import Timeline, Tween
from supertrash.stage.controls import TextField
from supertrash.stage.geometry import Pixel
from supertrash.stage.input import Input, InputEvent, PointerDown
from supertrash.stage.router import Router
from supertrash.stage.scene import REPEAT_GUARD
from supertrash.stage.window import Window

_SAME_PLACE = 30


class _Click(NamedTuple):
    guard: Tween
    point: Pixel
    scene: int
    """The scene's `id()`, so that a closed scene is not kept alive."""
    control: Hashable


class Director:
    def __init__(self, window: Window, router: Router, devices: Input) -> None:
        self._window, self._router, self._input = window, router, devices
        self._timeline = Timeline()
        self._last_click: _Click | None = None

    def handle(self, event: pygame.Event) -> None:
        self._window.follow(event)
        for meaning in self._input.read(event):
            self.send(meaning)

    def send(self, event: InputEvent) -> None:
        """Gives the top scene one piece of input, from any device."""
        if not (isinstance(event, PointerDown) and self._is_double_click(event.point)):
            self._router.top.handle(event)
            self._follow_text_field()

    def update(self, dt: float) -> None:
        self._timeline.advance(dt)
        for event in self._input.advance(dt):
            self.send(event)
        if not self._window.minimised:  # Nobody could watch the bots play.
            self._router.top.update(dt)
        self._follow_text_field()

    def _follow_text_field(self) -> None:
        focused = self._router.top.focused
        self._input.type_into(focused.rect if isinstance(focused, TextField) else None)
        if isinstance(focused, TextField) and focused.composition != self._input.composition:
            focused.composition = self._input.composition
            self._router.top.redraw()

    def _is_double_click(self, point: Pixel) -> bool:
        """Whether a click is the second half of a double click. Any other is remembered."""
        scene, last = self._router.top, self._last_click
        control = scene.control_at(point)
        if last and not last.guard.done:
            if control and (id(scene), control.id) == (last.scene, last.control):
                if not control.repeatable:
                    return True
            # The first half may have put a new scene or a new control under the pointer.
            elif math.dist(point, last.point) < scene.viewport.px(_SAME_PLACE):
                return True
        guard = self._timeline.timer(REPEAT_GUARD)
        self._last_click = _Click(guard, point, id(scene), control and control.id)
        return False
