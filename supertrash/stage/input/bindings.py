"""Actions, their default keys and buttons, and the player's own changes to them.

Each remappable action has at most one key and one button of its own. Enter, Esc, Tab and the
digits never change, so a keyboard always reaches everything. On a controller, Start and the stick
never change, and pressing and moving always keep a button that the controller has.
"""

import sys
from collections.abc import Collection, Mapping
from enum import Enum, Flag, StrEnum, auto
from typing import Generic, NamedTuple, TypeVar

import pygame
from msgspec import Struct

from supertrash.words import Text, access


class Action(StrEnum):
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()
    """Pauses a game, even out of turn. Where nothing uses it, it goes back."""
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    NEXT_PAGE = auto()
    PREVIOUS_PAGE = auto()
    FIRST_PAGE = auto()
    LAST_PAGE = auto()
    UNDO = auto()
    HINT = auto()
    SKIP = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    READ_MINE = auto()
    READ_RIVAL = auto()
    """Each press reads the next rival's tableau."""
    READ_PILES = auto()
    READ_RECENT = auto()
    """What has happened since the listener's last turn."""
    ERASE = auto()
    ERASE_ALL = auto()
    PASTE = auto()
    SLOT_1 = auto()
    SLOT_2 = auto()
    SLOT_3 = auto()
    SLOT_4 = auto()
    SLOT_5 = auto()
    SLOT_6 = auto()
    SLOT_7 = auto()
    SLOT_8 = auto()
    SLOT_9 = auto()
    SLOT_10 = auto()

    @property
    def slot(self) -> int | None:
        """The number of the slot that it names, if it names one."""
        return SLOTS.index(self) + 1 if self in SLOTS else None


SLOTS = tuple(Action[f"SLOT_{number}"] for number in range(1, 11))
HEADINGS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
READING = (Action.READ_MINE, Action.READ_RIVAL, Action.READ_PILES, Action.READ_RECENT)


class Modifier(Flag):
    NONE = 0
    SHIFT = auto()
    CONTROL = auto()
    ALT = auto()
    COMMAND = auto()


class Key(NamedTuple):
    """A key, with the modifiers that must be held."""

    cap: Text
    """What is printed on it."""
    code: int
    modifiers: Modifier = Modifier.NONE


class PadButton(StrEnum):
    """A controller's button, by its place. These names are saved."""

    BOTTOM = auto()
    EAST = auto()
    WEST = auto()
    TOP = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    LEFT_SHOULDER = auto()
    RIGHT_SHOULDER = auto()
    LEFT_TRIGGER = auto()
    RIGHT_TRIGGER = auto()
    LEFT_STICK = auto()
    RIGHT_STICK = auto()
    SELECT = auto()
    START = auto()


class Device(Enum):
    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    CONTROLLER = auto()
    SWITCH = auto()
    """Stands for any button while one-switch scanning is on."""


class Bindings(NamedTuple):
    """One table for each device."""

    keyboard: Mapping[Action, tuple[Key, ...]]
    controller: Mapping[Action, tuple[PadButton, ...]]


def _with_control_or_command(cap: Text, code: int) -> tuple[Key, Key]:
    return Key(cap, code, Modifier.CONTROL), Key(cap, code, Modifier.COMMAND)


