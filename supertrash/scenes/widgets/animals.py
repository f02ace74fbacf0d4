"""The cast on a menu: a whole animal, or its head as a badge."""

from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.scenes.cast import acting, drawing
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.pose import STILLS, Mood, Pose
from supertrash.stage import shapes
from supertrash.stage.animation import AT_REST, Tween
from supertrash.stage.art import draw_centred
from supertrash.stage.easing import overshoot
from supertrash.stage.theme import INK, Viewport
from supertrash.stage.widgets import Widget
from supertrash.words import Text

HOP = 0.5
"""Seconds that one hop takes."""


@dataclass(eq=False)
class Standing(Widget):
    """A whole animal on the bottom of `rect`. It springs up on `arrival` and jumps on `hop`."""

    costume: Costume
    mood: Mood = Mood.CALM
    _: KW_ONLY
    hop: Tween = AT_REST
    arrival: Tween = AT_REST
    name: Text = ""

    @property
    def written(self) -> Text:
        return self.name

    @property
    def _pose(self) -> Pose:
        if 0 < self.hop.value < 1:
            return acting.jumping(STILLS[Mood.DELIGHTED], self.hop.value * HOP, HOP, 24)
        return STILLS[self.mood]

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        width = min(self.rect.width, round(self.rect.height / drawing.FIGURE_ASPECT))
        feet, grown = self.rect.midbottom, overshoot(self.arrival.value)
        shadow = shapes.patch((width * 2 // 3 + 1, width // 9 + 1), INK, width // 18, 0.2)
        draw_centred(surface, shadow, feet, scale=grown)
        if self.arrival.done:
            drawing.FIGURE.draw(surface, feet, self.costume, self._pose, width)
        elif grown > 0:
            centre = pygame.Vector2(drawing.FIGURE.rect((0, 0), width).center) * grown + feet
            image = drawing.figure(self.costume, self._pose, width)
            draw_centred(surface, image, centre, scale=grown)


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
