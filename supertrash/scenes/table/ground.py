"""What lies under everything: the place, and a cloth for each seat."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from supertrash.model.backs import Back
from supertrash.model.places import Place
from supertrash.scenes.scenery.cloths import cloth
from supertrash.scenes.scenery.grounds import paint_ground
from supertrash.scenes.table.layout import TableLayout
from supertrash.scenes.widgets.cardart import CORNER
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.cache import cached
from supertrash.stage.theme import INK, SAND, SKY, TEAL, WHITE, YELLOW, Viewport

_FRAME = 0.1
"""The yellow band round the mover's cloth, in card widths."""


class Decor(NamedTuple):
    """What a source chooses about the look of its table."""

    place: Place = Place.YARD
    back: Back = Back.PAW
    paint: Callable[[pygame.Surface], None] | None = None
    """Paints the ground, in place of that of `place`."""


class Cloth(NamedTuple):
    seat: int
    tint: str
    slots: int
    trophies: int
    """How many slots the seat has shed by winning rounds of a Countdown match."""


@cached
def ground(
    layout: TableLayout, viewport: Viewport, decor: Decor, cloths: tuple[Cloth, ...]
) -> pygame.Surface:
    """The whole window, with every seat waiting."""
    surface = pygame.Surface(viewport.size)
    if viewport.look.high_contrast:
        surface.fill(viewport.colour(TEAL))
        surface.blit(shapes.slab(layout.hub.size, SKY, viewport), layout.hub)
    elif decor.paint:
        decor.paint(surface)
    else:
        paint_ground(surface, decor.place)
    for each in cloths:
        laid = _laid(layout, viewport, decor.place, each, lit=False)
        surface.blit(laid, layout.cloths[each.seat])
    return surface


@cached
def lit_cloth(layout: TableLayout, viewport: Viewport, place: Place, one: Cloth) -> pygame.Surface:
    """The cloth of the seat to move: bright, and framed in yellow."""
    margin = round(_FRAME * layout.card)
    size = layout.cloths[one.seat].inflate(2 * margin, 2 * margin).size
    framed = shapes.slab(size, YELLOW, viewport, 2.4 * margin / viewport.unit)
    framed.blit(_laid(layout, viewport, place, one, lit=True), (margin, margin))
    return framed


def _laid(
    layout: TableLayout, viewport: Viewport, place: Place, one: Cloth, *, lit: bool
) -> pygame.Surface:
    area, card = layout.cloths[one.seat], layout.card
    if viewport.look.high_contrast:
        laid = shapes.slab(area.size, WHITE if lit else SAND, viewport)
    else:
        laid = cloth(area.size, one.tint, place, line=viewport.line, lit=lit)
    for number in range(1, one.slots + one.trophies + 1):
        well = layout.slot(one.seat, number).move(-area.x, -area.y)
        if number <= one.slots:
            shade = shapes.patch(well.size, INK, round(card * CORNER), 0.22)
            laid.blit(shade, well.move(0, card * 0.04))
        else:
            draw_centred(laid, picture("icons/trophy", well.scale_by(0.6).size), well.center)
    return laid
