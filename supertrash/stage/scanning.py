"""One-switch scanning: the focus steps through a scene's controls, and a press picks."""

import itertools
import math
from collections.abc import Hashable, Iterator, Sequence

from supertrash.stage.actions import Action
from supertrash.stage.controls import Control
from supertrash.stage.scene import REPEAT_GUARD, Scene
from supertrash.words import Spoken, Text, common, reader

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
            if focus.group:  # A screen reader's focus can only be on one control.
                scene.audio.announcer.tell(self._name(scene))

    def _say(self, scene: Scene) -> None:
        """A group whose name was not recorded goes by its first control."""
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
            return common.BACK
        first, *_, last = (each for each in scene.controls if each.id in self._at)
        is_whole = all(
            (each.group == first.group) == (each.id in self._at)
            for each in scene.controls
            if each.focusable
        )
        if first.group and is_whole:
            return first.group
        return reader.FROM_TO.format(first=first.label, last=last.label)
