"""Hands input and time to the top scene, and steps the focus for one-switch scanning."""

import itertools
import math
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

import pygame

from supertrash.stage.draw.theme import Pixel
from supertrash.stage.input.bindings import READING, Action, Device
from supertrash.stage.input.events import (
    DeviceEvent,
    Input,
    InputEvent,
    PointerDown,
    Pressed,
    Switched,
    Touched,
)
from supertrash.stage.tween import Timeline, Tween
from supertrash.stage.ui.controls import Control, TextField
from supertrash.stage.ui.focus import MOVES
from supertrash.stage.ui.overlays import Prompts
from supertrash.stage.ui.router import Router
from supertrash.stage.ui.scene import REPEAT_GUARD, Scene
from supertrash.stage.ui.touch import Touch
from supertrash.stage.window import Window
from supertrash.words import Spoken, Text, access, menus

Stop = tuple[Hashable, ...]
"""The ids of the controls that are offered together: one, or a group."""
_FEW = 8
"""Up to this many controls are offered one by one."""
_MOST_GROUPS, _LARGEST_GROUP = 10, 12
_FIRST_STOP = 1.5
"""How many steps' time the first stop gets, since the player could not see it coming."""


def stops(controls: Sequence[Control]) -> list[Stop]:
    """What is offered, in order: the default control first, and those with shortcuts last."""
    offered = [each for each in controls if each.focusable]
    default = [(each.id,) for each in offered if each.default][:1]
    parts = [[each for each in offered if bool(each.shortcut) is side] for side in (False, True)]
    groups: list[Stop] = []
    for part in parts:
        found = _groups(part) if len(offered) > _FEW else ([each] for each in part)
        in_order = sorted(found, key=lambda group: offered.index(group[0]))
        groups += [tuple(each.id for each in group) for group in in_order]
    while len(groups) > _MOST_GROUPS:  # The two smallest neighbours become one.
        at = min(range(len(groups) - 1), key=lambda at: len(groups[at] + groups[at + 1]))
        groups[at : at + 2] = [groups[at] + groups[at + 1]]
    groups.sort(key=lambda group: not (default and default[0][0] in group))
    return list(dict.fromkeys(default + groups))


def _groups(controls: Sequence[Control]) -> Iterator[list[Control]]:
    """Groups controls by their group's name, or by row if they have none or it is too large."""
    for name in dict.fromkeys(each.group for each in controls):
        members = [each for each in controls if each.group == name]
        if name and len(members) <= _LARGEST_GROUP:
            yield members
        else:
            for _, run in itertools.groupby(members, lambda each: each.rect.centery):
                row = list(run)
                size = math.ceil(len(row) / math.ceil(len(row) / _LARGEST_GROUP))
                yield from (row[start : start + size] for start in range(0, len(row), size))


class Scanner:
    """Steps the focus on a timer. Inside a group, an extra last stop leaves the group."""

    def __init__(self) -> None:
        self._situation: Hashable = None
        self._group: Stop = ()
        self._at: Stop = ()
        self._waited = 0.0
        """In steps."""
        self._since_press = 0.0
        self._has_picked = False
        self._named: set[Stop] = set()

    def update(self, scene: Scene, dt: float, pace: float) -> None:
        """`pace` is the seconds from one step to the next. A step waits for the voice to finish."""
        self._since_press += dt
        self._waited += dt / pace
        offered = self._follow(scene)
        if offered and self._waited >= 1 and not scene.audio.speaking:
            if self._has_picked and self._group:  # It lingered, in case of a second press.
                self._leave_group()
            else:
                self._go(offered[(offered.index(self._at) + 1) % len(offered)])
            self._show(scene)
            if self._at not in self._named:  # Once is enough for the voice.
                self._named.add(self._at)
                self._say(scene)

    def press(self, scene: Scene) -> Action | None:
        """Enters or leaves a group, or else returns the action that presses the control."""
        shown = self._at
        if self._since_press < REPEAT_GUARD or not self._follow(scene) or shown != self._at:
            return None
        self._since_press = 0
        if len(self._at) == 1:
            self._go(self._at, _FIRST_STOP)
            self._has_picked = True
            return Action.CONFIRM
        scene.audio.play("click")
        if self._group:
            self._leave_group()
        else:
            self._group = self._at
            self._go(self._group[:1], _FIRST_STOP)
        self._show(scene)
        return None

    def stop(self, scene: Scene) -> None:
        if self._situation:
            self._situation, scene.focus.group, scene.focus.leaving = None, (), False
            self._since_press = 0
            scene.redraw()

    def _follow(self, scene: Scene) -> list[Stop]:
        """Returns the stops on offer. It keeps its place, except at a new decision."""
        offered = stops(scene.controls)
        default = next((each.id for each in scene.controls if each.default), None)
        situation = id(scene), default, scene.decision
        if self._group:  # A pick may have changed who is in it.
            self._group = next((each for each in offered if set(each) == set(self._group)), ())
        if self._group:
            offered = [*((each,) for each in self._group), self._group]
        if situation != self._situation or self._at not in offered:
            offered = stops(scene.controls)
            self._situation, self._group, self._named = situation, (), set(offered[:1])
            self._go(offered[0] if offered else (), _FIRST_STOP)
        self._show(scene)
        return offered

    def _leave_group(self) -> None:
        group, self._group = self._group, ()
        self._go(group, _FIRST_STOP)

    def _go(self, stop: Stop, steps: float = 1) -> None:
        self._at, self._waited, self._has_picked = stop, 1 - steps, False

    def _show(self, scene: Scene) -> None:
        focus, is_single = scene.focus, len(self._at) == 1
        wanted = (
            self._at[0] if is_single else focus.id,
            is_single,
            () if is_single else self._at,
            bool(self._group) and not is_single,
        )
        if wanted != (focus.id, focus.visible, focus.group, focus.leaving):
            scene.focus_on(wanted[0])
            _, focus.visible, focus.group, focus.leaving = wanted
            if focus.group:  # A screen reader's focus can only be on one control.
                scene.audio.announcer.tell(self._name(scene))

    def _say(self, scene: Scene) -> None:
        """Says the stop's name. A group with no spoken name uses its first control's."""
        first = scene.control(self._at[0])
        name: Text = ""
        if len(self._at) > 1:
            scene.audio.play("focus")
            if scene.audio.announcer.replaces_voice:  # The reader has been told already.
                return
            name = self._name(scene)
        if line := name if isinstance(name, Spoken) else first and first.says:
            scene.audio.say(line)

    def _name(self, scene: Scene) -> Text:
        """What to call the group that is on offer."""
        if scene.focus.leaving:
            return menus.BACK
        first, *_, last = (each for each in scene.controls if each.id in self._at)
        is_whole = all(
            (each.group == first.group) == (each.id in self._at)
            for each in scene.controls
            if each.focusable
        )
        if first.group and is_whole:
            return first.group
        return access.FROM_TO.format(first=first.label, last=last.label)


_SAME_PLACE = 30
"""How far apart, in the viewport's units, the halves of a double click may be."""
_OUT_OF_TURN = (Action.MENU, Action.MUTE, Action.FULL_SCREEN, *READING)
"""What anybody's controller may ask for."""
_CLOSING = (Action.CONFIRM, Action.BACK)
"""Actions that can replace a screen's controls."""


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
        """Whether `controller` may play. A mover who has claimed one shuts out the others' own."""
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
