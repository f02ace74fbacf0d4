"""Which control has the keyboard focus, and which the pointer is over or holding down."""

from collections.abc import Hashable, Sequence

import pygame

from supertrash.stage.draw.theme import Pixel
from supertrash.stage.input.bindings import HEADINGS, Action
from supertrash.stage.tween import Timeline, ease_out
from supertrash.stage.ui.controls import Control

_STEPS = {Action.NEXT: 1, Action.PREVIOUS: -1}
MOVES = (*_STEPS, *HEADINGS)
"""The actions that move the focus."""


class Focus:
    """Remembers a control by its id, so it outlasts the scene being rebuilt."""

    def __init__(self) -> None:
        self.id: Hashable = None
        self.visible = False
        """Whether the ring shows, which it does until the pointer is next used."""
        self.group: Sequence[Hashable] = ()
        """The ids of the controls that one-switch scanning is offering together."""
        self.leaving = False
        """Whether it is offering the way out of that group."""

    def among(self, controls: Sequence[Control]) -> Control | None:
        """The control that was last chosen if it is still there, or else the default one."""
        return max(
            (control for control in controls if control.focusable),
            key=lambda control: (control.id == self.id, control.default),
            default=None,
        )

    def move(self, controls: Sequence[Control], action: Action) -> Control | None:
        """Returns the newly focused control. The first move only shows where the focus is."""
        focused = self.among(controls)
        if focused:
            if self.visible:
                focused = neighbour([each for each in controls if each.focusable], focused, action)
            self.id, self.visible = focused.id, True
        return focused


def neighbour(controls: Sequence[Control], current: Control, action: Action) -> Control:
    """The control next to `current`: in order for next and previous, by position otherwise.

    The two ends of a row meet, which is the way round a slider, since that keeps Left and Right.
    """
    if action in _STEPS:
        return controls[(controls.index(current) + _STEPS[action]) % len(controls)]
    heading = pygame.Vector2(HEADINGS[action])
    here = current.rect

    def ahead(control: Control) -> float:
        return heading.dot(pygame.Vector2(control.rect.center) - here.center)

    def distance(control: Control) -> float:
        """From edge to edge, or a large control would lose to the small ones all round it."""
        there = control.rect
        across = max(0, there.left - here.right, here.left - there.right)
        down = max(0, there.top - here.bottom, here.top - there.bottom)
        gap, aside = (across, down) if heading.x else (down, across)
        drift = abs(heading.cross(pygame.Vector2(there.center) - here.center))
        return gap + 4 * aside + drift / 4

    reach = (here.width if heading.x else here.height) / 2
    beyond = [each for each in controls if ahead(each) > reach]
    badges = [each for each in controls if ahead(each) > 0 and here.colliderect(each.rect)]
    row = [each for each in controls if heading.x and here.top < each.rect.centery < here.bottom]
    return min(beyond or badges, key=distance, default=min(row, key=ahead, default=current))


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
