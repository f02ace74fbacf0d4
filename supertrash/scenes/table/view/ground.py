"""The table's background: the scenery, and a cloth for each seat."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from supertrash.game.cards import Colour
from supertrash.model.seating import Standings
from supertrash.model.seats import Back, JourneyPlace
from supertrash.scenes.scenery.table import cloth, paint_ground
from supertrash.scenes.table.layout import TableLayout
from supertrash.scenes.widgets.cards import CORNER
from supertrash.stage.draw import (
    INK,
    SAND,
    SKY,
    TEAL,
    WHITE,
    YELLOW,
    Size,
    Viewport,
    cached,
    draw_centred,
    picture,
    shapes,
)

SUIT_TINTS = {
    Colour.RED: "#ff9088",
    Colour.YELLOW: "#ffe066",
    Colour.GREEN: "#7fe0b0",
    Colour.BLUE: "#8fb8ff",
}
"""The cards' colors, light enough to write on in ink."""
_FRAME = 0.14
"""The yellow band round the mover's cloth, in card widths."""

Painter = Callable[[pygame.Surface], None]


class Decor(NamedTuple):
    """A source's options for how its table looks."""

    place: JourneyPlace = JourneyPlace.YARD
    back: Back = Back.PAW
    paint: Painter | None = None
    """Paints the ground, in place of that of `place`."""
    match: Standings | None = None
    """The score before this round, if the game is a round of a match."""
    solo: bool = False
    """Whether only the first seat's cards are shown."""
    colour: Colour | None = None
    """The one color that the first seat's cards must have."""
    counts_back: bool = False
    """Whether anyone has take-aways, whose working may start on a spot that the game lacks."""


class Cloth(NamedTuple):
    seat: int
    tint: str
    slots: int
    trophies: int
    """How many slots the seat has shed by winning rounds of a Countdown match."""


@cached
def ground(
    layout: TableLayout,
    viewport: Viewport,
    place: JourneyPlace,
    paint: Painter | None,
    cloths: tuple[Cloth, ...],
) -> pygame.Surface:
    """The whole window, with every seat waiting."""
    surface = pygame.Surface(viewport.size)
    if viewport.look.high_contrast:
        surface.fill(viewport.colour(TEAL))
        surface.blit(shapes.slab(layout.hub.size, SKY, viewport), layout.hub)
    elif paint:
        paint(surface)
    else:
        paint_ground(surface, place)
    for each in cloths:
        _lay(surface, (0, 0), layout, viewport, place, each, lit=False)
    return surface


@cached
def lit_cloth(
    layout: TableLayout, viewport: Viewport, place: JourneyPlace, one: Cloth
) -> pygame.Surface:
    """The cloth of the seat to move: bright, and framed in yellow."""
    margin = round(_FRAME * layout.card)
    whole = layout.cloths[one.seat].inflate(2 * margin, 2 * margin)
    framed = pygame.Surface(whole.size, pygame.SRCALPHA)
    bands = [piece.inflate(2 * margin, 2 * margin) for piece in layout.cloth_pieces(one.seat)]
    _join(
        framed,
        [band.move(-whole.x, -whole.y) for band in bands],
        lambda size: shapes.slab(size, YELLOW, viewport, 1.8 * margin / viewport.unit),
        2 * margin,
    )
    _lay(framed, whole.topleft, layout, viewport, place, one, lit=True)
    return framed


def _join(
    surface: pygame.Surface,
    pieces: Sequence[pygame.Rect],
    draw: Callable[[Size], pygame.Surface],
    hem: int,
) -> None:
    """Draws a row, or a row and the leg under it with the `hem` between them taken out."""
    row, leg = pieces[0], pieces[-1]
    under = draw(leg.size)
    surface.blit(under, leg)
    if leg != row:
        surface.blit(draw(row.size), row)
        seam = pygame.Rect(0, row.height - hem, leg.width - hem // 3, hem)
        surface.blit(under, seam.move(leg.topleft), seam)


def _lay(
    surface: pygame.Surface,
    origin: tuple[int, int],
    layout: TableLayout,
    viewport: Viewport,
    place: JourneyPlace,
    one: Cloth,
    *,
    lit: bool,
) -> None:
    """Draws a cloth on a surface whose corner is at `origin` in the window."""
    card, shift = layout.card, (-origin[0], -origin[1])

    def weave(size: Size) -> pygame.Surface:
        if viewport.look.high_contrast:
            return shapes.slab(size, WHITE if lit else SAND, viewport)
        return cloth(size, one.tint, place, line=viewport.line, lit=lit)

    _join(surface, [piece.move(shift) for piece in layout.cloth_pieces(one.seat)], weave, card // 4)
    for number in range(1, one.slots + one.trophies + 1):
        well = layout.slot(one.seat, number).move(shift)
        if number <= one.slots:
            shade = shapes.patch(well.size, INK, round(card * CORNER), 0.22)
            surface.blit(shade, well.move(0, card * 0.04))
        else:
            draw_centred(surface, picture("icons/trophy", well.scale_by(0.6).size), well.center)
