"""Game controllers: which are plugged in, what they press, and who has claimed each."""

import os
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import pygame

from supertrash.stage.input.bindings import PadButton
from supertrash.stage.tween import Timeline

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

AWAKE_FOR = 300.0
"""Seconds after a press for which the screen is kept on, as desktops do not count controllers."""
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.45, 0.2
_PUSHED, _RETURNED = 0.6 * 32767, 0.45 * 32767
"""The stick's thresholds for a push and a release. The gap stops a worn stick stepping twice."""
_ROLLED = 1.5
"""A held stick changes direction once the new axis is this many times the old one."""
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: PadButton.BOTTOM,
    pygame.CONTROLLER_BUTTON_B: PadButton.EAST,
    pygame.CONTROLLER_BUTTON_X: PadButton.WEST,
    pygame.CONTROLLER_BUTTON_Y: PadButton.TOP,
    pygame.CONTROLLER_BUTTON_BACK: PadButton.SELECT,
    pygame.CONTROLLER_BUTTON_START: PadButton.START,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: PadButton.LEFT_STICK,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: PadButton.RIGHT_STICK,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: PadButton.LEFT_SHOULDER,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: PadButton.RIGHT_SHOULDER,
    pygame.CONTROLLER_BUTTON_DPAD_UP: PadButton.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: PadButton.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: PadButton.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: PadButton.RIGHT,
}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: PadButton.LEFT_TRIGGER,
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: PadButton.RIGHT_TRIGGER,
}
_MAPPED_AS = {
    PadButton.BOTTOM: "a",
    PadButton.EAST: "b",
    PadButton.WEST: "x",
    PadButton.TOP: "y",
    PadButton.SELECT: "back",
    **{way: f"dp{way}" for way in (PadButton.UP, PadButton.DOWN, PadButton.LEFT, PadButton.RIGHT)},
}
"""Buttons whose names in SDL's mappings differ from ours by more than underscores."""
_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)


class Push(NamedTuple):
    controller: int
    button: PadButton
    by_stick: bool = False
    """Whether it came from the stick, reported as the matching button of the d-pad."""


class _Plugged:
    def __init__(self, handle: "Controller", model: str) -> None:
        self.handle, self.model = handle, model
        mapping = handle.get_mapping()
        self.lacks = {
            each for each in PadButton if _MAPPED_AS.get(each, each.replace("_", "")) not in mapping
        }
        self.held: dict[Hashable, PadButton] = {}
        """What the stick and each trigger are holding down."""

    @property
    def stick(self) -> list[int]:
        return [self.handle.get_axis(axis) for axis in _STICK]


