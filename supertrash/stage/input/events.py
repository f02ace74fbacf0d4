"""Turns pygame's events into actions, pointer events and typed text. Nothing else reads a key."""

import math
import os
import sys
from collections.abc import Hashable, Iterator
from enum import Enum, auto
from typing import NamedTuple

import pygame

from supertrash.stage.draw.theme import Pixel
from supertrash.stage.input.bindings import (
    DEFAULT_BINDINGS,
    HEADINGS,
    Action,
    Bindings,
    Device,
    Modifier,
    within_reach,
)
from supertrash.stage.input.controllers import Controllers, Push
from supertrash.stage.tween import Timeline
from supertrash.stage.window import Window

REPEAT_DELAY, _REPEAT_INTERVAL = 0.45, 0.05
SIGNS_OF_LIFE = (
    pygame.KEYDOWN,
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEWHEEL,
    pygame.FINGERDOWN,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.WINDOWRESTORED,
)
"""The event types that count as activity by a player."""
_REPEATING = (Action.ERASE,)
"""The actions that repeat while a key is held. Others do not, since children lean on keys."""
_BETWEEN_NOTCHES, _BETWEEN_SWIPES = 0.04, 0.15
"""The seconds of stillness that end a gesture, on a notched wheel and on a trackpad."""
_SWIPE_LINES = 0.75
"""How far a gesture must scroll to turn a page."""
_COASTING_AFTER = 0.5
"""Seconds after a swipe turned its page, by which only momentum is left of it."""
_FIRST_NON_LATIN_KEY = 0x250
_FIRST_NON_TYPING_KEY = 1 << 30
_MODIFIERS = {
    pygame.KMOD_SHIFT: Modifier.SHIFT,
    pygame.KMOD_CTRL: Modifier.CONTROL,
    pygame.KMOD_ALT: Modifier.ALT,
    pygame.KMOD_GUI: Modifier.COMMAND,
}
_KEYPAD_WITHOUT_NUM_LOCK = {
    pygame.KSCAN_KP_0: pygame.K_INSERT,
    pygame.KSCAN_KP_1: pygame.K_END,
    pygame.KSCAN_KP_2: pygame.K_DOWN,
    pygame.KSCAN_KP_3: pygame.K_PAGEDOWN,
    pygame.KSCAN_KP_4: pygame.K_LEFT,
    pygame.KSCAN_KP_5: pygame.K_CLEAR,
    pygame.KSCAN_KP_6: pygame.K_RIGHT,
    pygame.KSCAN_KP_7: pygame.K_HOME,
    pygame.KSCAN_KP_8: pygame.K_UP,
    pygame.KSCAN_KP_9: pygame.K_PAGEUP,
}
_MODIFIER_KEYS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)


class PointerMoved(NamedTuple):
    point: Pixel | None
    """None once it has left the window."""


class PointerDown(NamedTuple):
    point: Pixel


class PointerUp(NamedTuple):
    point: Pixel


class PointerCancelled(NamedTuple):
    """The button's release went somewhere else, so no `PointerUp` will come."""


class Typed(NamedTuple):
    text: str


InputEvent = Action | PointerMoved | PointerDown | PointerUp | PointerCancelled | Typed
"""What a scene is given."""


class Contact(Enum):
    LANDED = auto()
    MOVED = auto()
    LIFTED = auto()


class Touched(NamedTuple):
    finger: Hashable
    contact: Contact
    point: Pixel


class Pressed(NamedTuple):
    """A key, or a button of a controller."""

    device: Device
    code: int | str
    """A key's code or a `PadButton`, for remapping. Empty for a stick, which is not remapped."""
    action: Action | None
    controller: int | None = None


class Switched(NamedTuple):
    """Anything was pressed, during one-switch scanning."""


DeviceEvent = InputEvent | Touched | Pressed | Switched
"""What the director is given."""
_CONTACTS = {
    pygame.FINGERDOWN: Contact.LANDED,
    pygame.FINGERMOTION: Contact.MOVED,
    pygame.FINGERUP: Contact.LIFTED,
}


