"""One screen's widgets: builds them, draws them and passes input to them."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple, assert_never

import pygame

from supertrash.stage.audio import Audio
from supertrash.stage.draw.cache import PendingPicture
from supertrash.stage.draw.theme import DESIGN_SIZE, Pixel, Viewport
from supertrash.stage.input.bindings import READING, Action
from supertrash.stage.input.events import (
    InputEvent,
    PointerCancelled,
    PointerDown,
    PointerMoved,
    PointerUp,
    Pressed,
    Typed,
)
from supertrash.stage.tween import Timeline
from supertrash.stage.ui.controls import Button, Control, Role, Slider, TextField, Value
from supertrash.stage.ui.focus import MOVES, Focus, Pointer
from supertrash.stage.ui.overlays import FocusRing, Prompts, tip_beside
from supertrash.stage.ui.widgets import Label, Widget
from supertrash.words import Text

REPEAT_GUARD = 0.4
"""Seconds within which a second press on one target is taken for a slip."""


class Person(NamedTuple):
    """Someone who can claim a controller."""

    id: Hashable
    """Not None, and the same from one game to the next, wherever they sit."""
    name: Text
    face: str
    """The name of a picture."""


class Scene:
    """A screen. It yields its widgets from `build`, and calls `refresh` when they change.

    It is drawn again after `refresh` or `redraw`, and while a tween on its `timeline` runs.
    Otherwise it rests and costs nothing.
    """

    name: Text = ""
    """Shown in the window's title."""
    overlay = False
    """Whether it floats over a dimmed picture of the scene beneath."""
    fades_in = True
    tells_reader = False
    """Whether it tells a screen reader its own news, in place of having new text read out."""
    tune = "title"
    """The music in `assets/music` that it wants. An overlay keeps that of the scene beneath."""

    def __init__(self, audio: Audio) -> None:
        self.audio = audio
        self.viewport = Viewport(DESIGN_SIZE)
        self.timeline = Timeline()
        """Runs only while this scene is on top."""
        self.opened = self.timeline.cue()
        self.pointer = Pointer(self.timeline)
        self.focus = Focus()
        self.prompts = Prompts()
        self.widgets: list[Widget] = []
        self.controls: list[Control] = []
        self.stale: pygame.Rect | None = self.viewport.bounds
        """The part that needs drawing again."""
        self._named: Hashable = None
        """The id of the control whose tip is showing."""
        self._last_activated: Hashable = None
        self._repeat_guard = self.timeline.still()

    # What subclasses override

    def build(self) -> Iterable[Widget]:
        """The widgets for `self.viewport`, back to front."""
        return ()

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        """Draws what is behind the widgets."""

    def shown(self) -> None:
        """It has come to the top, for the first time or again."""

    def close(self) -> None:
        """It has left the stack: let go of anything large, without waiting to be collected."""

    def back(self) -> None:
        """The player asked to go back."""

    def perform(self, action: Action) -> bool:
        """Offered each action that the focused control did not use; returns whether it used it."""
        return False

    def press_nothing(self) -> None:
        """A click landed on no control."""

    @property
    def people(self) -> Sequence[Person]:
        """Those who take turns here. Bots are left out."""
        return ()

    @property
    def mover(self) -> Hashable:
        """The id of whoever may play now, or None if anybody may."""
        return None

    @property
    def is_guarded(self) -> bool:
        """Whether presses are being ignored as leftovers. A screen reader's press then waits."""
        return False

    @property
    def decision(self) -> Hashable:
        """When this changes, one-switch scanning starts again from the default control."""
        return None

    def cheer(self, person: Hashable) -> None:
        """The person with this id pressed a button of their own controller, out of turn."""

    def capture(self, pressed: Pressed) -> bool:
        """Offered each key or button before its action is; returns whether it used it."""
        return False

    def spell(self, field: TextField) -> None:
        """The player wants to fill `field` in without a keyboard."""

    def writing(self) -> Iterable[pygame.Rect]:
        """Where there may be words or numbers, which the picture of a key keeps clear of."""
        edge = -self.viewport.px(16)
        for each in self.widgets:
            if isinstance(each, Label):
                yield each.reach(self.viewport)
            elif each.written:
                yield each.rect
            elif isinstance(each, Control):
                is_icon = isinstance(each, Button) and each.icon_only
                yield each.rect.scale_by(0.5) if is_icon else each.rect.inflate(edge, edge)

    def shows_focus(self, focused: Control) -> bool:
        return self.focus.visible

    @property
    def caption(self) -> Text:
        return self.name

    # Building and drawing

    def lay_out(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.timeline.reduced_motion = viewport.look.reduced_motion
        self.pointer.cancel()
        self.refresh()

    def refresh(self) -> None:
        """Builds the widgets again."""
        self.widgets = list(self.build())
        self.controls = [widget for widget in self.widgets if isinstance(widget, Control)]
        self._follow_pointer()
        self.redraw()

    def redraw(self, area: pygame.Rect | None = None) -> None:
        """Asks for `area` to be drawn again, or else all of the scene."""
        area = area or self.viewport.bounds
        self.stale = self.stale.union(area) if self.stale else area

    @property
    def needs_drawing(self) -> bool:
        return self.stale is not None

    def update(self, dt: float) -> None:
        if self.timeline.advance(dt):
            self.redraw()
        if self.pointer.resting_on not in (None, self._named):
            pointed = self.control(self.pointer.resting_on)
            if pointed and not pointed.quiet_on_hover:
                self._name(pointed)

    def prepare(self) -> Iterator[PendingPicture | None]:
        """Gets its pictures into the cache, a little at each step, before it is first shown.

        A step may give a picture that is being drawn ahead, to be waited for.
        """
        nowhere = pygame.Surface((1, 1))
        for widget in self.widgets_to_draw():
            widget.draw(nowhere, self.viewport)
            yield None

    def draw(self, surface: pygame.Surface, *, whole: bool = True) -> bool:
        """Returns whether it drew anything. Unless `whole`, `surface` holds its last picture."""
        surface.set_clip(None if whole else self.stale)
        self.stale = None
        self.draw_backdrop(surface)
        for widget in self.widgets_to_draw():
            widget.draw(surface, self.viewport)
        surface.set_clip(None)
        return True

    def widgets_to_draw(self) -> Iterator[Widget]:
        """Its widgets as they look just now, and then the focus ring and the tip."""
        focused, named = self.focused, self.named
        for control in self.controls:
            control.focused, control.lift = control is focused, self.pointer.lift_of(control)
        yield from self.widgets
        ringed = focused if focused and self.shows_focus(focused) else None
        if ringed:
            yield FocusRing(ringed.rect)
        yield from self.prompts.over(self.controls, self.focus, ringed, self.viewport, self.writing)
        if named and named.tip:
            yield tip_beside(named.rect, named.tip, self.viewport)

    # Controls

    def control(self, id: Hashable) -> Control | None:
        return next((control for control in self.controls if control.id == id), None)

    def control_at(self, point: Pixel) -> Control | None:
        under = (each for each in reversed(self.controls) if each.rect.collidepoint(point))
        return next(under, None)

    @property
    def focused(self) -> Control | None:
        return self.focus.among(self.controls)

    @property
    def named(self) -> Control | None:
        """The control whose tip is showing."""
        return self.control(self._named)

    def focus_on(self, id: Hashable) -> None:
        """Puts the focus on the control with `id`; None sends it back to the default."""
        self.focus.id = id
        self.show_tip(None)

    def show_tip(self, id: Hashable) -> None:
        """Writes a control's tip beside it until the pointer or the focus moves on."""
        self._named = id
        self.redraw()

    def lose_attention(self) -> None:
        """Forgets the pointer, and hides the focus ring and any tip."""
        self.focus.visible, self.focus.group, self.prompts = False, (), Prompts()
        self._named = self._last_activated = None
        self.pointer.cancel()
        self.point(None)

    def come_to_top(self, *, show_focus: bool) -> None:
        self.lose_attention()
        self.focus.visible = show_focus
        self.refresh()
        if self.opened.elapsed and not show_focus and self.focused:
            self._leave_focus(self.focused)
        self.shown()
        if show_focus and isinstance(self.focused, Button) and self.focused.says:
            self._named = self.focused.id
            self.audio.say_next(self.focused.says)

    def _name(self, control: Control) -> None:
        self._named = control.id
        if control.says:
            self.audio.say(control.says)
            self.redraw()

    # Input

    def handle(self, event: InputEvent) -> None:
        match event:
            case PointerMoved(point):
                self.point(point)
                return
            case PointerDown(point):
                self.press(point)
            case PointerUp(point):
                self.pointer.release(point)
            case PointerCancelled():
                self.pointer.cancel()
            case Typed(text):
                if self.focused:
                    self.focused.type(text)
            case Action():
                self._act(event)
            case _:
                assert_never(event)
        self.redraw()

    def point(self, point: Pixel | None) -> None:
        """The pointer is at `point`, or has left."""
        self.pointer.move(point)
        self._follow_pointer()

    def press(self, point: Pixel) -> None:
        self.focus.visible = False
        self.point(point)
        self.pointer.held = control = self.control_at(point)
        if control is None:
            self.press_nothing()
            return
        self._leave_focus(control)
        self._click(control)
        control.press(point)

    def activate(self, control: Control) -> None:
        """Presses `control` without the pointer."""
        self.focus.visible = True
        if control.repeatable or control.id != self._last_activated or self._repeat_guard.done:
            self._last_activated, self._repeat_guard = control.id, self.timeline.timer(REPEAT_GUARD)
            self.show_tip(None)
            self._click(control)
            control.activate()

    def _act(self, action: Action) -> None:
        focused = self.focused
        if (focused and focused.perform(action)) or self.perform(action):
            return
        shortcut = next((each for each in self.controls if each.shortcut is action), None)
        if shortcut and action is not Action.BACK:
            self.activate(shortcut)
        elif action in (Action.BACK, Action.MENU):
            self.back()
        elif action in READING:
            self.audio.announcer.was_asked = True
        elif action is Action.CONFIRM and focused:
            self.activate(focused)
        elif action in MOVES and (reached := self.focus.move(self.controls, action)):
            self.point(None)
            self.audio.play("focus")
            self._name(reached)

    def _leave_focus(self, control: Control) -> None:
        """With no ring showing, Space presses the default control, not the last one clicked."""
        takes_keys = isinstance(control, Slider | TextField)
        default = Focus().among(self.controls)
        would_leave = default is not None and default.shortcut is Action.BACK
        self.focus_on(control.id if takes_keys or would_leave else None)

    def _follow_pointer(self) -> None:
        point = self.pointer.point
        if self.pointer.hover(point and self.control_at(point)):
            self.show_tip(None)

    def _click(self, control: Control) -> None:
        if isinstance(control, Button):
            self.audio.play("click" if control.enabled else "refuse")


class Node(NamedTuple):
    """A control, or a piece of static text. Nodes with the same `group` belong together."""

    id: Hashable
    role: Role
    label: Text
    value: Value
    group: Text
    rect: pygame.Rect
    control: Control | None = None


def outline(widgets: Sequence[Widget]) -> Iterator[Node]:
    """Text is numbered in order, and left out where a control lying on it says the same."""
    controls = [widget for widget in widgets if isinstance(widget, Control)]
    texts = 0
    for each in widgets:
        if isinstance(each, Control):
            yield Node(each.id, each.role, each.label, each.value, each.group, each.rect, each)
        elif each.written and not any(
            control.label == each.written and control.rect.colliderect(each.rect)
            for control in controls
        ):
            texts += 1
            yield Node((Role.TEXT, texts), Role.TEXT, each.written, None, each.group, each.rect)
