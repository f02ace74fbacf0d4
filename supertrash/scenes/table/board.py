"""The screen's own account of the game. It trails the real one, and cannot change it."""

import math
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from supertrash.game import events as ev
from supertrash.game.view import View
from supertrash.play.steps import Step
from supertrash.scenes.table.animation import Animation
from supertrash.scenes.table.choreography import choreograph
from supertrash.scenes.table.hub import seat_to_be_skipped
from supertrash.scenes.table.layout import Layout
from supertrash.scenes.table.memory import Memory
from supertrash.scenes.table.resting import is_fanned, resting
from supertrash.scenes.table.sprites import CardSprite, Pose
from supertrash.scenes.widgets.cast import Mood
from supertrash.stage.audio import Audio
from supertrash.stage.easing import Glide
from supertrash.stage.props import Prop
from supertrash.stage.theme import Viewport

INSTANT = math.inf
_REACTION = 1.8
"""Seconds that a face keeps an expression."""
_ANNOUNCED = (ev.Dealt, ev.TurnBegan, ev.Completed, ev.Called)
"""These change whose moment it is, which shows from the start of their animation."""


class _Queued(NamedTuple):
    step: Step
    speed: float
    held_at: Pose | None
    """Where a drag left the held card."""


class Playback:
    """A shot with its own clock."""

    def __init__(self, step: Step, animation: Animation, speed: float) -> None:
        self.step, self.animation, self.speed = step, animation, speed
        self.time = 0.0
        self.sounds = deque(sorted(animation.sounds))
        self.ends = max([animation.duration, *(prop.end for prop in animation.props)])


