"""Hands input and time to the top scene."""

import math
from collections.abc import Hashable
from typing import NamedTuple

import pygame

from supertrash.stage.actions import READING, Action, Device
from supertrash.stage.animation import Timeline, Tween
from supertrash.stage.controls import TextField
from supertrash.stage.focus import MOVES
from supertrash.stage.geometry import Pixel
from supertrash.stage.input import (
    DeviceEvent,
    Input,
    InputEvent,
    PointerDown,
    Pressed,
    Switched,
    Touched,
)
from supertrash.stage.prompts import Prompts
from supertrash.stage.router import Router
from supertrash.stage.scanning import Scanner
from supertrash.stage.scene import REPEAT_GUARD
from supertrash.stage.touch import Touch
from supertrash.stage.window import Window

_SAME_PLACE = 30
"""How far apart, in the viewport's units, the halves of a double click may be."""
_OUT_OF_TURN = (Action.MENU, Action.MUTE, Action.FULL_SCREEN, *READING)
"""What anybody's controller may ask for."""
_CLOSING = (Action.CONFIRM, Action.BACK)
"""What can put new controls in place of a screen's old ones."""


class _Click(NamedTuple):
    guard: Tween
    point: Pixel
    scene: int
    """The scene's `id()`, so that a closed scene is not kept alive."""
    control: Hashable


class _Press(NamedTuple):
    guard: Tween
    asked_for: Hashable
    """The action, or else the key or button."""
    scene: int
    controls: set[Hashable]
    """The ids of those that were there to be pressed."""


class Director:
    def __init__(self, window: Window, router: Router, devices: Input) -> None:
        self._window, self._router, self._input = window, router, devices
        self._timeline = Timeline()
        self._last_click: _Click | None = None
        self._last_press: _Press | None = None
        self._touch, self._scanner = Touch(self._timeline), Scanner()

    def handle(self, event: pygame.Event) -> None:
        self._window.follow(event)
        for meaning in self._input.read(event):
            self._route(meaning)

    def send(self, event: InputEvent) -> None:
        """Gives the top scene one piece of input, from any device."""
        if isinstance(event, PointerDown) and self._is_double_click(event.point):
            return
        scene = self._router.top
        if field := self._field_to_spell(event):
            scene.focus.id, scene.focus.visible = field.id, event is Action.CONFIRM
            scene.spell(field)
        else:
            scene.handle(event)
        self._follow_scene()

    def update(self, dt: float) -> None:
        self._timeline.advance(dt)
        for event in self._input.advance(dt):
            self._route(event)
        if not self._window.minimised:  # Nobody could watch the bots play.
            self._router.top.update(dt)
            if self._input.scan_pace:
                self._scanner.update(self._router.top, dt, self._input.scan_pace)
            else:
                self._scanner.stop(self._router.top)
        self._follow_scene()

    def _route(self, event: DeviceEvent) -> None:
        scene = self._router.top
        if isinstance(event, Switched):
            if action := self._scanner.press(scene):
                self.send(action)
        elif isinstance(event, Touched):
            for each in self._touch.read(event, scene):
                self.send(each)
        elif not isinstance(event, Pressed):
            self.send(event)
        elif not (self._is_double_press(event) or (event.code and scene.capture(event))):
            self._press(event)

    def _press(self, event: Pressed) -> None:
        """Sends the action. A press out of turn cheers instead."""
        controller, action = event.controller, event.action
        if controller is None or action in _OUT_OF_TURN or self._may_play(controller):
            if action:
                self.send(action)
        elif action not in MOVES and controller in self._input.controllers.claims:
            self._router.top.cheer(self._input.controllers.claims[controller])

    def _may_play(self, controller: int) -> bool:
        """Once the mover has claimed a controller, only that and any spare one may."""
        scene, claims = self._router.top, self._input.controllers.claims
        people = [person.id for person in scene.people]
        if scene.mover not in people or scene.mover not in claims.values():
            return True
        owner = claims.get(controller)
        is_spare = owner is not None and owner not in people  # Its owner is not playing.
        return owner == scene.mover or is_spare

    def _field_to_spell(self, event: InputEvent) -> TextField | None:
        """The text field that `event` asks to fill in without a keyboard, if any."""
        scene, device = self._router.top, self._input.device
        if isinstance(event, PointerDown):
            field = scene.control_at(event.point)
            if isinstance(field, TextField) and field.has_board:
                is_on_icon = field.board_icon.collidepoint(event.point)
                return field if is_on_icon or device is Device.TOUCH else None
        elif event is Action.CONFIRM and device in (Device.CONTROLLER, Device.SWITCH):
            field = scene.focused
            return field if isinstance(field, TextField) and field.has_board else None
        return None

    def _follow_scene(self) -> None:
        scene, focused = self._router.top, self._router.top.focused
        is_typing = isinstance(focused, TextField) and not self._input.scan_pace
        self._input.type_into(focused.rect if focused and is_typing else None)
        if isinstance(focused, TextField) and focused.composition != self._input.composition:
            focused.composition = self._input.composition
            self._router.top.redraw()
        prompts = Prompts(self._input.device, self._input.bindings_in_use)
        if prompts != scene.prompts:
            scene.prompts = prompts
            scene.redraw()

    def _is_double_click(self, point: Pixel) -> bool:
        """Whether a click is the second half of a double click. Any other is remembered."""
        scene, last = self._router.top, self._last_click
        control = scene.control_at(point)
        if last and not last.guard.done:
            if control and (id(scene), control.id) == (last.scene, last.control):
                if not control.repeatable:
                    return True
            # The first half may have put a new scene or a new control under the pointer.
            elif math.dist(point, last.point) < scene.viewport.px(_SAME_PLACE) or (
                id(scene) != last.scene and self._input.device is Device.TOUCH  # Fingers wander.
            ):
                return True
        guard = self._timeline.timer(REPEAT_GUARD)
        self._last_click = _Click(guard, point, id(scene), control and control.id)
        return False

    def _is_double_press(self, event: Pressed) -> bool:
        """Whether a key or button, pressed again at once, would act on what it has just brought up.

        Any other press is remembered.
        """
        scene, last, asked_for = self._router.top, self._last_press, event.action or event.code
        if last and not last.guard.done and asked_for == last.asked_for:
            is_new_control = scene.focused is not None and scene.focused.id not in last.controls
            if id(scene) != last.scene or (is_new_control and asked_for in _CLOSING):
                return True
        controls = {each.id for each in scene.controls}
        self._last_press = _Press(
            self._timeline.timer(REPEAT_GUARD), asked_for, id(scene), controls
        )
        return False
