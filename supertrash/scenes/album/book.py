"""The open album: its cover and leaves, and a sticker's place on them."""

from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.model.progress import Progress
from supertrash.model.seats import Back, JourneyPlace
from supertrash.play.album import Prize, Sticker
from supertrash.scenes.cast import drawing
from supertrash.scenes.widgets.cards import ASPECT, CardStyle, card_picture
from supertrash.scenes.widgets.decor import draw_meter, draw_sparkles
from supertrash.scenes.widgets.stickers import sticker_art
from supertrash.stage.draw import (
    CREAM,
    INK,
    PAPER,
    PLUM,
    SAND,
    YELLOW,
    Viewport,
    cached,
    draw_centred,
    picture,
    rasterise,
    shapes,
    square,
)
from supertrash.stage.tween import AT_REST, Tween, between, hump, overshoot, pop, wobble
from supertrash.stage.ui import Hotspot, Label, Layout, Role, Widget
from supertrash.words import journey as words

_COVER, _GUTTER, _RING_PITCH = 16, 12, 56
_PENCIL, _PENCIL_LIGHT = "#aea79a", "#51483c"
"""An empty place is drawn in grey, multiplied by the first and lifted by the second."""


@dataclass(eq=False)
class Book(Widget):
    """Two leaves on rings: side by side, or one above the other in an upright window."""

    tint: str

    def leaves(self, viewport: Viewport) -> list[pygame.Rect]:
        layout = Layout(viewport)
        inside = layout.inset(self.rect, _COVER, _COVER + 3).move(0, -viewport.px(6))
        return layout.halves(inside, gap=_GUTTER)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        px, (first, second) = viewport.px, self.leaves(viewport)
        _draw_sheet(surface, self.rect, PLUM, viewport, 30, 7)
        for leaf in first, second:
            edges = leaf.move_to(height=px(60), bottom=leaf.bottom + px(8))
            surface.blit(shapes.cached_slab(edges.size, SAND, viewport, 18), edges)
            _draw_sheet(surface, leaf, self.tint, viewport, 18)
        middle = pygame.Vector2(first.center).lerp(second.center, 0.5)
        along = pygame.Vector2(1, 0) if viewport.upright else pygame.Vector2(0, 1)
        size = (px(17), px(48)) if viewport.upright else (px(48), px(17))
        ring = shapes.cached_slab(size, YELLOW, viewport, 8)
        rings = int(along.dot(first.size) / px(_RING_PITCH)) - 1
        for index in range(rings):
            draw_centred(
                surface, ring, middle + along * px(_RING_PITCH) * (index - (rings - 1) / 2)
            )


def _draw_sheet(
    surface: pygame.Surface,
    rect: pygame.Rect,
    fill: str,
    viewport: Viewport,
    radius: float,
    lip: float = 0,
) -> None:
    """Draws a slab by repeating a short one, since a whole one would fill much of the cache."""
    band = viewport.px(radius + 2 * lip + 8)
    slab = shapes.cached_slab((rect.width, 3 * band), fill, viewport, radius, lip)
    for top in range(rect.top + band, rect.bottom - band, band):
        surface.blit(
            slab, (rect.left, top), (0, band, rect.width, min(band, rect.bottom - band - top))
        )
    surface.blit(slab, rect, (0, 0, rect.width, band))
    surface.blit(slab, (rect.left, rect.bottom - band), (0, 2 * band, rect.width, band))


@cached
def _pencilled(art: str, side: int) -> pygame.Surface:
    """`art` with its colour taken out, as the guide to an empty place."""
    image = pygame.transform.grayscale(rasterise(art, (side, side)))
    image.fill(_PENCIL, special_flags=pygame.BLEND_RGB_MULT)
    image.fill(_PENCIL_LIGHT, special_flags=pygame.BLEND_RGB_ADD)
    return image


@cached
def _dashed_ring(side: int, viewport: Viewport) -> pygame.Surface:
    """Each dash is a line. At some sizes SDL adds a long spike to a curve that it dashes itself."""
    middle, line = side / 2, viewport.line * 0.8
    ends = (pygame.Vector2(middle - line, 0).rotate(n * 360 / 56) for n in range(56))
    dashes = "".join(f"{'ML'[n % 2]}{middle + x} {middle + y}" for n, (x, y) in enumerate(ends))
    return shapes.from_svg(
        (side, side),
        f'<circle cx="{middle}" cy="{middle}" r="{middle - line}" fill="{INK}" opacity="0.06"/>'
        f'<path d="{dashes}" stroke="{INK}" opacity="0.45" stroke-width="{line}"'
        ' stroke-linecap="round"/>',
    )


