"""The banner that a headline is written on."""

from dataclasses import dataclass

import pygame

from supertrash.stage.cache import cached
from supertrash.stage.geometry import Size
from supertrash.stage.sketching import box, in_units, sketch
from supertrash.stage.theme import INK, Viewport, mix
from supertrash.stage.widgets import Widget


@dataclass(eq=False)
class Ribbon(Widget):
    """A banner with forked tails, to write a headline on."""

    fill: str

    TAIL = 46
    DROP = 14

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        surface.blit(_ribbon(self.rect.size, viewport.colour(self.fill), viewport), self.rect)

    def writing_area(self, viewport: Viewport) -> pygame.Rect:
        band = self.rect.inflate(-viewport.px(2 * self.TAIL + 24), -viewport.px(self.DROP + 14))
        return band.move(0, -viewport.px(self.DROP / 2))


@cached
def _ribbon(size: Size, fill: str, viewport: Viewport) -> pygame.Surface:
    width, height = in_units(size, viewport)
    tail, top, foot = Ribbon.TAIL, Ribbon.DROP + 3, height - 3
    band = foot - Ribbon.DROP
    end = (
        f'<path d="M{tail + 26} {top}H3l20 {(foot - top) / 2}L3 {foot}H{tail + 26}z"'
        f' fill="{mix(fill, INK, 0.2)}"/>'
        f'<path d="M{tail} {band - 4}l26 {foot - band + 4}V{band - 4}z"'
        f' fill="{mix(fill, INK, 0.6)}"/>'
    )
    stitches = f"M{tail + 12} 11H{width - tail - 12}M{tail + 12} {band - 8}H{width - tail - 12}"
    return sketch(
        size,
        viewport,
        f'{end}<g transform="translate({width} 0) scale(-1 1)">{end}</g>'
        + box(tail, 3, width - 2 * tail, band - 3, fill, 9)
        + f'<path d="{stitches}" fill="none" stroke="{mix(fill, INK, 0.45)}" stroke-width="2"'
        ' stroke-dasharray="8 8"/>',
    )
