"""One event's animation: a trip between two resting layouts, as a pure function of time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from supertrash.scenes.table import paths
from supertrash.scenes.table.card_sprite import PosedCard
from supertrash.scenes.table.places import TableSpot
from supertrash.scenes.table.resting import Cards
from supertrash.stage.easing import between, hump
from supertrash.stage.props import Prop
from supertrash.words import Spoken

FLIGHT, FLIP, SQUASH = 0.35, 0.25, 0.12
"""Seconds for a card to fly, to turn over, and to settle as it lands."""
_LONGEST_SLIDE = 0.6
SMALL_CHEER, BIG_CHEER, BIGGEST_CHEER = 3, 5, 7
"""Each is as big as the cheer for a chain of that length."""


class Feeling(Enum):
    GLAD = auto()
    CHEER = auto()
    SETBACK = auto()
    SO_CLOSE = auto()
    TALKING = auto()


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
    path: paths.Path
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
            if landed >= SQUASH or self.path is not paths.arc:
                return self.end
            return self.end.animated(self.end.pose._replace(stretch=(1 + squash, 1 - squash)))
        pose = self.path(self.start.pose, self.end.pose, (time - self.begin) / self.duration)
        middle = self.begin + self.duration / 2
        side = self.start if time < middle and self.path is not paths.skim else self.end
        if self.start.face.card is not self.end.face.card:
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
    """Ways for the voice to remark on it, of which it uses one."""

    def send(
        self,
        source: TableSpot,
        destination: TableSpot,
        begin: float = 0,
        duration: float = FLIGHT,
        path: paths.Path = paths.arc,
        *,
        waits: bool = True,
    ) -> float:
        """Adds a trip, and returns the time that it lands."""
        start, end = self.before[source], self.after[destination]
        if self.reduced_motion:
            path, duration = paths.slide, min(duration, _LONGEST_SLIDE)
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
