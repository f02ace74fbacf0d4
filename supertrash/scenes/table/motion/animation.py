"""One event's animation, as a pure function of time, and the builder that makes it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from supertrash.game import events as ev
from supertrash.game.actions import LONGEST_REACH
from supertrash.game.tableau import progress
from supertrash.game.view import View
from supertrash.model.seating import Seating
from supertrash.scenes.table.layout import TableLayout, TableSpot, Zone
from supertrash.scenes.table.motion import cards
from supertrash.scenes.table.motion.cards import Cards, PosedCard, in_discard, is_fanned
from supertrash.stage.draw import Viewport
from supertrash.stage.tween import between, hump
from supertrash.stage.ui import Prop
from supertrash.words import Spoken

FLIGHT, FLIP, SQUASH = 0.35, 0.25, 0.12
"""Seconds for a card to fly, to turn over, and to settle as it lands."""
ACTION = 1.2
"""Seconds that an action card's animation lasts."""
_LONGEST_SLIDE = 0.6
SMALL_CHEER, BIG_CHEER, BIGGEST_CHEER = 3, 5, 7
"""Sizes of cheer, given as the length of a chain that would earn them."""


class Feeling(Enum):
    GLAD = auto()
    CHEER = auto()
    SETBACK = auto()
    SO_CLOSE = auto()
    TALKING = auto()


_VOICES = {Feeling.GLAD: "hello", Feeling.CHEER: "cheer", Feeling.SETBACK: "oh"}


class Reaction(NamedTuple):
    feeling: Feeling
    begin: float = 0
    size: int = SMALL_CHEER
    """How big a cheer is, as the length of a chain."""


@dataclass(frozen=True)
class Trip:
    """A card going from `source` to `destination`, turning over if its face changes."""

    source: TableSpot
    destination: TableSpot
    start: PosedCard
    end: PosedCard
    begin: float
    duration: float
    path: cards.Path
    waits: bool
    """Whether it shows before it leaves, rather than being hidden in a pile."""

    def is_flying(self, time: float) -> bool:
        return self.begin < time < self.begin + self.duration

    def has_settled(self, time: float) -> bool:
        return time >= self.begin + self.duration + SQUASH

    def at(self, time: float) -> PosedCard | None:
        if time <= self.begin:
            return self.start if self.waits else None
        landed = time - self.begin - self.duration
        if landed >= 0:
            squash = 0.07 * hump(landed / SQUASH)
            if landed >= SQUASH or self.path is not cards.arc:
                return self.end
            return self.end.animated(self.end.pose._replace(stretch=(1 + squash, 1 - squash)))
        pose = self.path(self.start.pose, self.end.pose, (time - self.begin) / self.duration)
        middle = self.begin + self.duration / 2
        side = self.start if time < middle and self.path is not cards.skim else self.end
        if self.start.face.card is not self.end.face.card or self.start.face.question:
            half = min(FLIP, self.duration) / 2
            turn = between(time, middle - half, middle + half)
            pose = pose._replace(stretch=(abs(math.cos(math.pi * turn)), 1))
        return side.animated(pose)


@dataclass
class Animation:
    """The trips, decoration, sounds and reactions of one event, in seconds at normal speed."""

    before: Cards
    after: Cards
    reduced_motion: bool = False
    """Cards slide straight, and nothing else moves."""
    duration: float = 0
    trips: list[Trip] = field(default_factory=list)
    props: list[Prop] = field(default_factory=list)
    """Decoration, which may outlast the trips."""
    sounds: list[tuple[float, str]] = field(default_factory=list)
    reactions: dict[int, Reaction] = field(default_factory=dict)
    """By seat."""
    lines: Sequence[Spoken] = ()
    """Remarks for the voice, which picks one."""

    def send(
        self,
        source: TableSpot,
        destination: TableSpot,
        begin: float = 0,
        duration: float = FLIGHT,
        path: cards.Path = cards.arc,
        *,
        waits: bool = True,
    ) -> float:
        """Adds a trip, and returns the time that it lands."""
        start, end = self.before[source], self.after[destination]
        if self.reduced_motion:
            path, duration = cards.slide, min(duration, _LONGEST_SLIDE)
        self.trips.append(Trip(source, destination, start, end, begin, duration, path, waits))
        self.last_until(begin + duration + SQUASH)
        return begin + duration

    def last_until(self, time: float) -> None:
        self.duration = max(self.duration, time)

    def sound(self, name: str, time: float = 0) -> None:
        self.sounds.append((time, name))
        self.last_until(time)

    def decorate(self, props: list[Prop]) -> None:
        if not self.reduced_motion:
            self.props += props

    def still(self) -> Cards:
        """The cards that stay where they are, and any that a trip uncovers."""
        moving = {spot for trip in self.trips for spot in (trip.source, trip.destination)}
        cards = (self.after | self.before).items()
        return {spot: card for spot, card in sorted(cards) if spot not in moving}


