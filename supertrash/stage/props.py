"""Pictures that come, move and go: effects and particles, as pure functions of time."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from supertrash.stage.easing import ease_out, pop
from supertrash.stage.geometry import Point
from supertrash.stage.sprites import CENTRE, Placing, Section


@dataclass(frozen=True, eq=False)
class Prop:
    """A moving picture. `motion` is given the share of `duration` passed since `begin`."""

    image: pygame.Surface
    begin: float
    duration: float
    motion: Callable[[float], Placing]
    pivot: Point = CENTRE
    """As shares of the image's width and height."""
    behind: bool = False
    """Whether moving cards pass in front of it."""

    @property
    def end(self) -> float:
        return self.begin + self.duration

    def show(self, section: Section, layer: int, time: float) -> None:
        if self.begin <= time < self.end:
            placing = self.motion((time - self.begin) / self.duration)
            section.sprite(self, layer).place(self.image, placing, self.pivot)


def scatter(
    images: Sequence[pygame.Surface],
    centre: Point,
    count: int,
    reach: float,
    begin: float,
    *,
    duration: float = 0.7,
    fall: float = 0,
    spin: float = 0,
) -> list[Prop]:
    """Particles that burst out from `centre` to about `reach`, dropping by `fall` as they go."""
    chance = random.Random(f"{centre}{count}")

    def particle(index: int) -> Prop:
        heading = math.tau * (index + chance.random() * 0.7) / count
        distance, turn = reach * chance.uniform(0.7, 1.15), spin * chance.uniform(-1, 1)

        def motion(t: float) -> Placing:
            out = distance * ease_out(t)
            x, y = centre[0] + out * math.cos(heading), centre[1] + out * math.sin(heading)
            return Placing(x, y + fall * t * t, pop(t, 0.3), turn * t)

        return Prop(images[index % len(images)], begin, duration * chance.uniform(0.8, 1), motion)

    return [particle(index) for index in range(count)]
