"""Small pictures that stand for a thing: an icon, or the middle of a card."""

from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.scenes.widgets.cardart import card_size
from supertrash.stage import shapes
from supertrash.stage.animation import Tween
from supertrash.stage.art import draw_centred, rasterise
from supertrash.stage.cache import cached
from supertrash.stage.easing import overshoot, wobble
from supertrash.stage.theme import INK, WHITE, Viewport
from supertrash.stage.widgets import Widget


@cached
def emblem(art: str, side: int, viewport: Viewport) -> pygame.Surface:
    """An icon unchanged, or a circle cut from the middle of a card's picture."""
    if not art.startswith("cards/"):
        return rasterise(art, (side, side))
    card = rasterise(art, card_size(side * 1.24))
    button = pygame.Surface((side, side), pygame.SRCALPHA)
    button.blit(card, ((side - card.width) / 2, side / 2 - card.height * 0.43))
    middle, rim = side / 2, viewport.line * 0.8
    circle = f'<circle cx="{middle}" cy="{middle}" r="{middle - rim / 2}"'
    mask = shapes.from_svg(button.size, f'{circle} fill="{WHITE}"/>')
    button.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    outline = f'{circle} fill="none" stroke="{viewport.colour(INK)}" stroke-width="{rim}"/>'
    button.blit(shapes.from_svg(button.size, outline))
    return button


@dataclass(eq=False)
class Popping(Widget):
    """The emblem of the art called `name`, which springs up as it arrives."""

    name: str
    arrival: Tween
    _: KW_ONLY
    angle: float = 0

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if progress := self.arrival.value:
            image = emblem(self.name, min(self.rect.size), viewport)
            angle = self.angle + 18 * wobble(progress, 1)
            draw_centred(surface, image, self.rect.center, scale=overshoot(progress), angle=angle)
