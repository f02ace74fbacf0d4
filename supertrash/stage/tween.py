"""Tweens on a timeline, which time all motion, and their easing curves.

A tween holds no state of its own, so whatever is drawn from it is a pure function of time.
"""

import math

from msgspec import Struct


def clamp(t: float) -> float:
    return min(1.0, max(0.0, t))


def between(t: float, start: float, end: float) -> float:
    """How far `t` is from `start` to `end`, held within 0 to 1."""
    return clamp((t - start) / (end - start))


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_in(t: float) -> float:
    return t * t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    """Goes a little too far and settles back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hump(t: float) -> float:
    """Rises from 0 to 1 and falls back to 0."""
    return math.sin(math.pi * clamp(t))


def wobble(t: float, swings: float = 2) -> float:
    """Swings to either side and dies away."""
    return math.sin(math.tau * swings * t) * (1 - t)


def pop(t: float, edge: float = 0.2) -> float:
    """Springs up to 1 over the first `edge` of the time, and shrinks away over the last."""
    return overshoot(between(t, 0, edge)) * (1 - ease_in(between(t, 1 - edge, 1)))


class Timeline:
    """A clock that knows whether any of its tweens is still running."""

    def __init__(self) -> None:
        self.now = 0.0
        self.reduced_motion = False
        """Whether tweens timed from a cue skip straight to their end."""
        self._moves_until = 0.0

    def advance(self, dt: float) -> bool:
        """Moves on by `dt` seconds, and returns whether anything moved."""
        moved = self.is_moving
        self.now += dt
        return moved

    @property
    def is_moving(self) -> bool:
        return self.now < self._moves_until

    def tween(
        self, seconds: float, delay: float = 0, *, start: float = 0, end: float = 1
    ) -> "Tween":
        """A value that goes from `start` to `end`, beginning `delay` seconds from now."""
        tween = Tween(self, self.now + delay, seconds, start, end)
        self._moves_until = max(self._moves_until, tween.begins + seconds)
        return tween

    def timer(self, seconds: float) -> "Tween":
        """A tween that moves nothing on the screen, so it asks for no drawing."""
        return Tween(self, self.now, seconds)

    def cue(self) -> "Cue":
        """This moment, to time tweens from."""
        return Cue(self, self.now)

    def still(self, value: float = 1) -> "Tween":
        """A tween that ended long ago at `value`."""
        return Tween(self, -math.inf, 0, value, value)


class Tween(Struct, frozen=True):
    """A value that changes steadily from `start` to `end`. Pass it through an easing curve."""

    timeline: Timeline
    begins: float
    seconds: float
    start: float = 0
    end: float = 1

    @property
    def elapsed(self) -> float:
        """Seconds since it began. This goes on rising after it is done."""
        return self.timeline.now - self.begins

    @property
    def done(self) -> bool:
        return self.timeline.now >= self.begins + self.seconds

    @property
    def value(self) -> float:
        if self.done:
            return self.end
        if self.elapsed <= 0:
            return self.start
        return lerp(self.start, self.end, between(self.elapsed, 0, self.seconds))

    def towards(self, end: float, seconds: float) -> "Tween":
        """Heads for `end` from where it is now, at a pace of `seconds` for each whole unit."""
        if end == self.end and seconds:
            return self
        value = self.value
        return self.timeline.tween(seconds * abs(end - value), start=value, end=end)


class Cue(Struct, frozen=True):
    """A moment on a timeline, such as when a page was turned.

    A scene keeps the cue, and makes its tweens from it at each rebuild, so they carry on.
    """

    timeline: Timeline
    at: float

    @property
    def elapsed(self) -> float:
        return self.timeline.now - self.at

    def later(self, seconds: float) -> "Cue":
        return Cue(self.timeline, self.at + seconds)

    def tween(self, seconds: float = 0.45, delay: float = 0) -> Tween:
        """Goes from 0 to 1, beginning `delay` seconds after this moment."""
        if self.timeline.reduced_motion:
            return AT_REST
        return self.timeline.tween(seconds, delay - self.elapsed)


AT_REST = Timeline().still()
"""A finished tween, for something that is not moving."""
NEVER = Cue(AT_REST.timeline, -math.inf)
"""A cue that never happened. Tweens made from it are already finished."""