class _Wheel:
    """Turns one page for each notch of a wheel, and one for each swipe of a trackpad.

    A trackpad sends fractions of a line many times a second, and goes on after the fingers lift.
    """

    def __init__(self) -> None:
        self._still = math.inf
        self._has_moved = False
        self._begin_gesture()

    def _begin_gesture(self) -> None:
        self._lines, self._is_swipe, self._slowest = 0.0, False, math.inf
        self._since_turn: float | None = None

    def read(self, event: pygame.Event) -> Iterator[Action]:
        lines = event.dict.get("precise_y", event.y)
        pause = _BETWEEN_SWIPES if self._is_swipe else _BETWEEN_NOTCHES
        is_reversed = event.y * self._lines < 0
        is_pushed_again = abs(lines) > 3 * self._slowest + 1  # Momentum only ever slows down.
        if self._still >= pause or is_reversed or is_pushed_again:
            self._begin_gesture()
        self._still, self._has_moved = 0, True
        self._is_swipe |= lines != event.y
        if abs(lines) > abs(event.dict.get("precise_x", 0)):
            self._lines += lines
        if self._since_turn is None:
            if abs(self._lines) >= _SWIPE_LINES:
                self._since_turn = 0
                yield Action.PREVIOUS_PAGE if self._lines > 0 else Action.NEXT_PAGE
        elif self._since_turn >= _COASTING_AFTER:
            self._slowest = min(self._slowest, abs(lines))

    def advance(self, dt: float) -> None:
        """Ages the gesture. A long frame does not end it if the wheel moved during that frame."""
        if not self._has_moved:
            self._still += dt
        if self._since_turn is not None:
            self._since_turn += dt
        self._has_moved = False


