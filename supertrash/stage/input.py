"""Turns pygame's events into actions, pointer events and typed text. Nothing else reads a key."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from supertrash.stage.actions import DEFAULT_BINDINGS, Action, Modifier, Wheel
from supertrash.stage.animation import Timeline
from supertrash.stage.geometry import Pixel
from supertrash.stage.window import Window

REPEAT_DELAY, _REPEAT_INTERVAL = 0.45, 0.05
_REPEATING = (Action.ERASE,)
"""Any other key acts once however long it is held, since children lean on keys."""
_FIRST_NON_TYPING_KEY = 1 << 30
_MODIFIERS = {
    pygame.KMOD_SHIFT: Modifier.SHIFT,
    pygame.KMOD_CTRL: Modifier.CONTROL,
    pygame.KMOD_ALT: Modifier.ALT,
    pygame.KMOD_GUI: Modifier.COMMAND,
}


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


class Input:
    def __init__(self, window: Window) -> None:
        self.bindings = DEFAULT_BINDINGS
        self.composition = ""
        """What an input method has in hand, and has not typed yet."""
        self._window = window
        self._timeline = Timeline()
        self._repeating: Action | None = None
        self._next_repeat = self._timeline.still()
        self._button_is_down = False
        self._typing_at: pygame.Rect | None = None
        pygame.key.stop_text_input()  # SDL starts it, and an input method would swallow keys.

    def type_into(self, field: pygame.Rect | None) -> None:
        """Turns text input on for a field at this place, or off if there is none."""
        if field == self._typing_at:
            return
        self._typing_at, self.composition = field, ""
        if field is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect(field)
            pygame.key.start_text_input()

    def read(self, event: pygame.Event) -> Iterator[InputEvent]:
        """What `event` means, which may be nothing."""
        match event.type:
            case pygame.KEYDOWN if not self.composition:  # Keys then belong to the input method.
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
                turn = Wheel.UP if event.y > 0 else Wheel.DOWN
                actions = [action for action, turns in self.bindings.mouse.items() if turn in turns]
                yield from actions * abs(event.y)
            case pygame.WINDOWLEAVE:
                yield PointerMoved(None)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.composition, self._repeating = "", None
                yield from self._cancel_pointer()

    def advance(self, dt: float) -> Iterator[InputEvent]:
        """What a held key asks for as `dt` seconds pass."""
        self._timeline.advance(dt)
        if self._repeating and self._next_repeat.done:
            self._next_repeat = self._timeline.timer(_REPEAT_INTERVAL)
            yield self._repeating

    def _cancel_pointer(self) -> Iterator[InputEvent]:
        if self._button_is_down:
            self._button_is_down = False
            yield PointerCancelled()

    def _key_down(self, event: pygame.Event) -> Iterator[InputEvent]:
        held = Modifier.NONE
        for mask, modifier in _MODIFIERS.items():
            if event.mod & mask:
                held |= modifier
        action = self._bound_to(event, held) or self._bound_to(event, held & ~Modifier.SHIFT)
        self._repeating = action if action in _REPEATING else None
        self._next_repeat = self._timeline.timer(REPEAT_DELAY)
        is_typing = self._typing_at is not None
        if is_typing and action is Action.PASTE:
            yield Typed(" ".join(_clipboard().split()))
        elif action and not (is_typing and _types_something(event.key, held)):
            yield action

    def _bound_to(self, event: pygame.Event, held: Modifier) -> Action | None:
        keys = [
            (key, action)
            for action, keys in self.bindings.keyboard.items()
            for key in keys
            if key.modifiers == held
        ]
        by_position = [action for key, action in keys if key.position == event.scancode]
        by_code = [action for key, action in keys if key.code == _latin_code(event)]
        return next(iter(by_position + by_code), None)


def _latin_code(event: pygame.Event) -> int:
    """On a layout such as Russian or Greek, a letter stands for QWERTY's in the same place."""
    is_latin = event.key < 0x250 or event.key >= _FIRST_NON_TYPING_KEY
    if not is_latin and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return int(pygame.K_a + event.scancode - pygame.KSCAN_A)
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
