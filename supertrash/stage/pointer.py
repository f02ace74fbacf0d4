"""Where the pointer is among a scene's controls, and which of them it is holding down."""

from collections.abc import Hashable

from supertrash.stage.animation import Timeline
from supertrash.stage.controls import Control
from supertrash.stage.easing import ease_out
from supertrash.stage.geometry import Pixel

NAMING_DELAY = 0.7
"""Seconds of pointing at a control before it says its name."""
_LIFT_TIME = 0.1


class Pointer:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.point: Pixel | None = None
        self.over: Hashable = None
        """The id of the control that it is over."""
        self.held: Control | None = None
        """The control that it went down on, which may be from before a rebuild."""
        self._lift = timeline.still()

    def hover(self, control: Control | None) -> bool:
        """Notes what it is over, and returns whether that has changed."""
        over = control.id if control else None
        if over == self.over:
            return False
        self.over, self._lift = over, self._timeline.tween(_LIFT_TIME)
        return True

    @property
    def resting_on(self) -> Hashable:
        """The id of the control that it has stayed over for long enough to ask its name."""
        return self.over if self._lift.elapsed >= NAMING_DELAY and not self.held else None

    def lift_of(self, control: Control) -> float:
        if self.held and control.id == self.held.id:
            return -1
        return ease_out(self._lift.value) if control.id == self.over else 0

    def move(self, point: Pixel | None) -> None:
        self.point = point
        if self.held and point:
            self.held.drag(point)

    def release(self, point: Pixel) -> None:
        held, self.held = self.held, None
        if held:
            # Someone who has just pressed a thing does not need to be told its name.
            self.point = self.over = None
            held.release(point)

    def cancel(self) -> None:
        held, self.held = self.held, None
        if held:
            held.cancel()