class Input:
    def __init__(self, window: Window) -> None:
        self.bindings = DEFAULT_BINDINGS
        """As the player chose them."""
        self.composition = ""
        """The text that an input method is composing, and has not committed yet."""
        self.scan_pace = 0.0
        """The seconds between the steps of one-switch scanning, or 0 while that is off."""
        self.controllers = Controllers(window.keep_awake)
        self.device = Device.MOUSE
        """The one that was last pressed."""
        self.controller: int | None = None
        """Which controller that was, if it was one."""
        self._window = window
        # SDL would make a mouse of the first finger alone.
        os.environ["SDL_TOUCH_MOUSE_EVENTS"] = "0"
        self._timeline, self._wheel = Timeline(), _Wheel()
        self._repeating: Action | None = None
        self._next_repeat = self._timeline.still()
        self._button_is_down = False
        self._typing_at: pygame.Rect | None = None
        pygame.key.stop_text_input()  # SDL starts it, and an input method would swallow keys.

    @property
    def bindings_in_use(self) -> Bindings:
        """As they are on the device that was last pressed."""
        return self._bindings_of(self.controller)

    def type_into(self, field: pygame.Rect | None) -> None:
        """Turns text input on for a field at this place, or off if there is none."""
        if field == self._typing_at:
            return
        self._typing_at, self.composition = field, ""
        if field is None:
            pygame.key.stop_text_input()
        else:
            # Windows and macOS drop a place that is set before the start. A Mac wants points.
            pygame.key.start_text_input()
            scale = self._window.bounds.width / self._window.surface.width
            pygame.key.set_text_input_rect(pygame.Rect([round(each * scale) for each in field]))

    def read(self, event: pygame.Event) -> Iterator[DeviceEvent]:
        """Translates one pygame event into any number of device events."""
        for meaning in self._meanings(event):
            device = _pressed_on(meaning)
            if device and self.scan_pace:
                self.device, self.controller, self._repeating = Device.SWITCH, None, None
                yield Switched()
            elif not self.scan_pace:
                if device:
                    self.device = device
                    self.controller = meaning.controller if isinstance(meaning, Pressed) else None
                yield meaning

    def _meanings(self, event: pygame.Event) -> Iterator[DeviceEvent]:
        yield from map(self._pushed, self.controllers.read(event))
        match event.type:
            case _ if getattr(event, "touch", False):
                pass  # A mouse event that the system made from a finger.
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                width, height = self._window.surface.size
                point = round(event.x * width), round(event.y * height)
                yield Touched((event.touch_id, event.finger_id), _CONTACTS[event.type], point)
            # While it composes, keys belong to the input method.
            case pygame.KEYDOWN if not (self.composition or event.scancode in _MODIFIER_KEYS):
                yield from self._key_down(event)
            case pygame.KEYUP:
                self._repeating = None
            case pygame.TEXTEDITING if self._typing_at:
                self.composition, self._repeating = event.text, None
            case pygame.TEXTINPUT:
                self.composition = ""
                yield Typed(event.text)
            case pygame.MOUSEMOTION:
                if not any(event.buttons):
                    yield from self._cancel_pointer()
                yield PointerMoved(self._window.to_pixels(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                yield from self._cancel_pointer()
                self._button_is_down = True
                yield PointerDown(self._window.to_pixels(event.pos))
            case pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                self._button_is_down = False
                yield PointerUp(self._window.to_pixels(event.pos))
            case pygame.MOUSEWHEEL:
                yield from self._wheel.read(event)
            case pygame.WINDOWLEAVE:
                yield PointerMoved(None)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.composition, self._repeating = "", None
                yield from self._cancel_pointer()

    def advance(self, dt: float) -> Iterator[DeviceEvent]:
        """What a held key or button asks for as `dt` seconds pass."""
        for pressed in map(self._pushed, self.controllers.advance(dt)):
            if pressed.action in HEADINGS and not self.scan_pace:
                yield pressed._replace(code="")
        self._timeline.advance(dt)
        self._wheel.advance(dt)
        if self._repeating and self._next_repeat.done:
            self._next_repeat = self._timeline.timer(_REPEAT_INTERVAL)
            yield self._repeating

    def _bindings_of(self, controller: int | None) -> Bindings:
        lacking = self.controllers.lacks(controller)
        return within_reach(self.bindings, lacking) if lacking else self.bindings

    def _pushed(self, push: Push) -> Pressed:
        bindings = DEFAULT_BINDINGS if push.by_stick else self._bindings_of(push.controller)
        action = next((each for each, on in bindings.controller.items() if push.button in on), None)
        code = "" if push.by_stick else push.button.value
        return Pressed(Device.CONTROLLER, code, action, push.controller)

    def _cancel_pointer(self) -> Iterator[InputEvent]:
        if self._button_is_down:
            self._button_is_down = False
            yield PointerCancelled()

    def _key_down(self, event: pygame.Event) -> Iterator[DeviceEvent]:
        code, held = _key_code(event), Modifier.NONE
        for mask, modifier in _MODIFIERS.items():
            if event.mod & mask:
                held |= modifier
        action = self._bound_to(code, held) or self._bound_to(code, held & ~Modifier.SHIFT)
        self._repeating = action if action in _REPEATING else None
        self._next_repeat = self._timeline.timer(REPEAT_DELAY)
        is_typing = self._typing_at is not None
        if is_typing and action is Action.PASTE:
            yield Typed(" ".join(_clipboard().split()))
        elif is_typing and _types_something(code, held):
            yield Pressed(Device.KEYBOARD, code, None)
        elif action or held in Modifier.SHIFT:
            yield Pressed(Device.KEYBOARD, code, action)

    def _bound_to(self, code: int, held: Modifier) -> Action | None:
        for action, keys in self.bindings.keyboard.items():
            if any((key.code, key.modifiers) == (code, held) for key in keys):
                return action
        return None


def _pressed_on(meaning: DeviceEvent) -> Device | None:
    """Which device was pressed, if this was a press."""
    if isinstance(meaning, Pressed):
        return meaning.device
    if isinstance(meaning, Touched) and meaning.contact is Contact.LANDED:
        return Device.TOUCH
    return Device.MOUSE if isinstance(meaning, PointerDown) else None


def _key_code(event: pygame.Event) -> int:
    """Which key it counts as, whatever the layout and the locks."""
    place: int = event.scancode
    has_digits = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # Macs have no NumLock.
    if place in _KEYPAD_WITHOUT_NUM_LOCK and not has_digits:
        return _KEYPAD_WITHOUT_NUM_LOCK[place]
    for one in pygame.KSCAN_1, pygame.KSCAN_KP_1:  # AZERTY types digits only with Shift.
        if one <= place < one + 10:
            return pygame.K_0 + (place - one + 1) % 10
    is_latin = event.key < _FIRST_NON_LATIN_KEY or event.key >= _FIRST_NON_TYPING_KEY
    if not is_latin and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:  # As on Russian or Greek.
        return pygame.K_a + place - pygame.KSCAN_A
    return int(event.key)


def _types_something(code: int, held: Modifier) -> bool:
    return held in Modifier.SHIFT and pygame.K_SPACE <= code < _FIRST_NON_TYPING_KEY


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:  # X11's older programs offer Latin-1.
        return error.object.decode("latin-1")
    except pygame.error:
        return ""