class Controllers:
    """The connected controllers. Each has a number, which changes when it is plugged in again."""

    def __init__(self, keep_awake: Callable[[bool], None]) -> None:
        self._keep_awake = keep_awake
        self.claims: dict[int, Hashable] = {}
        """The id of the person who has claimed each controller that is plugged in."""
        self._plugged: dict[int, _Plugged] = {}
        self._unplugged: dict[Hashable, str] = {}
        """The model that each person had, until it comes back."""
        self._timeline = Timeline()
        self._awake = self._next_repeat = self._timeline.still()
        self._repeating: Push | None = None

    def __len__(self) -> int:
        return len(self._plugged)

    def open(self) -> None:
        """Starts to look for controllers. Where SDL cannot, the game goes on without."""
        # Nintendo's A is on the right. Buttons go by their place, so the bottom one confirms.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        with suppress(ImportError, pygame.error):
            from pygame._sdl2 import controller  # The first picture does not wait for this.

            controller.init()
            self._take_stock()

    def close(self) -> None:
        for plugged in self._plugged.values():
            plugged.handle.quit()
        self._plugged.clear()
        if not self._awake.done:
            self._keep_awake(False)

    def lacks(self, controller: int | None) -> Collection[PadButton]:
        """The buttons that SDL knows this controller not to have."""
        return self._plugged[controller].lacks if controller in self._plugged else ()

    def claim(self, controller: int, person: Hashable) -> None:
        """Each person has one controller at most, and each controller one person."""
        self.release(person)
        if controller in self._plugged:
            self.claims[controller] = person

    def release(self, person: Hashable) -> None:
        self._unplugged.pop(person, None)
        self.claims = {each: owner for each, owner in self.claims.items() if owner != person}

    def release_all(self) -> None:
        self.claims, self._unplugged = {}, {}

    def read(self, event: pygame.Event) -> Iterator[Push]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self._take_stock()
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                yield self._pushed(Push(event.instance_id, _BUTTONS[event.button]))
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                self._let_go(Push(event.instance_id, _BUTTONS[event.button]))
            case pygame.CONTROLLERAXISMOTION if event.instance_id in self._plugged:
                yield from self._moved(event.instance_id, event.axis, event.value)
            case pygame.WINDOWFOCUSLOST:
                self._repeating = None

    def advance(self, dt: float) -> Iterator[Push]:
        """Repeats the last direction pressed, for as long as it is held."""
        was_awake = not self._awake.done
        self._timeline.advance(dt)
        if was_awake and self._awake.done:
            self._repeating = None
            self._keep_awake(False)
        if self._repeating and self._next_repeat.done:
            self._next_repeat = self._timeline.timer(_REPEAT_INTERVAL)
            push = self._repeating
            if (
                not push.by_stick
                or _reaches(*self._plugged[push.controller].stick)[push.button] > _PUSHED
            ):
                yield push

    def _pushed(self, push: Push) -> Push:
        if self._awake.done:
            self._keep_awake(True)
        self._awake = self._timeline.timer(AWAKE_FOR)
        self._repeating = push if push.controller in self._plugged else None
        self._next_repeat = self._timeline.timer(_REPEAT_DELAY)
        return push

    def _let_go(self, push: Push) -> None:
        if push == self._repeating:
            self._repeating = None

    def _moved(self, controller: int, axis: int, value: int) -> Iterator[Push]:
        plugged, by_stick = self._plugged[controller], axis in _STICK
        if by_stick:
            # The other axis is read afresh, or a stick let go on a slant would seem to roll.
            stick = plugged.stick
            stick[_STICK.index(axis)] = value
            reaches = _reaches(*stick)
        elif axis in _TRIGGERS:
            reaches = {_TRIGGERS[axis]: value}
        else:
            return
        button = max(reaches, key=reaches.__getitem__)
        part, reach = "stick" if by_stick else button, reaches[button]
        held = plugged.held.get(part)
        if held and (reaches[held] < _RETURNED or reach > _ROLLED * reaches[held]):
            self._let_go(Push(controller, plugged.held.pop(part), by_stick))
        if part not in plugged.held and reach > _PUSHED:
            plugged.held[part] = button
            yield self._pushed(Push(controller, button, by_stick))

    def _take_stock(self) -> None:
        """Opens new controllers and drops unplugged ones. An event's index may be out of date."""
        from pygame._sdl2 import controller

        for gone in [each for each, held in self._plugged.items() if not held.handle.attached()]:
            plugged = self._plugged.pop(gone)
            plugged.handle.quit()
            if gone in self.claims:
                self._unplugged[self.claims.pop(gone)] = plugged.model
            if self._repeating and self._repeating.controller == gone:
                self._repeating = None
        for index in filter(controller.is_controller, range(controller.get_count())):
            with suppress(pygame.error):  # It has gone again, or may not be opened.
                joystick = pygame.joystick.Joystick(index)
                number, model = joystick.get_instance_id(), joystick.get_guid()
                if number not in self._plugged:
                    self._plugged[number] = _Plugged(controller.Controller(index), model)
                    owners = [each for each, lost in self._unplugged.items() if lost == model]
                    if len(owners) == 1:  # Two of one model cannot be told apart.
                        self.claim(number, owners[0])


def _reaches(x: int, y: int) -> dict[PadButton, int]:
    """The stick's deflection in each of the four directions."""
    return {PadButton.DOWN: y, PadButton.UP: -y, PadButton.RIGHT: x, PadButton.LEFT: -x}
