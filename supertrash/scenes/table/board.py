"""The game as the screen shows it. It lags the real game during animations, and is read-only."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from supertrash.game import events as ev
from supertrash.game.cards import Card
from supertrash.game.view import View
from supertrash.model.seating import Seating
from supertrash.model.seats import Seat
from supertrash.model.skills import Question
from supertrash.play.steps import Step
from supertrash.scenes.cast.acting import REACTION
from supertrash.scenes.table.layout import TableLayout
from supertrash.scenes.table.motion.animation import Animation, Feeling, Reaction, RecentPlay
from supertrash.scenes.table.motion.cards import CardPose, is_diving, resting
from supertrash.scenes.table.motion.choreography import choreograph
from supertrash.scenes.table.numbers import ShownNumbers
from supertrash.scenes.table.view.ground import Decor
from supertrash.scenes.table.voice.news import news_after, news_of, old_news
from supertrash.scenes.table.voice.speech import TableVoice
from supertrash.stage.draw import Viewport
from supertrash.stage.tween import Timeline, Tween
from supertrash.stage.ui import Prop

INSTANT = math.inf
_ANNOUNCED = (ev.Dealt, ev.TurnBegan, ev.Completed, ev.Called)
"""Events whose result is shown from the start of their animation, not from its end."""
_FAN_OPENS, _SMOKE_GATHERS, _TALK, _TURNS_OVER = 0.6, 0.4, 3.0, 0.35
"""Seconds."""


class Chair(NamedTuple):
    """One member of one seat."""

    seat: int
    member: int


def chair_to_move(seating: Seating, view: View) -> Chair:
    seat, mover = seating.seats[view.to_move], seating.mover(view)
    return Chair(view.to_move, seat.members.index(mover) if seat.mates and not seat.is_bot else 0)


class Secrets(NamedTuple):
    """The face-down cards, which only a replay can show."""

    tableaux: Sequence[Sequence[Card]]
    """The card in every slot, by seat."""
    draw: Sequence[Card]
    """Top first."""


class Position(Protocol):
    """What the board reads from its source."""

    decor: Decor

    @property
    def view(self) -> View: ...
    @property
    def history(self) -> Sequence[ev.Event]: ...
    @property
    def seating(self) -> Seating: ...
    @property
    def secrets(self) -> Secrets | None: ...
    @property
    def numbers(self) -> ShownNumbers: ...
    def spots_shown(self, view: View) -> frozenset[int]: ...
    def steps_since(self, count: int) -> list[Step]: ...


class _Queued(NamedTuple):
    step: Step
    numbers: ShownNumbers
    """How they are shown after the step."""
    speed: float
    held_at: CardPose | None
    """Where a drag left the held card."""


class Playback:
    """An animation that is running. `time` is in its own seconds, whatever the speed."""

    def __init__(self, step: Step, animation: Animation, speed: float, timeline: Timeline) -> None:
        self.step, self.animation = step, animation
        self.sounds = deque(sorted(animation.sounds))
        ends = max([animation.duration, *(prop.end for prop in animation.props)])
        self.clock = timeline.tween(ends / speed, end=ends)

    @property
    def time(self) -> float:
        return self.clock.value


class TurnOver(NamedTuple):
    """The held card's question has been answered, and the card turns to its ordinary face."""

    question: Question
    clock: Tween
    """From 0 to 1."""


class Working(NamedTuple):
    """How to work out the held card's question. Once its clock is done, it stays as a picture."""

    question: Question
    clock: Tween
    """In seconds."""


