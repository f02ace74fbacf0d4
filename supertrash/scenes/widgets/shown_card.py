"""A card laid out to be looked at, away from the table."""

import math
from dataclasses import dataclass

import pygame

from supertrash.game.cards import Card
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.widgets.animals import Portrait
from supertrash.scenes.widgets.cardart import CORNER, card_picture, style_for
from supertrash.stage import shapes
from supertrash.stage.animation import Tween
from supertrash.stage.art import draw_centred
from supertrash.stage.easing import hump
from supertrash.stage.geometry import square
from supertrash.stage.theme import YELLOW, Viewport
from supertrash.stage.widgets import Widget
from supertrash.words import Text

_QUIET = 0.78
"""The size of a card that is not the point of the page."""


@dataclass(eq=False)
class ShownCard(Widget):
    """A card that is turned face up over the course of `flip`."""

    card: Card
    flip: Tween
    slot: int | None = None
    glows: bool = False
    quiet: bool = False
    taker: Costume | None = None
    """Who drew it."""
    name: Text = ""

    @property
    def written(self) -> Text:
        return self.name

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        turned = self.flip.value
        width = round(self.rect.width * (_QUIET if self.quiet else 1))
        face_up = turned > 0.5
        if self.glows and turned == 1:
            area = self.rect.inflate(viewport.px(15), viewport.px(15))
            surface.blit(
                shapes.halo(area.size, YELLOW, round(width * CORNER), viewport.px(6), 0.98), area
            )
        card, slot = (self.card, None) if face_up else (None, self.slot)
        image = card_picture(card, width, slot, style_for(viewport.look))
        if 0 < turned < 1:
            edge_on = max(1, round(width * abs(math.cos(math.pi * turned))))
            image = pygame.transform.smoothscale(image, (edge_on, image.height))
        centre = self.rect.centerx, self.rect.centery - hump(turned) * width / 6
        draw_centred(surface, image, centre)
        if self.taker and face_up:
            side = round(width * 0.6)
            head = square(side, (self.rect.centerx, self.rect.bottom + side / 5))
            Portrait(head, self.taker).draw(surface, viewport)
