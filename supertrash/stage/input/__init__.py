"""Keys, mouse and controllers, as actions and pointer events."""

from supertrash.stage.input.bindings import (
    CONTROLLER,
    KEYBOARD,
    READING,
    REMAPPABLE,
    SLOTS,
    Action,
    Bindings,
    Device,
    capital,
    remapped,
)
from supertrash.stage.input.events import Input, InputEvent, PointerDown, PointerUp, Pressed
