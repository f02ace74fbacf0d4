"""The player's own keys and buttons, laid over the defaults so that nobody is locked out.

Each remappable action has at most one key and one button of its own. Enter, Esc, Tab and the
digits never change, so a keyboard always reaches everything. On a controller, Start and the stick
never change, and pressing and moving always keep a button that the controller has.
"""

from collections.abc import Collection, Mapping
from typing import Generic, TypeVar

from msgspec import Struct

from supertrash.stage.actions import (
    DEFAULT_BINDINGS,
    READING,
    Action,
    Bindings,
    Key,
    PadButton,
    key_for,
)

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
        """What each action has. Changes that make no sense give way to the defaults."""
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
