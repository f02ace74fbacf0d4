"""One screen: its widgets, and the pointer and the keyboard focus among them."""

from collections.abc import Hashable, Iterable

import pygame

from supertrash.stage import focus, shapes
from supertrash.stage.audio import Audio
from supertrash.stage.controls import Button, Control
from supertrash.stage.easing import between, ease_out
from supertrash.stage.geometry import Pixel
from supertrash.stage.theme import DESIGN_SIZE, Viewport
from supertrash.stage.tips import draw_tip
from supertrash.stage.widgets import Widget
from supertrash.words import Text

NAMING_DELAY = 0.7
"""Seconds of pointing at a control before it says its name."""
REPEAT_GUARD = 0.4
"""Seconds within which a second press on one target is taken for a double click."""
_LIFT_TIME = 0.1
_ACTIVATE_KEYS = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)


class Scene:
    """Subclasses yield their widgets from `build`, and call `refresh` when that would change."""

    name: Text = ""
    """Shown in the window's title."""
    overlay = False
    """Whether it floats over a dimmed picture of the scene beneath."""

    def __init__(self, audio: Audio) -> None:
        self.audio = audio
        self.viewport = Viewport(DESIGN_SIZE)
        self.clock = 0.0
        """Seconds that this scene has spent on top."""
        self.keyboard = False
        """Whether the keyboard was used last, so that the focus ring shows."""
        self.widgets: list[Widget] = []
        self.controls: list[Control] = []
        self._focus_key: Hashable = None
        self._pointer: Pixel | None = None
        self._pointed_key: Hashable = None
        self._pointed_at = 0.0
        self._named_key: Hashable = None
        self._pressed: Control | None = None
        self._last_activated: tuple[Hashable, float] = (None, 0.0)
        self._changed = True
        self._animate_until = 0.0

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
        """Escape was pressed."""

    def shortcut(self, event: pygame.Event) -> bool:
        """Offered each key press; returns whether it used it."""
        return False

    def wheel(self, notches: int) -> None:
        """The mouse wheel turned; up is positive."""

    def press_nothing(self) -> None:
        """A click landed on no control."""

    def shows_focus(self, focused: Control) -> bool:
        return self.keyboard

    @property
    def caption(self) -> Text:
        return self.name

    # Building and drawing

    def lay_out(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self._pressed = None
        self.refresh()

    def refresh(self) -> None:
        self.widgets = list(self.build())
        self.controls = [widget for widget in self.widgets if isinstance(widget, Control)]
        self._follow_pointer()
        self.animate(0)

    def animate(self, seconds: float) -> None:
        """Redraws now and for `seconds` more. Otherwise the screen rests and costs nothing."""
        self._changed = True
        self._animate_until = max(self._animate_until, self.clock + seconds)

    @property
    def needs_drawing(self) -> bool:
        return self._changed

    def update(self, dt: float) -> None:
        self._changed |= self.clock < self._animate_until
        self.clock += dt
        dwelt = self.clock - self._pointed_at >= NAMING_DELAY
        if dwelt and self._pointed_key not in (None, self._named_key) and not self._pressed:
            pointed = self.control(self._pointed_key)
            if pointed and not pointed.shy:
                self._name(pointed)

    def draw(self, surface: pygame.Surface) -> None:
        self._changed = False
        focused = self.focused
        rise = ease_out(between(self.clock - self._pointed_at, 0, _LIFT_TIME))
        for control in self.controls:
            control.focused = control is focused
            pressed = self._pressed is not None and control.key == self._pressed.key
            control.lift = -1 if pressed else rise if control.key == self._pointed_key else 0
        self.draw_backdrop(surface)
        for widget in self.widgets:
            widget.draw(surface, self.viewport)
        if focused and self.shows_focus(focused):
            shapes.draw_focus_ring(surface, focused.rect, self.viewport)
        named = self.control(self._named_key)
        if named and named.tip:
            draw_tip(surface, self.viewport, named.tip, named.rect)

    # Controls

    def control(self, key: Hashable) -> Control | None:
        return next((control for control in self.controls if control.key == key), None)

    def control_at(self, point: Pixel) -> Control | None:
        under = (each for each in reversed(self.controls) if each.rect.collidepoint(point))
        return next(under, None)

    @property
    def focused(self) -> Control | None:
        """The control that was last chosen if it is still here, or else the default one."""
        return max(
            (control for control in self.controls if control.focusable),
            key=lambda control: (control.key == self._focus_key, control.default),
            default=None,
        )

    def focus(self, key: Hashable) -> None:
        """Puts the focus on the control with `key`; None sends it back to the default."""
        self._focus_key = key
        self._named_key = None
        self.animate(0)

    def show_tip(self, key: Hashable) -> None:
        """Writes a control's tip beside it until the pointer or the focus moves on."""
        self._named_key = key
        self.animate(0)

    def lose_attention(self) -> None:
        """Forgets the pointer, and hides the focus ring and any tip."""
        self.keyboard = False
        self._pressed = self._named_key = None
        self._last_activated = (None, 0.0)
        self.point(None)

    def come_to_top(self, *, keyboard: bool) -> None:
        self.lose_attention()
        self.keyboard = keyboard
        self.refresh()
        self.shown()
        if keyboard and isinstance(self.focused, Button):
            self._named_key = self.focused.key
            self.audio.say_next(self.focused.says)

    def _name(self, control: Control) -> None:
        self._named_key = control.key
        if control.says:
            self.audio.say(control.says)
            self.animate(0)

    # Input

    def point(self, point: Pixel | None) -> None:
        """The pointer is at `point`, or has left."""
        self._pointer = point
        if self._pressed and point:
            self._pressed.drag(point)
        self._follow_pointer()

    def _follow_pointer(self) -> None:
        control = self._pointer and self.control_at(self._pointer)
        key = control.key if control else None
        if key != self._pointed_key:
            self._pointed_key, self._pointed_at, self._named_key = key, self.clock, None
            self.animate(_LIFT_TIME)

    def press(self, point: Pixel) -> None:
        self.keyboard = False
        self._pressed = None
        self.point(point)
        self.animate(0)
        self._pressed = control = self.control_at(point)
        if control is None:
            self.press_nothing()
            return
        self.focus(control.key)
        self._click(control)
        control.press(point)

    def release(self, point: Pixel) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed:
            # Someone who has just pressed a thing does not need to be told its name.
            self._pointer = self._pointed_key = None
            self.animate(0)
            pressed.release(point)

    def handle_key(self, event: pygame.Event) -> None:
        """A key went down, or text was typed."""
        focused = self.focused
        self.animate(0)
        if (focused and focused.handle(event)) or event.type != pygame.KEYDOWN:
            return
        if event.key == pygame.K_ESCAPE:
            self.back()
        elif self.shortcut(event) or focused is None:
            return
        elif event.key in focus.KEYS:
            self._move_focus(focused, event)
        elif event.key in _ACTIVATE_KEYS:
            self.activate(focused)

    def activate(self, control: Control) -> None:
        """Presses `control` from the keyboard."""
        self.keyboard = True
        key, then = self._last_activated
        if control.repeatable or key != control.key or self.clock - then >= REPEAT_GUARD:
            self._last_activated = control.key, self.clock
            self._named_key = None
            self._click(control)
            control.activate()

    def _move_focus(self, focused: Control, event: pygame.Event) -> None:
        if self.keyboard:  # The first press only shows where the focus is.
            focused = focus.moved([c for c in self.controls if c.focusable], focused, event)
        self.keyboard = True
        self.point(None)
        self.focus(focused.key)
        self.audio.play("focus")
        self._name(focused)

    def _click(self, control: Control) -> None:
        if isinstance(control, Button):
            self.audio.play("click" if control.enabled else "refuse")