class Board:
    """Plays steps in order. `revision` goes up whenever `view` or `busy` may have changed."""

    def __init__(
        self, source: Position, viewport: Viewport, timeline: Timeline, narrator: TableVoice
    ) -> None:
        self._source, self.timeline, self._narrator = source, timeline, narrator
        self._queue: deque[_Queued] = deque()
        self.playing: Playback | None = None
        self._lingering: list[Playback] = []
        """Animations whose cards have landed, but whose effects are still playing."""
        self.revision = 0
        self.announced = timeline.cue()
        """When the turn was last seen to pass."""
        self.view = source.view
        self.fan = timeline.still(0)
        """How far the Dumpster has opened, from 0 to 1."""
        self.smoke = timeline.still(0)
        """How thick the smoke is over `smoked_seat`, which is to lose a turn."""
        self.smoked_seat = 0
        self.numbers = self.next_numbers = source.numbers
        """How numbers are shown in `view`, and in `next_view`."""
        self.answer: TurnOver | None = None
        self.working: Working | None = None
        self.lay_out(viewport)
        self.jump()

    def lay_out(self, viewport: Viewport) -> None:
        source, view = self._source, self.view
        self.viewport, self.seating, self.decor = viewport, source.seating, source.decor
        lengths = [len(faces) for faces in view.tableaux]
        self.layout = TableLayout(
            viewport.size,
            len(lengths),
            view.rules.numbers if self.seating.countdown else max(lengths),
            puzzle=lengths if view.is_puzzle else (),
            colour=self.decor.colour,
            solo=self.decor.solo,
            match=self.decor.match is not None,
            ghosts=self.decor.counts_back,
            draw_order=source.secrets is not None,
        )
        self.finish()
        self._rest(self.view)

    @property
    def needs_laying_out(self) -> bool:
        """Whether the source's seats or look have changed, or it shows or hides its secrets."""
        source = self._source
        shown = self.seating, self.decor, bool(self.layout.draw_order)
        return shown != (source.seating, source.decor, source.secrets is not None)

    def jump(self) -> None:
        """Drops whatever is playing, and shows where the source now stands."""
        source = self._source
        view, history = source.view, source.history
        self._queue.clear()
        self.playing, self.secrets = None, source.secrets
        self.numbers = self.next_numbers = source.numbers
        self.answer = self.working = None
        self.memory = RecentPlay.of(history)
        self.news = news_of(source.steps_since(old_news(view, history)))
        self.reactions: dict[int, tuple[Reaction, Tween]] = {}
        self._rest(view)
        self._settle()

    def play(self, steps: Sequence[Step], speed: float, held_at: CardPose | None = None) -> None:
        """The last of `steps` must lead to where the source now stands."""
        source = self._source
        for step in steps:
            question = source.numbers.question if step is steps[-1] else None
            numbers = ShownNumbers(question, source.spots_shown(step.after))
            self._queue.append(_Queued(step, numbers, speed, held_at))
            self.answer = self.working = held_at = None
        self.secrets = source.secrets
        self._start_next()

    def turn_over(self, question: Question) -> None:
        """Turns the held card from its question to its ordinary face."""
        self.answer = TurnOver(question, self.timeline.tween(self._seconds(_TURNS_OVER)))
        self.numbers = self.next_numbers = self._source.numbers
        self.working = None
        self._rest(self.view)

    def announce(self) -> None:
        """Marks the start of a turn that was skipped to."""
        self.announced = self.timeline.cue()
        self._narrator.audio.play("turn")

    def finish(self) -> None:
        """Jumps to the end of everything that is playing or waiting to."""
        while self.playing or self._queue:
            self._conclude(self.playing.step if self.playing else self._open_next().step)
        self._settle()

    @property
    def busy(self) -> bool:
        """Whether it has yet to catch up with the game."""
        return self.playing is not None

    @property
    def is_moving(self) -> bool:
        return self.busy or bool(self._lingering) or not (self.fan.done and self.smoke.done)

    @property
    def next_view(self) -> View:
        """The view after the step that is playing."""
        return self.playing.step.after if self.playing else self.view

    @property
    def mover(self) -> Seat:
        return self.seating.mover(self.view)

    @property
    def mover_chair(self) -> Chair:
        return chair_to_move(self.seating, self.view)

    @property
    def is_turn_to_pass(self) -> bool:
        """Whether a change of turn is still waiting to be shown."""
        return self._is_queued(ev.TurnBegan)

    def update(self) -> None:
        """Catches up with the timeline."""
        self._lingering = [each for each in self._lingering if not each.clock.done]
        if playing := self.playing:
            while playing.sounds and playing.sounds[0][0] <= playing.time:
                self._narrator.audio.play(playing.sounds.popleft()[1])
            if playing.time >= playing.animation.duration:
                self._lingering.append(playing)
                self._conclude(playing.step)
                self._start_next()

    def props(self) -> Iterator[tuple[Prop, float]]:
        """Each piece of decoration, with the time on its clock."""
        for playback in (*self._lingering, *filter(None, [self.playing])):
            time = playback.time
            yield from ((prop, time) for prop in playback.animation.props)

    def react(self, seat: int, reaction: Reaction, speed: float = 1) -> None:
        seconds = _TALK if reaction.feeling is Feeling.TALKING else REACTION
        self.reactions[seat] = reaction, self.timeline.tween(seconds, reaction.begin / speed)

    def _is_queued(self, kind: type[ev.Event]) -> bool:
        return any(isinstance(each.step.event, kind) for each in self._queue)

    def _open_next(self) -> _Queued:
        entry = self._queue.popleft()
        step, self.next_numbers = entry.step, entry.numbers
        if isinstance(step.event, _ANNOUNCED):
            self.view, self.numbers, self.announced = step.after, entry.numbers, self.timeline.cue()
        if isinstance(step.event, ev.Skipped):
            self.smoke = self.timeline.still(0)
        return entry

    def _start_next(self) -> None:
        while self._queue and not self.playing:
            step, numbers, speed, held_at = self._open_next()
            if speed == INSTANT:
                self._narrator.audio.play(
                    "turn" if isinstance(step.event, ev.TurnBegan) else "land"
                )
                self._conclude(step)
                self._settle()
                continue
            animation = choreograph(
                step,
                self.memory,
                self.seating,
                self.layout,
                self.viewport,
                held_at,
                self.numbers,
                numbers,
            )
            self.playing = Playback(step, animation, speed, self.timeline)
            self.cards = animation.still()
            for seat, reaction in animation.reactions.items():
                self.react(seat, reaction, speed)
            self._narrator.remark(animation.lines)
            self.fan = self.fan.towards(is_diving(step.after), self._seconds(_FAN_OPENS / speed))
            self.revision += 1

    def _conclude(self, step: Step) -> None:
        self.playing, self.numbers = None, self.next_numbers
        self.memory, self.news = self.memory.after(step.event), news_after(self.news, step)
        self._rest(step.after)
        self._aim_smoke(self._seconds(_SMOKE_GATHERS))

    def _rest(self, view: View) -> None:
        self.view = view
        self.cards = resting(view, self.layout, self.numbers)
        """The cards that are not moving, back to front."""
        self.revision += 1

    def _aim_smoke(self, seconds: float) -> None:
        burning = self.view.burning
        if burning is not None:
            self.smoked_seat = burning
        # Once the Incinerator is discarded, the smoke waits for the skip that clears it.
        if burning is not None or not self._is_queued(ev.Skipped):
            self.smoke = self.smoke.towards(burning is not None, seconds)

    def _settle(self) -> None:
        self._lingering.clear()
        self.fan = self.timeline.still(is_diving(self.view))
        self._aim_smoke(0)

    def _seconds(self, seconds: float) -> float:
        return 0 if self.viewport.look.reduced_motion else seconds


class Phase(Enum):
    SHOWING = auto()
    """The board is catching up. A person may already press for their next move."""
    GUARDED = auto()
    """The turn has left a young child, who may still be pressing."""
    CHOOSING = auto()
    WAITING = auto()
    """For a bot, Quick play or a replay."""
    SKIPPING = auto()
    OVER = auto()