DEFAULT_BINDINGS = Bindings(
    keyboard={
        Action.CONFIRM: (
            Key(access.SPACE_KEY, pygame.K_SPACE),
            Key(access.ENTER, pygame.K_RETURN),
            Key(access.ENTER, pygame.K_KP_ENTER),
        ),
        Action.BACK: (Key(access.ESC, pygame.K_ESCAPE),),
        Action.UP: (Key(access.UP, pygame.K_UP),),
        Action.DOWN: (Key(access.DOWN, pygame.K_DOWN),),
        Action.LEFT: (Key(access.LEFT, pygame.K_LEFT),),
        Action.RIGHT: (Key(access.RIGHT_KEY, pygame.K_RIGHT),),
        Action.NEXT: (Key(access.TAB, pygame.K_TAB),),
        Action.PREVIOUS: (Key(access.TAB, pygame.K_TAB, Modifier.SHIFT),),
        Action.NEXT_PAGE: (Key(access.PAGE_DOWN, pygame.K_PAGEDOWN),),
        Action.PREVIOUS_PAGE: (Key(access.PAGE_UP, pygame.K_PAGEUP),),
        Action.FIRST_PAGE: (Key(access.HOME, pygame.K_HOME),),
        Action.LAST_PAGE: (Key(access.END, pygame.K_END),),
        Action.UNDO: (Key("U", pygame.K_u),),
        Action.HINT: (Key("H", pygame.K_h),),
        Action.SKIP: (Key("S", pygame.K_s),),
        Action.MUTE: (Key("M", pygame.K_m),),
        Action.READ_MINE: (Key("T", pygame.K_t),),
        Action.READ_RIVAL: (Key("R", pygame.K_r),),
        Action.READ_PILES: (Key("P", pygame.K_p),),
        Action.READ_RECENT: (Key("L", pygame.K_l),),
        Action.FULL_SCREEN: (
            Key("F11", pygame.K_F11),
            Key(access.ENTER, pygame.K_RETURN, Modifier.ALT),
        ),
        Action.ERASE: (Key(access.BACKSPACE, pygame.K_BACKSPACE),),
        Action.ERASE_ALL: _with_control_or_command(access.BACKSPACE, pygame.K_BACKSPACE),
        Action.PASTE: _with_control_or_command("V", pygame.K_v),
        **{
            slot: (Key(digit, ord(digit)),) for slot, digit in zip(SLOTS, "1234567890", strict=True)
        },
    },
    controller={
        Action.CONFIRM: (PadButton.BOTTOM,),
        Action.BACK: (PadButton.EAST,),
        Action.MENU: (PadButton.START,),
        Action.UP: (PadButton.UP,),
        Action.DOWN: (PadButton.DOWN,),
        Action.LEFT: (PadButton.LEFT,),
        Action.RIGHT: (PadButton.RIGHT,),
        Action.NEXT_PAGE: (PadButton.RIGHT_SHOULDER,),
        Action.PREVIOUS_PAGE: (PadButton.LEFT_SHOULDER,),
        Action.UNDO: (PadButton.WEST,),
        Action.HINT: (PadButton.TOP,),
        Action.SKIP: (PadButton.SELECT,),
        Action.READ_MINE: (PadButton.LEFT_TRIGGER,),
        Action.READ_RIVAL: (PadButton.RIGHT_TRIGGER,),
        Action.READ_PILES: (PadButton.LEFT_STICK,),
        Action.READ_RECENT: (PadButton.RIGHT_STICK,),
    },
)
_OTHER_KEYS: dict[int, Text] = {
    pygame.K_DELETE: access.DELETE,
    pygame.K_INSERT: access.INSERT,
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_MULTIPLY: "*",
    pygame.K_KP_DIVIDE: "/",
    pygame.K_KP_PERIOD: ".",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 16)},
}
_CAPS = _OTHER_KEYS | {
    key.code: key.cap for bound in DEFAULT_BINDINGS.keyboard.values() for key in bound
}


def key_for(code: int) -> Key | None:
    """The key with this code, if it is one that the game can name."""
    if code in _CAPS:
        return Key(_CAPS[code], code)
    if 0 < code <= sys.maxunicode and chr(code).isprintable():
        return Key(capital(chr(code)), code)
    return None


def capital(letter: str) -> str:
    """The upper case of a letter, kept to one character: `upper` makes "SS" of "ß"."""
    return letter.upper() if len(letter.upper()) == 1 else letter


