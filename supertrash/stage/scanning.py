"""One-switch scanning: the focus steps through a scene's controls, and a press picks."""

import itertools
import math
from collections.abc import Hashable, Iterator, Sequence

from supertrash.stage.actions import Action
from supertrash.stage.controls import Control
from supertrash.stage.scene import Scene

Stop = tuple[Hashable, ...]
"""The ids of the controls that are offered together: one, or a group."""
_FEW = 8
"""Up to this many controls are offered one by one."""
_MOST_GROUPS, _LARGEST_GROUP = 10, 12
_FIRST_STOP = 1.5
"""How many steps' time the first stop gets, since the player could not see it coming."""
_TREMOR = 0.3
"""Seconds after a press in which another is not meant."""


def stops(controls: Sequence[Control]) -> list[Stop]:
    """What is offered, in order, starting with the default control."""
    offered = [each for each in controls if each.focusable]
    first = next((index for index, each in enumerate(offered) if each.default), 0)
    if len(offered) <= _FEW:
        return [(each.id,) for each in offered[first:] + offered[:first]]
    groups = [tuple(each.id for each in group) for group in _groups(offered)]
    while len(groups) > _MOST_GROUPS:  # The two smallest neighbours become one.
        at = min(range(len(groups) - 1), key=lambda at: len(groups[at] + groups[at + 1]))
        groups[at : at + 2] = [groups[at] + groups[at + 1]]
    start = next(index for index, group in enumerate(groups) if offered[first].id in group)
    default = [(offered[first].id,)] if offered[first].default else []
    return list(dict.fromkeys(default + groups[start:] + groups[:start]))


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
        """`pace` is the seconds from one step to the next."""
        self._since_press += dt
        self._waited += dt / pace
        offered = self._follow(scene)
        if offered and self._waited >= 1:
            if self._has_picked and self._group:  # It lingered, in case of a second press.
                self._leave_group()
            else:
                self._go(offered[(offered.index(self._at) + 1) % len(offered)])
            self._show(scene)
            focused = scene.focus.visible and scene.focused
            if focused and focused.says and self._at not in self._named:  # Once is enough.
                self._named.add(self._at)
                scene.audio.say(focused.says)

    def press(self, scene: Scene) -> Action | None:
        """Enters or leaves a group, or else returns the action that presses the control."""
        shown = self._at
        if self._since_press < _TREMOR or not self._follow(scene) or shown != self._at:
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
        """Keeps its place while the scene changes, or starts again at a new decision."""
        offered = stops(scene.controls)
        situation = id(scene), next((each.id for each in scene.controls if each.default), None)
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
