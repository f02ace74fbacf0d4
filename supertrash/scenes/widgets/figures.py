"""A whole animal, who can spring up and hop."""

from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.model.seats import Animal
from supertrash.scenes.widgets.cast import FIGURE_ASPECT, Mood, figure
from supertrash.stage import shapes
from supertrash.stage.animation import AT_REST, Tween
from supertrash.stage.art import draw_centred
from supertrash.stage.cache import cached
from supertrash.stage.easing import hump, overshoot, wobble
from supertrash.stage.theme import INK, Viewport
from supertrash.stage.widgets import Widget

HOP = 0.55
"""Seconds that one hop takes."""


@dataclass(eq=False)
class Figure(Widget):
    """A whole animal standing on the bottom of `rect`. It is delighted while it hops."""

    animal: Animal
    _: KW_ONLY
    mood: Mood = Mood.CALM
    hop: Tween = AT_REST
    hops: int = 1
    """How many times it hops in the course of `hop`."""
    arrival: Tween = AT_REST

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        grown, hop = overshoot(self.arrival.value), self.hop.value * self.hops % 1
        if grown < 0.01:
            return
        width = min(self.rect.width, round(self.rect.height / FIGURE_ASPECT))
        image = figure(self.animal, Mood.DELIGHTED if hop else self.mood, width)
        x, ground = self.rect.midbottom
        draw_centred(surface, _ground_shadow(width), (x, ground - width * 0.04), scale=grown)
        middle = ground - image.height * grown / 2 - width * 0.16 * hump(hop)
        draw_centred(surface, image, (x, middle), scale=grown, angle=7 * wobble(hop, 1))


@cached
def _ground_shadow(width: int) -> pygame.Surface:
    across, down = width * 0.36, width * 0.07
    return shapes.from_svg(
        (round(2 * across), round(2 * down)),
        f'<ellipse cx="{across}" cy="{down}" rx="{across}" ry="{down}"'
        f' fill="{INK}" opacity="0.2"/>',
    )
