"""The places in the album for a sticker or an award, filled or still empty."""

import math
from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.model.progress import Progress
from supertrash.play.album import Reward
from supertrash.scenes.widgets.meter import draw_meter
from supertrash.scenes.widgets.reward_art import deed_art, prize_picture
from supertrash.scenes.widgets.sparkles import draw_sparkles
from supertrash.stage import shapes
from supertrash.stage.animation import AT_REST, Tween
from supertrash.stage.art import draw_centred, picture, rasterise
from supertrash.stage.cache import cached
from supertrash.stage.controls import Hotspot
from supertrash.stage.easing import between, hump, overshoot, pop, wobble
from supertrash.stage.geometry import square
from supertrash.stage.layout import Layout
from supertrash.stage.theme import INK, PAPER, WHITE, YELLOW, Viewport, mix
from supertrash.stage.widgets import Label
from supertrash.words import album as words

_PENCIL, _PENCIL_LIGHT = "#aea79a", "#51483c"
"""An empty place is drawn in grey, multiplied by the first and lifted by the second."""


@cached
def _pencilled(art: str, side: int) -> pygame.Surface:
    """`art` with its colour taken out, as the guide to an empty place."""
    image = pygame.transform.grayscale(rasterise(art, (side, side)))
    image.fill(_PENCIL, special_flags=pygame.BLEND_RGB_MULT)
    image.fill(_PENCIL_LIGHT, special_flags=pygame.BLEND_RGB_ADD)
    return image


@cached
def _dashed_ring(side: int, viewport: Viewport) -> pygame.Surface:
    middle, line = side / 2, viewport.line * 0.8
    dash = (side - line) * math.pi / 56
    return shapes.from_svg(
        (side, side),
        f'<circle cx="{middle}" cy="{middle}" r="{middle - line}" fill="{INK}" fill-opacity="0.06"'
        f' stroke="{INK}" stroke-opacity="0.45" stroke-width="{line}" stroke-linecap="round"'
        f' stroke-dasharray="{dash} {dash}"/>',
    )


@dataclass(eq=False)
class StickerPlace(Hotspot):
    """A sticker, in grey until it is earned. A press shows a grey one in colour for a moment."""

    reward: Reward
    progress: Progress
    tilt: float
    _: KW_ONLY
    arrival: Tween = AT_REST
    pressed: Tween = AT_REST

    @property
    def value(self) -> bool:
        return self.reward.is_earned(self.progress)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if not self.arrival.value:
            return
        side, art, t = self.rect.width, deed_art(self.reward), self.pressed.value
        centre, grown = self.rect.center, overshoot(self.arrival.value) + 0.05 * self.lift
        large = round(side * 1.12)
        if self.value:
            scale, angle = grown + 0.2 * hump(between(t, 0, 0.4)), self.tilt + 12 * wobble(t, 3)
            draw_centred(surface, picture(art, (large, large)), centre, scale=scale, angle=angle)
            draw_sparkles(surface, self.rect, between(t, 0, 0.4))
        else:
            draw_centred(surface, _dashed_ring(side, viewport), centre)
            draw_centred(surface, _pencilled(art, round(side * 0.92)), centre, scale=grown)
            self._draw_meter(surface, viewport)
        if prize := self.reward.prize:
            badge = square(round(side * 0.34), centre).move_to(topright=self.rect.topright)
            badge.move_ip(side // 30, -side // 12)
            fill = YELLOW if self.value else PAPER
            draw_centred(surface, shapes.disc(badge.width, fill, viewport), badge.center)
            draw_centred(surface, prize_picture(prize, round(badge.width * 0.74)), badge.center)
        if not (self.value or self.pressed.done):
            draw_centred(surface, picture(art, (large, large)), centre, scale=1.2 * pop(t, 0.12))

    def _draw_meter(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if self.reward.needed > 1:
            bar = Layout(viewport).box(self.rect.scale_by(0.66, 1.06), height=18, at="midbottom")
            draw_meter(
                surface, bar, self.reward.count(self.progress) / self.reward.needed, viewport
            )


@dataclass(eq=False)
class AwardPlace(Hotspot):
    """A rosette, and how often it was given."""

    icon: str
    count: int
    _: KW_ONLY
    arrival: Tween = AT_REST
    pressed: Tween = AT_REST

    @property
    def value(self) -> int:
        return self.count

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if not self.arrival.value:
            return
        side, grown = self.rect.height, overshoot(self.arrival.value) + 0.05 * self.lift
        swing = 10 * wobble(self.pressed.value, 3)
        rosette = _rosette(self.icon, side, is_given=self.count > 0)
        draw_centred(surface, rosette, self.rect.center, scale=grown, angle=swing)
        if self.count > 1:
            tag = Layout(viewport).box(self.rect, 70, 36, at="bottomright")
            surface.blit(shapes.cached_slab(tag.size, mix(YELLOW, WHITE, 0.3), viewport, 16), tag)
            times = words.TIMES.format(count=self.count)
            Label(tag.scale_by(0.84), times, 22, heavy=True).draw(surface, viewport)


@cached
def _rosette(icon: str, side: int, *, is_given: bool) -> pygame.Surface:
    whole = (
        picture("props/rosette", (side, side)) if is_given else _pencilled("props/rosette", side)
    ).copy()
    inner = round(whole.width * 0.56)
    emblem = picture(icon, (inner, inner)) if is_given else _pencilled(icon, inner)
    draw_centred(whole, emblem, (whole.width / 2, whole.width / 2))
    return whole
