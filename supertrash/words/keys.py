"""The names of keys and of a controller's buttons."""

from supertrash.words import Message

SPACE_KEY = Message("Space", context="key")
ENTER = Message("Enter", context="key")
ESC = Message("Esc", context="key")
TAB = Message("Tab", context="key")
UP = Message("Up", context="key")
DOWN = Message("Down", context="key")
LEFT = Message("Left", context="key")
RIGHT_KEY = Message("Right", context="key")
PAGE_DOWN = Message("Page Down", context="key")
PAGE_UP = Message("Page Up", context="key")
HOME = Message("Home", context="key")
END = Message("End", context="key")
BACKSPACE = Message("Backspace", context="key")
DELETE = Message("Delete", context="key")
INSERT = Message("Insert", context="key")
SHIFT = Message("Shift", context="key")
CTRL = Message("Ctrl", context="key")
ALT = Message("Alt", context="key")
CMD = Message("Cmd", context="key")
CHORD = Message("{modifier}+{key}", note="Two keys pressed together.")
BUTTONS = {
    "bottom": Message("Bottom button", note="Of a controller's four face buttons."),
    "east": Message("Right button"),
    "west": Message("Left button"),
    "top": Message("Top button"),
    "up": UP,
    "down": DOWN,
    "left": LEFT,
    "right": RIGHT_KEY,
    "left_shoulder": Message("L1", context="controller"),
    "right_shoulder": Message("R1", context="controller"),
    "left_trigger": Message("L2", context="controller"),
    "right_trigger": Message("R2", context="controller"),
    "left_stick": Message("L3", context="controller"),
    "right_stick": Message("R3", context="controller"),
    "select": Message("Select", context="controller"),
    "start": Message("Start", context="controller"),
}
