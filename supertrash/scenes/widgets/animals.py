"""The cast on a menu: a whole animal, or its head as a badge."""

from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.scenes.cast import acting, drawing
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.pose import STILLS, Mood, Pose
from supertrash.scenes.cast.troupe import Actor, standing_in
from supertrash.stage import shapes
from supertrash.stage.animation import AT_REST, Tween
from supertrash.stage.art import draw_centred
from supertrash.stage.theme import Viewport
from supertrash.stage.widgets import Widget
from supertrash.words import Text

HOP = 0.5
"""Seconds that one hop takes."""


@dataclass(eq=False)
class StandingAnimal(Widget):
    """A still `Actor` in `rect`. It springs up on `arrival` and jumps on `hop`."""

    costume: Costume
    mood: Mood = Mood.CALM
    _: KW_ONLY
    hop: Tween = AT_REST
    arrival: Tween = AT_REST
    name: Text = ""

    @property
    def written(self) -> Text:
        return self.name

    def _pose(self) -> Pose:
        if 0 < self.hop.value < 1:
            return acting.jumping(STILLS[Mood.DELIGHTED], self.hop.value * HOP, HOP, 24)
        return STILLS[self.mood]

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        actor = Actor(standing_in(self.rect), self.costume, self._pose, arrival=self.arrival)
        actor.draw(surface, viewport)


@dataclass(eq=False)
class Portrait(Widget):
    """An animal's head on a disc of its colour, which shows whose something is."""

    costume: Costume
    mood: Mood = Mood.CALM

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        side = min(self.rect.size)
        disc = shapes.disc(round(side * 0.92), self.costume.tint, viewport)
        draw_centred(surface, disc, (self.rect.centerx, self.rect.centery + side * 0.04))
        draw_centred(surface, drawing.portrait(self.costume, self.mood, side), self.rect.center)
