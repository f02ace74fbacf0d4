"""What a player can ask for, whatever the device, and which keys and buttons ask for it."""

import sys
from collections.abc import Mapping
from enum import Enum, Flag, StrEnum, auto
from typing import NamedTuple

import pygame

from supertrash.words import Text, keys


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
    """Any of the others, during one-switch scanning."""


class Bindings(NamedTuple):
    """One table for each device."""

    keyboard: Mapping[Action, tuple[Key, ...]]
    controller: Mapping[Action, tuple[PadButton, ...]]


def _with_control_or_command(cap: Text, code: int) -> tuple[Key, Key]:
    return Key(cap, code, Modifier.CONTROL), Key(cap, code, Modifier.COMMAND)


DEFAULT_BINDINGS = Bindings(
    keyboard={
        Action.CONFIRM: (
            Key(keys.SPACE_KEY, pygame.K_SPACE),
            Key(keys.ENTER, pygame.K_RETURN),
            Key(keys.ENTER, pygame.K_KP_ENTER),
        ),
        Action.BACK: (Key(keys.ESC, pygame.K_ESCAPE),),
        Action.UP: (Key(keys.UP, pygame.K_UP),),
        Action.DOWN: (Key(keys.DOWN, pygame.K_DOWN),),
        Action.LEFT: (Key(keys.LEFT, pygame.K_LEFT),),
        Action.RIGHT: (Key(keys.RIGHT_KEY, pygame.K_RIGHT),),
        Action.NEXT: (Key(keys.TAB, pygame.K_TAB),),
        Action.PREVIOUS: (Key(keys.TAB, pygame.K_TAB, Modifier.SHIFT),),
        Action.NEXT_PAGE: (Key(keys.PAGE_DOWN, pygame.K_PAGEDOWN),),
        Action.PREVIOUS_PAGE: (Key(keys.PAGE_UP, pygame.K_PAGEUP),),
        Action.FIRST_PAGE: (Key(keys.HOME, pygame.K_HOME),),
        Action.LAST_PAGE: (Key(keys.END, pygame.K_END),),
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
            Key(keys.ENTER, pygame.K_RETURN, Modifier.ALT),
        ),
        Action.ERASE: (Key(keys.BACKSPACE, pygame.K_BACKSPACE),),
        Action.ERASE_ALL: _with_control_or_command(keys.BACKSPACE, pygame.K_BACKSPACE),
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
    pygame.K_DELETE: keys.DELETE,
    pygame.K_INSERT: keys.INSERT,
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