_Input = TypeVar("_Input", int, str)
_NEEDED = (Action.CONFIRM, Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT)
REMAPPABLE = (
    *_NEEDED,
    *(Action.BACK, Action.HINT, Action.UNDO, Action.SKIP, Action.MUTE, Action.FULL_SCREEN),
    *(Action.PREVIOUS_PAGE, Action.NEXT_PAGE),
    *READING,
)
Changes = tuple[tuple[str, _Input | None], ...]
"""As saved: the name of each action that differs from its default, with its key or button."""


class _Device(Struct, Generic[_Input], frozen=True):
    defaults: Mapping[Action, _Input | None]
    needed: Collection[Action]

    def allows(self, pressed: _Input) -> bool:
        """Whether this key or button is one that can be given to an action."""
        if isinstance(pressed, str):
            return pressed in set(PadButton) - {PadButton.START}
        return key_for(pressed) is not None and pressed not in _FIXED_KEYS

    def table(self, changes: Changes[_Input]) -> dict[Action, _Input | None]:
        """The key or button of each action, with `changes` applied. Invalid changes are ignored."""
        chosen = {
            Action(name): each
            for name, each in changes
            if name in self.defaults and (each is None or self.allows(each))
        }
        table = {
            action: chosen.get(action, None if default in chosen.values() else default)
            for action, default in self.defaults.items()
        }
        return table if self._is_sound(table) else dict(self.defaults)

    def assign(
        self, changes: Changes[_Input], action: Action, pressed: _Input
    ) -> Changes[_Input] | None:
        """Gives `pressed` to `action`, swapping with whichever had it. None if that is refused."""
        old = self.table(changes)
        new = {each: old[action] if held == pressed else held for each, held in old.items()}
        new[action] = pressed
        if not (self.allows(pressed) and self._is_sound(new)):
            return None
        return tuple((str(each), held) for each, held in new.items() if held != self.defaults[each])

    def _is_sound(self, table: Mapping[Action, _Input | None]) -> bool:
        used = [each for each in table.values() if each is not None]
        return len(used) == len(set(used)) and all(table[action] for action in self.needed)


_OWN_KEYS: Mapping[Action, Key] = {
    action: DEFAULT_BINDINGS.keyboard[action][0]
    for action in REMAPPABLE
    if action is not Action.BACK
}
_FIXED = {
    action: tuple(key for key in keys if key != _OWN_KEYS.get(action))
    for action, keys in DEFAULT_BINDINGS.keyboard.items()
}
_FIXED_KEYS = {key.code for keys in _FIXED.values() for key in keys if not key.modifiers}

KEYBOARD = _Device[int](
    {action: _OWN_KEYS[action].code if action in _OWN_KEYS else None for action in REMAPPABLE}, ()
)
CONTROLLER = _Device[str](
    {each: next(iter(DEFAULT_BINDINGS.controller.get(each, ())), None) for each in REMAPPABLE},
    _NEEDED,
)


def remapped(keys: Changes[int], buttons: Changes[str]) -> Bindings:
    keyboard, controller = dict(_FIXED), dict(DEFAULT_BINDINGS.controller)
    for action, code in KEYBOARD.table(keys).items():
        if code and (key := key_for(code)):
            keyboard[action] = (key, *_FIXED[action])
    for action, button in CONTROLLER.table(buttons).items():
        controller[action] = (PadButton(button),) if button else ()
    if not any(PadButton.BOTTOM in each for each in controller.values()):
        # An adapter reports every button, whichever are wired to it.
        controller[Action.CONFIRM] += (PadButton.BOTTOM,)
    return DEFAULT_BINDINGS._replace(keyboard=keyboard, controller=controller)


def within_reach(bindings: Bindings, lacking: Collection[PadButton]) -> Bindings:
    """The default buttons, for a controller that lacks one that was chosen to press or move."""
    chosen, usual = bindings.controller, DEFAULT_BINDINGS.controller
    if any(chosen[each][0] in lacking and usual[each][0] not in lacking for each in _NEEDED):
        return bindings._replace(controller=usual)
    return bindings