class Board:
    """Plays steps in order. `revision` goes up whenever `view` or `busy` may have changed."""

    def __init__(self, view: View, viewport: Viewport, audio: Audio) -> None:
        self._audio = audio
        self._queue: deque[_Queued] = deque()
        self.playing: Playback | None = None
        self._lingering: list[Playback] = []
        self.revision = 0
        self.clock = 0.0
        self.announced_at = 0.0
        """When the turn was last seen to pass."""
        self.holding, self.fan, self.smoke = Glide(0.3), Glide(0.6), Glide(0.4)
        self._glides = self.holding, self.fan, self.smoke
        self.smoked_seat = 0
        self.viewport, self.layout = viewport, Layout(viewport.size, len(view.tableaux))
        self.show(view, view.history)

    def lay_out(self, viewport: Viewport) -> None:
        self.finish()
        self.viewport, self.layout = viewport, Layout(viewport.size, len(self.view.tableaux))
        self._rest(self.view)

    def show(self, view: View, history: Iterable[ev.Event]) -> None:
        """Drops whatever is playing and shows `view`, which `history` led to."""
        self._queue.clear()
        self.playing = None
        self.memory = Memory.of(history)
        self._reactions: dict[int, tuple[Mood, float]] = {}
        self._rest(view)
        self._settle(view)

    def play(self, steps: Iterable[Step], speed: float, held_at: Pose | None = None) -> None:
        for step in steps:
            self._queue.append(_Queued(step, speed, held_at))
            held_at = None
        self._start_next()

    def announce(self) -> None:
        """Marks the start of a turn that was reached without showing the way there."""
        self.announced_at = self.clock
        self._audio.play("turn")

    def finish(self) -> None:
        """Jumps to the end of everything that is playing or waiting to."""
        while self.playing or self._queue:
            self._conclude(self.playing.step if self.playing else self._open_next().step)
        self._settle(self.view)

    @property
    def busy(self) -> bool:
        """Whether it has yet to catch up with the game."""
        return self.playing is not None

    @property
    def turn_age(self) -> float:
        """Seconds since the turn was seen to pass; 0 if it has passed but that is yet to show."""
        return 0 if self._is_queued(ev.TurnBegan) else self.clock - self.announced_at

    @property
    def is_moving(self) -> bool:
        gliding = any(glide.is_moving for glide in self._glides)
        return self.busy or gliding or bool(self._lingering)

    def update(self, dt: float) -> None:
        self.clock += dt
        for playback in self._lingering:
            playback.time += dt * playback.speed
        self._lingering = [each for each in self._lingering if each.time < each.ends]
        playing = self.playing
        for glide in self._glides:
            glide.advance(dt * (playing.speed if playing else 1))
        if playing:
            playing.time += dt * playing.speed
            while playing.sounds and playing.sounds[0][0] <= playing.time:
                self._audio.play(playing.sounds.popleft()[1])
            if playing.time >= playing.animation.duration:
                self._lingering.append(playing)
                self._conclude(playing.step)
                self._start_next()
        for seat, (_, until) in list(self._reactions.items()):
            if until <= self.clock:
                del self._reactions[seat]
                self.revision += 1

    def mood(self, seat: int) -> Mood:
        if self.view.complete:
            return Mood.DELIGHTED if seat == self.view.to_move else Mood.CALM
        if seat in self._reactions:
            return self._reactions[seat][0]
        return Mood.THINKING if seat == self.view.to_move and self.view.hand else Mood.CALM

    def travelling(self) -> list[CardSprite]:
        """The cards that the playing shot moves; the rest are in `sprites`."""
        return self.playing.animation.moving(self.playing.time) if self.playing else []

    def props(self) -> list[tuple[Prop, float]]:
        """Each piece of decoration, with the time on its clock."""
        playbacks = [*self._lingering, *filter(None, [self.playing])]
        return [(prop, each.time) for each in playbacks for prop in each.animation.props]

    def _is_queued(self, kind: type[ev.Event]) -> bool:
        return any(isinstance(each.step.event, kind) for each in self._queue)

    def _open_next(self) -> _Queued:
        entry = self._queue.popleft()
        step = entry.step
        if isinstance(step.event, _ANNOUNCED):
            self.view, self.announced_at = step.after, self.clock
        if isinstance(step.event, ev.Skipped):
            self.smoke.jump(0)
        return entry

    def _start_next(self) -> None:
        while self._queue and not self.playing:
            step, speed, held_at = self._open_next()
            if isinstance(step.event, ev.TurnBegan):
                self._audio.play("turn")
            if speed == INSTANT:
                self._audio.play("land")
                self._conclude(step)
                self._settle(step.after)
                continue
            animation = choreograph(step, self.layout, self.viewport, self.memory.chain, held_at)
            self.playing, self.sprites = Playback(step, animation, speed), animation.still()
            until = self.clock + _REACTION
            self._reactions |= {seat: (mood, until) for seat, mood in animation.moods.items()}
            self._aim(step.after)
            self.revision += 1

    def _conclude(self, step: Step) -> None:
        self.playing = None
        self.memory = self.memory.after(step.event)
        self._rest(step.after)
        self._aim_smoke(step.after)

    def _rest(self, view: View) -> None:
        self.view = view
        self.sprites = resting(view, self.layout)
        self.revision += 1

    def _aim(self, view: View) -> None:
        """Starts the scenery gliding towards how it stands in `view`."""
        snap = self.viewport.look.reduced_motion
        self.holding.aim(view.hand is not None or view.complete, snap=snap)
        self.fan.aim(is_fanned(view), snap=snap)

    def _aim_smoke(self, view: View) -> None:
        if view.aside:
            self.smoked_seat = seat_to_be_skipped(view)
        # Once the Incinerator is discarded, the smoke waits for the skip that clears it.
        if view.aside or not self._is_queued(ev.Skipped):
            self.smoke.aim(view.aside > 0, snap=self.viewport.look.reduced_motion)

    def _settle(self, view: View) -> None:
        self._lingering.clear()
        self._aim(view)
        self._aim_smoke(view)
        for glide in self._glides:
            glide.jump(glide.target)
