"""AccessKit's adapter for each system, and the test of whether a screen reader is running.

Its accessibility service being on says too little: touch keyboards and magnifiers turn that on
too, and a child who has one of those still needs the game's voice.
"""

import ctypes
import subprocess
import sys
from collections import deque
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import accesskit
import pygame

from supertrash.stage.reader.tree import WINDOW, Item, ItemKind, Request, Verb
from supertrash.stage.system import output_of
from supertrash.stage.ui.controls import Role

_ROLES: dict[Role | ItemKind, Any] = {
    Role.BUTTON: accesskit.Role.BUTTON,
    Role.CHOICE: accesskit.Role.RADIO_BUTTON,
    Role.SWITCH: accesskit.Role.CHECK_BOX,  # Orca 43 does not say when a switch changes.
    Role.SLIDER: accesskit.Role.SLIDER,
    Role.TEXT_FIELD: accesskit.Role.TEXT_INPUT,
    Role.TEXT: accesskit.Role.LABEL,
    ItemKind.WINDOW: accesskit.Role.WINDOW,
    ItemKind.GROUP: accesskit.Role.GROUP,
    ItemKind.NEWS: accesskit.Role.LABEL,
}
_TEXT_RUN = 1 << 62
"""Added to a text field's number, for the node that holds its letters."""
_MAC_WINDOW_CLASS = "SDLWindow"


_VERBS = (
    (accesskit.Action.CLICK, Verb.PRESS, 0),
    (accesskit.Action.FOCUS, Verb.FOCUS, 0),
    (accesskit.Action.SET_VALUE, Verb.SET, 0),
    (accesskit.Action.INCREMENT, Verb.STEP, 1),
    (accesskit.Action.DECREMENT, Verb.STEP, -1),
)


class Adapter:
    """The link to the system's accessibility service.

    From any thread, it puts in `inbox` each `Request`, and whether the service is now on.

    On Linux, AccessKit reports the service holding a lock that its methods take with the GIL
    held. So those reports run no Python code, which could lose the GIL midway, and no method may
    be called until the service is known to be on.
    """

    def __init__(self, handle: int, inbox: deque[Request | bool]) -> None:
        """`handle` is the system's for the window, which on Windows and macOS is still hidden."""
        self._inbox, self._system = inbox, sys.platform
        on, off = partial(inbox.append, True), partial(inbox.append, False)
        if self._system == "win32":
            self._native = accesskit.windows.SubclassingAdapter(handle, on, self._asked)
        elif self._system == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class(_MAC_WINDOW_CLASS)
            self._native = accesskit.macos.SubclassingAdapter.for_window(handle, on, self._asked)
        else:
            self._native = accesskit.unix.Adapter(on, self._asked, off)
        self.has_live_regions = self._system in ("win32", "darwin")
        """Orca 43 ignores them."""

    def update(self, changed: Mapping[int, Item], focus: int) -> None:
        update = accesskit.TreeUpdate(focus)
        update.tree = accesskit.Tree(WINDOW)
        for number, item in changed.items():
            update.nodes.extend(self._nodes(number, item))
        self._call(self._native.update_if_active, lambda: update)

    def place(self, window: pygame.Rect, *, focused: bool) -> None:
        """Says where the window is and whether it has the keyboard. Windows sees that itself."""
        if self._system == "darwin":
            self._call(self._native.update_view_focus_state, focused)
        elif self._system != "win32":
            self._call(self._native.set_root_window_bounds, _rect(*window), _rect(*window))
            self._call(self._native.update_window_focus_state, focused)

    def _call(self, method: Any, *arguments: object) -> None:
        # Once the service has gone off, it may be coming on again, and holding its lock.
        if False not in self._inbox.copy() and (events := method(*arguments)):
            events.raise_events()

    def _asked(self, request: Any) -> None:
        for action, verb, step in _VERBS:
            if request.action == action:
                value = request.data[1] if request.data else step
                self._inbox.append(Request(verb, request.target, value))

    def _nodes(self, number: int, item: Item) -> Iterator[tuple[int, Any]]:
        node = accesskit.Node(_ROLES[item.role])
        (node.set_value if item.role in (Role.TEXT, ItemKind.NEWS) else node.set_label)(item.label)
        node.set_children(list(item.children))
        if item.description:
            node.set_description(item.description)
        if item.rect:
            node.set_bounds(_rect(*item.rect))
        if item.disabled:
            node.set_disabled()
        if item.pressable:
            node.add_action(accesskit.Action.CLICK)
        if item.focusable:
            node.add_action(accesskit.Action.FOCUS)
        if item.role is ItemKind.NEWS and self.has_live_regions:
            node.set_live(accesskit.Live.POLITE)
        if isinstance(item.value, bool):
            node.set_toggled(accesskit.Toggled.TRUE if item.value else accesskit.Toggled.FALSE)
        elif isinstance(item.value, int):
            _make_adjustable(node, item.value, item.most)
        elif isinstance(item.value, str):
            yield number + _TEXT_RUN, _make_editable(node, item.value, number + _TEXT_RUN)
        yield number, node


def _rect(left: int, top: int, width: int, height: int) -> Any:
    return accesskit.Rect(left, top, left + width, top + height)


def _make_adjustable(node: Any, level: int, most: int) -> None:
    node.set_numeric_value(level)
    node.set_min_numeric_value(0)
    node.set_max_numeric_value(most)
    node.set_numeric_value_step(1)
    for action, verb, _ in _VERBS:
        if verb in (Verb.SET, Verb.STEP):
            node.add_action(action)


def _make_editable(node: Any, text: str, run_number: int) -> Any:
    """Returns the node for its letters, which a reader needs in order to echo typing."""
    run = accesskit.Node(accesskit.Role.TEXT_RUN)
    run.set_value(text)
    run.set_character_lengths([len(letter.encode()) for letter in text])
    run.set_word_lengths([min(len(text), 255)])
    caret = accesskit.TextPosition(run_number, len(text))
    node.set_children([run_number])
    node.set_value(text)
    node.set_text_selection(accesskit.TextSelection(caret, caret))
    node.add_action(accesskit.Action.SET_VALUE)
    return run


_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x00100000
_ASK_MAC = ("defaults", "read", "com.apple.universalaccess", "voiceOverOnOffKey")
_ASK_LINUX = (
    *("dbus-send", "--session", "--print-reply=literal", "--dest=org.a11y.Bus", "/org/a11y/bus"),
    *("org.freedesktop.DBus.Properties.Get", "string:org.a11y.Status"),
    "string:ScreenReaderEnabled",
)


def is_reader_running() -> bool:
    """It may take a while. If the system cannot be asked, the answer is yes."""
    if sys.platform == "win32":
        running, ask = ctypes.c_int(1), ctypes.windll.user32.SystemParametersInfoW
        ask(_SPI_GETSCREENREADER, 0, ctypes.byref(running), 0)
        # Narrator does not set that flag. It holds a mutex while it runs.
        kernel = ctypes.windll.kernel32
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(narrator)
        return bool(running.value or narrator)
    is_mac = sys.platform == "darwin"
    try:
        return output_of(_ASK_MAC if is_mac else _ASK_LINUX).split()[-1:] in ([b"1"], [b"true"])
    except subprocess.CalledProcessError:
        return not is_mac  # A Mac has no such setting until VoiceOver is first used.
    except (OSError, subprocess.SubprocessError):
        return True
