"""Publishes the top scene to assistive technology, and carries out its requests."""

import math
import sys
import time
from collections import deque
from concurrent.futures import Future
from typing import TYPE_CHECKING

from supertrash.stage.audio import Announcer
from supertrash.stage.reader.tree import (
    NEWS,
    WINDOW,
    Item,
    ItemKind,
    Numbers,
    Request,
    Verb,
    items,
    plain,
    writing,
)
from supertrash.stage.tween import Tween
from supertrash.stage.ui.controls import Control, Role, Slider, TextField
from supertrash.stage.ui.router import Router
from supertrash.stage.ui.scene import REPEAT_GUARD, Node, Scene, outline
from supertrash.stage.window import Window
from supertrash.words import Text
from supertrash.words import access as words
from supertrash.worker import Worker

if TYPE_CHECKING:
    from supertrash.stage.reader.adapter import Adapter

CONNECTS_UNSEEN = sys.platform in ("win32", "darwin")
"""Whether `connect` must come before the window is shown. Elsewhere it can wait for a picture."""
ASK_AGAIN_AFTER = 3.0
"""Seconds between checks of whether a screen reader is running."""
_FULL_STOPS = tuple(".!?…:")


class ScreenReader:
    def __init__(self, announcer: Announcer) -> None:
        self.inbox: deque[Request | bool] = deque()
        self.adapter: Adapter | None = None
        self._announcer = announcer
        self._numbers = Numbers()
        self._worker = Worker("reader")
        self._presence: Future[bool] | None = None
        self._guard: Tween | None = None
        """Runs after a press that opened another screen."""
        self._forget()

    def _forget(self) -> None:
        self._scene: Scene | None = None
        self._state: object = None
        self._place: tuple[object, bool] | None = None
        self._nodes: list[Node] = []
        self._written: dict[str, list[str]] = {}
        self._sent: dict[int, Item] = {}
        self._focus, self._news = WINDOW, ""
        self._asked_at = -math.inf

    def connect(self, handle: int) -> None:
        """Starts to wait for the system's service. Where AccessKit cannot load, nothing comes."""
        if self.adapter or (CONNECTS_UNSEEN and not handle):
            return
        try:
            from supertrash.stage.reader.adapter import Adapter

            self.adapter = Adapter(handle, self.inbox)
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException:  # A panic in Rust is no `Exception`.
            self.adapter = None

    def close(self) -> None:
        self.adapter, self._announcer.is_listening = None, False
        self._worker.close(0)

    def take_requests(self, router: Router) -> None:
        """Deals with what is in the inbox, as far as the top scene is ready for it."""
        while self.inbox and (isinstance(self.inbox[0], bool) or not router.top.is_guarded):
            scene = router.top
            self._take(self.inbox.popleft(), scene)
            if router.top is not scene:
                self._guard = router.top.timeline.timer(REPEAT_GUARD)

    def _take(self, message: Request | bool, scene: Scene) -> None:
        if isinstance(message, bool):
            self._forget()
            self._announcer.is_listening, self._announcer.has_reader = message, False
        elif scene is self._scene:
            ids = (each.id for each in self._nodes if self._numbers.of(each.id) == message.number)
            control = scene.control(next(ids, None))
            if control and not self._is_double_press(message, scene, control):
                self._guard = None
                _carry_out(message, scene, control)

    def _is_double_press(self, request: Request, scene: Scene, control: Control) -> bool:
        """Whether it presses the focus of a screen that the last press has only just opened."""
        guard = self._guard
        is_early = guard is not None and guard.timeline is scene.timeline and not guard.done
        return is_early and request.verb is Verb.PRESS and control is scene.focused

    def publish(self, scene: Scene, window: Window, banner: Text) -> None:
        """Sends whatever has changed. Call it in each frame while the announcer is listening."""
        assert self.adapter
        told, voiced = self._announcer.take()
        focused = scene.focused
        state = scene.widgets, focused, focused and focused.value, banner
        place = window.bounds, window.has_focus
        self._follow_presence(scene, should_ask=bool(told or voiced) or place != self._place)
        if told or voiced or self._announcer.was_asked or state != self._state:
            self._state = state
            news = [*map(plain, told), *self._follow(scene, banner, voiced)]
            self._send(scene, _as_speech(news))
            self._announcer.was_asked = False
        if place != self._place:
            self._place = place
            self.adapter.place(window.bounds, focused=window.has_focus)

    def _follow_presence(self, scene: Scene, *, should_ask: bool) -> None:
        """No system says when a reader starts or stops, so it is asked when there is speech."""
        if self._presence is None:
            if should_ask and time.monotonic() - self._asked_at >= ASK_AGAIN_AFTER:
                self._asked_at = time.monotonic()
                self._presence = self._worker.submit(_is_reader_running)
        elif self._presence.done():
            self._announcer.has_reader, self._presence = self._presence.result(), None
            if self._announcer.replaces_voice:
                scene.audio.hush()

    def _follow(self, scene: Scene, banner: Text, voiced: list[Text]) -> list[str]:
        """Returns the scene's new speech and text, less what the focused control reads out."""
        if scene is not self._scene:
            self._scene, self._written = scene, {}
            self._numbers.forget()
        self._nodes = list(outline(scene.widgets))
        before = {} if self._announcer.was_asked else self._written
        self._written = {} if scene.tells_reader else writing(scene.name, self._nodes)
        self._written.setdefault("", []).append(plain(banner))
        fresh = []
        for group, lines in self._written.items():
            if not group:
                fresh += [line for line in lines if line not in before.get("", ())]
            elif lines != before.get(group):
                fresh += [group, *lines]
        known = [*fresh, *(plain(each.group) for each in self._nodes)]
        if focused := scene.focused:
            known += [plain(focused.label), plain(focused.description)]
        said = () if scene.tells_reader else dict.fromkeys(map(plain, voiced))
        return [line for line in said if not any(line in each for each in known)] + fresh

    def _send(self, scene: Scene, news: str) -> None:
        assert self.adapter
        tree = dict(items(scene.name, self._nodes, self._numbers))
        focus = self._numbers.of(scene.focused.id) if scene.focused else WINDOW
        was, now = self._sent.get(focus), tree[focus]
        if focus == self._focus and now.role is Role.CHOICE and was and now.value and not was.value:
            news = f"{words.SELECTED} {news}".strip()  # Orca says so only if it saw the key.
        if news:  # Only a change is spoken, so a repeat differs by a space.
            self._news = news + " " * (news == self._news)
        tree[NEWS] = Item(ItemKind.NEWS, self._news)
        if not self.adapter.has_live_regions:
            self._hang_on_focus(tree, focus, self._news if news else "")
        changed = {number: item for number, item in tree.items() if item != self._sent.get(number)}
        if changed or focus != self._focus:
            self.adapter.update(changed, focus)
        self._sent, self._focus = tree, focus

    def _hang_on_focus(self, tree: dict[int, Item], focus: int, news: str) -> None:
        """Orca reads out each change to the focused control, so that is where news goes."""
        item = tree[focus]
        if news:
            is_enough = self._announcer.was_asked or item.description in news
            both = news if is_enough else f"{news} {item.description}"
            tree[focus] = item._replace(description=both)
        elif focus == self._focus and focus in self._sent:
            tree[focus] = item._replace(description=self._sent[focus].description)
        if self._focus not in (focus, WINDOW) and self._focus in tree:
            # It hears of the move last, so the control that is being left changes a frame later.
            tree[self._focus], self._state = self._sent[self._focus], None


def _is_reader_running() -> bool:
    from supertrash.stage.reader.adapter import is_reader_running

    return is_reader_running()


def _as_speech(lines: list[str]) -> str:
    """A full stop after each, so that the reader pauses there."""
    return " ".join(line if line.endswith(_FULL_STOPS) else f"{line}." for line in lines if line)


def _carry_out(request: Request, scene: Scene, control: Control) -> None:
    verb, _, value = request
    scene.lose_attention()  # So that no press is taken for the second half of a double click.
    if control.focusable:
        scene.focus_on(control.id)
        scene.focus.visible = True
    if verb is Verb.PRESS:
        if isinstance(control, TextField) and control.has_board:
            scene.spell(control)
        else:
            scene.activate(control)
    elif isinstance(control, TextField) and isinstance(value, str):
        control.set(value)
    elif isinstance(control, Slider) and verb is not Verb.FOCUS and not isinstance(value, str):
        level = value + control.level * (verb is Verb.STEP)
        control.set(round(min(control.most, max(0, level))))
