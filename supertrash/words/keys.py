"""The names of keys."""

from supertrash.words import Message

SPACE = Message("Space", context="key")
ENTER = Message("Enter", context="key")
ESC = Message("Esc", context="key")
TAB = Message("Tab", context="key")
UP = Message("Up", context="key")
DOWN = Message("Down", context="key")
LEFT = Message("Left", context="key")
RIGHT = Message("Right", context="key")
PAGE_DOWN = Message("Page Down", context="key")
PAGE_UP = Message("Page Up", context="key")
HOME = Message("Home", context="key")
END = Message("End", context="key")
BACKSPACE = Message("Backspace", context="key")
SHIFT = Message("Shift", context="key")
CTRL = Message("Ctrl", context="key")
ALT = Message("Alt", context="key")
CMD = Message("Cmd", context="key")
CHORD = Message("{modifier}+{key}", note="Two keys pressed together.")
