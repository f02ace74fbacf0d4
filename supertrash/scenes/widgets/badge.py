"""A picture on a disc, and the round button that is made of one."""

import pygame

from supertrash.scenes.widgets.emblems import emblem
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred
from supertrash.stage.controls import Button
from supertrash.stage.geometry import square
from supertrash.stage.layout import Layout
from supertrash.stage.theme import PAPER, WHITE, YELLOW, Viewport, mix
from supertrash.stage.widgets import Label

_ICON_SHARE, _FACE_SHARE = 0.72, 0.9


def draw_badge(
    surface: pygame.Surface, rect: pygame.Rect, art: str, fill: str, viewport: Viewport
) -> None:
    side = min(rect.size)
    share = _FACE_SHARE if art.startswith("<svg") else _ICON_SHARE
    draw_centred(surface, shapes.disc(side, fill, viewport), rect.center)
    draw_centred(surface, emblem(art, round(side * share), viewport), rect.center)


class Badge(Button):
    """A round button, with its label on a tag beneath unless it is `icon_only`."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        body = self.lifted(viewport)
        tag = Layout(viewport).box(body, height=34, at="midbottom")
        side = min(body.size) if self.icon_only else min(body.width, body.height - viewport.px(24))
        disc = square(side, (body.centerx, body.top + side / 2))
        fill = YELLOW if self.selected else viewport.colour(self.fill)
        fill = mix(fill, WHITE, 0.3) if self.lift > 0 else fill
        draw_badge(surface, disc, self.icon, fill, viewport)
        if not self.icon_only:
            surface.blit(shapes.cached_slab(tag.size, PAPER, viewport, 12), tag)
            words = tag.inflate(-viewport.px(14), -viewport.px(4))
            Label(words, self.label, 19, heavy=True).draw(surface, viewport)