@dataclass(frozen=True)
class RecentPlay:
    chain: tuple[int, ...] = ()
    """The slots that cards were placed in this turn, in order."""
    skipped: frozenset[int] = frozenset()
    """The seats that lost a turn. Each is kept until that seat next moves."""

    @classmethod
    def of(cls, events: Iterable[ev.Event]) -> "RecentPlay":
        return reduce(cls.after, events, cls())

    def after(self, event: ev.Event) -> "RecentPlay":
        if isinstance(event, ev.Drew | ev.Took | ev.Called):
            return replace(self, skipped=self.skipped - {event.seat})
        if isinstance(event, ev.Placed):
            return replace(self, chain=(*self.chain, event.slot))
        if isinstance(event, ev.TurnBegan):
            return replace(self, chain=())
        if isinstance(event, ev.Skipped):
            return replace(self, skipped=self.skipped | {event.seat})
        return self


@dataclass(frozen=True)
class AnimationBuilder:
    """Builds one step's animation from the views before and after it."""

    before: View
    after: View
    memory: RecentPlay
    """As it was before the step."""
    seating: Seating
    layout: TableLayout
    viewport: Viewport
    animation: Animation

    def react(
        self,
        seat: int,
        feeling: Feeling,
        begin: float = 0,
        *,
        size: int = SMALL_CHEER,
        aloud: bool = False,
    ) -> None:
        self.animation.reactions[seat] = Reaction(feeling, begin, size)
        if aloud:
            animal = self.seating.member_up(self.before, seat).animal
            self.animation.sounds.append((begin, f"{animal}-{_VOICES[feeling]}"))

    def react_to_progress(self, seat: int, begin: float) -> None:
        gained = to_go(self.before, seat) - to_go(self.after, seat)
        if gained:
            self.react(seat, Feeling.GLAD if gained > 0 else Feeling.SETBACK, begin, aloud=True)

    def trade(self, one: TableSpot, other: TableSpot, duration: float, path: cards.Path) -> float:
        """Sends two cards to each other's places, and returns the time that they land."""
        self.animation.send(other, one, 0, duration, path)
        landed = self.animation.send(one, other, 0, duration, path)
        self.animation.sound("land", landed)
        return landed

    def move_fan(self, begin: float) -> float:
        """Spreads or gathers the discard pile, and returns the time that it is done."""
        animation, done = self.animation, begin
        opening = is_fanned(self.after)
        pile, fan = (
            (animation.before, animation.after) if opening else (animation.after, animation.before)
        )
        beneath = in_discard(self.after if opening else self.before, LONGEST_REACH + 1)
        if beneath in pile:  # Out of reach, it sinks into the Dumpster until the fan closes.
            fan[beneath] = pile[beneath].animated(pile[beneath].pose._replace(width=0))
        shared = [
            spot
            for spot in animation.before
            if spot.zone is Zone.DISCARD and spot in animation.after
        ]
        for index, spot in enumerate(sorted(shared)):
            done = animation.send(spot, spot, begin + 0.04 * index)
        return done

    def shift_pile(self) -> None:
        """In a puzzle, the cards on show move along when one joins or leaves the pile."""
        animation = self.animation
        for spot, card in animation.still().items():
            after = animation.after.get(spot, card)
            if spot.zone is Zone.DISCARD and after.pose != card.pose:
                animation.send(spot, spot, path=cards.slide)


def to_go(view: View, seat: int) -> int:
    """How many of a seat's slots do not count yet."""
    return len(view.tableaux[seat]) - progress(view.tableaux[seat], view.mode)
