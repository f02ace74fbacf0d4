"""The round button."""

import pygame

from supertrash.stage import shapes
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.controls import Button
from supertrash.stage.layout import (
    Layout,
)
from supertrash.stage.theme import PAPER, WHITE, YELLOW, Viewport, mix
from supertrash.stage.widgets import Label


class Badge(Button):
    """A round button, with its label on a tag beneath unless it is `icon_only`."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        body = self.lifted(viewport)
        tag = Layout(viewport).box(body, height=34, at="midbottom")
        side = min(body.size) if self.icon_only else min(body.width, body.height - viewport.px(24))
        centre = body.centerx, body.top + side / 2
        fill = YELLOW if self.selected else viewport.colour(self.fill)
        fill = mix(fill, WHITE, 0.3) if self.lift > 0 else fill
        draw_centred(surface, shapes.disc(side, fill, viewport), centre)
        art = round(side * (0.9 if self.icon.startswith("<svg") else 0.7))
        draw_centred(surface, picture(self.icon, (art, art)), centre)
        if not self.icon_only:
            surface.blit(shapes.cached_slab(tag.size, PAPER, viewport, 12), tag)
            words = tag.inflate(-viewport.px(14), -viewport.px(4))
            Label(words, self.label, 19, heavy=True).draw(surface, viewport)