def _prize_picture(prize: Prize, side: int) -> pygame.Surface:
    if isinstance(prize, Back):
        return card_picture(None, round(side / ASPECT), None, CardStyle(back=prize))
    art = f"places/{prize}-emblem" if isinstance(prize, JourneyPlace) else drawing.icon(prize)
    return picture(art, (side, side))


@dataclass(eq=False)
class StickerPlace(Hotspot):
    """A sticker, in grey until it is earned. A press shows a grey one in colour for a moment."""

    sticker: Sticker
    progress: Progress
    tilt: float
    _: KW_ONLY
    is_on: bool | None = None
    """Whether its prize is in use. None if it has no prize that can be chosen."""
    arrival: Tween = AT_REST
    pressed: Tween = AT_REST

    @property
    def role(self) -> Role:
        return Role.BUTTON if self.is_on is None else Role.SWITCH

    @property
    def value(self) -> bool | None:
        return self.is_on

    def reach(self, viewport: Viewport) -> pygame.Rect:
        return self.rect.scale_by(1.5)

    @property
    def _square(self) -> pygame.Rect:
        """Where the sticker lies. Its prize has the room above."""
        return self.rect.move_to(height=self.rect.width, bottom=self.rect.bottom)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if not self.arrival.value:
            return
        side, art, t = self.rect.width, sticker_art(self.sticker.id), self.pressed.value
        centre, grown = self._square.center, overshoot(self.arrival.value) + 0.05 * self.lift
        large, is_earned = round(side * 1.12), self.sticker.is_earned(self.progress)
        if is_earned:
            scale, angle = grown + 0.2 * hump(between(t, 0, 0.4)), self.tilt + 12 * wobble(t, 3)
            draw_centred(surface, picture(art, (large, large)), centre, scale=scale, angle=angle)
            draw_sparkles(surface, self._square, between(t, 0, 0.4))
        else:
            draw_centred(surface, _dashed_ring(side, viewport), centre)
            draw_centred(surface, _pencilled(art, round(side * 0.92)), centre, scale=grown)
        self._draw_count(surface, viewport)
        if self.sticker.prize:
            self._draw_prize(surface, self.sticker.prize, viewport)
        if not (is_earned or self.pressed.done):
            draw_centred(surface, picture(art, (large, large)), centre, scale=1.2 * pop(t, 0.12))

    def _draw_count(self, surface: pygame.Surface, viewport: Viewport) -> None:
        """Draws a progress bar, or the number of times that an award was given."""
        count, needed = self.sticker.count(self.progress), self.sticker.needed
        if 0 < count < needed:
            bar = Layout(viewport).box(self._square.scale_by(0.66, 1.06), height=18, at="midbottom")
            draw_meter(surface, bar, count / needed, viewport)
        elif self.sticker.is_award and count > 1:
            tag = Layout(viewport).box(self.rect, 70, 36, at="bottomright")
            surface.blit(shapes.cached_slab(tag.size, PAPER, viewport, 16), tag)
            times = words.TIMES.format(count=count)
            Label(tag.scale_by(0.84), times, 22, heavy=True).draw(surface, viewport)

    def _draw_prize(self, surface: pygame.Surface, prize: Prize, viewport: Viewport) -> None:
        """A locked prize is faint. An unlocked one is a button, ticked while in use."""
        badge = square(round(self.rect.width * 0.46), (0, 0)).move_to(topright=self.rect.topright)
        image = _prize_picture(prize, round(badge.width * 0.72))
        if self.is_on is None:
            draw_centred(surface, image, badge.center, opacity=0.45)
            return
        fill = YELLOW if self.is_on else CREAM
        surface.blit(shapes.cached_slab(badge.size, fill, viewport, 16, 5), badge)
        draw_centred(surface, image, badge.move(0, -viewport.px(2)).center)
        if self.is_on:
            draw_centred(surface, picture("icons/tick", badge.scale_by(0.55).size), badge.topleft)
