"""The middle of the table: the piles' stands, the Dumpster, the smoke, and whoever is to move."""

import pygame

from supertrash.game.view import View
from supertrash.scenes.table.effect_art import prop_art, request
from supertrash.scenes.table.layout import Layout
from supertrash.scenes.widgets.cardart import CORNER
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred, rasterise
from supertrash.stage.cache import cached
from supertrash.stage.easing import between, lerp, overshoot, smooth
from supertrash.stage.geometry import Point, Size
from supertrash.stage.props import FOOT, Placing, draw_pivoted
from supertrash.stage.theme import CREAM, INK, Viewport

_MOVER = 1.85
"""A width, in the hub's units."""
_LID_HINGE = (17 / 300, 33 / 50)
_CARDS_PER_LAYER = 22


def bin_mouth(layout: Layout) -> Point:
    return layout.discard.centerx, layout.discard.top - layout.hub_unit * 0.3


def draw_bin(surface: pygame.Surface, layout: Layout, opened: float) -> None:
    """The bin behind the discard pile, which gives way to a Dumpster as `opened` goes to 1."""
    bin_, dumpster, lid = (prop_art(name, layout) for name in ("bin", "dumpster", "dumpster-lid"))
    x, floor = layout.discard.centerx, layout.discard.bottom
    grown = between(opened, 0, 0.4)
    draw_pivoted(surface, bin_, Placing(x, floor - layout.hub_unit * 0.12, 1 - grown), FOOT)
    draw_pivoted(surface, dumpster, Placing(x, floor, grown), FOOT)
    hinge = x - dumpster.width * 0.44 * grown, floor - dumpster.height * grown
    swing = 38 * overshoot(between(opened, 0.4, 1))
    draw_pivoted(surface, lid, Placing(*hinge, grown, swing), _LID_HINGE)


def draw_deck(surface: pygame.Surface, layout: Layout, viewport: Viewport, cards: int) -> None:
    """The draw pile's place, and its thickness under the top card."""
    pile, radius = layout.draw, layout.draw.width * CORNER
    well = pile.inflate(pile.width * 0.1, pile.width * 0.1).move(0, pile.width * 0.06)
    surface.blit(shapes.halo(well.size, INK, round(radius), pile.width // 14, 0.3), well)
    edge = shapes.cached_slab(pile.size, CREAM, viewport, radius / viewport.unit)
    for layer in range(min(cards - 1, 1 + cards // _CARDS_PER_LAYER, 3), 0, -1):
        surface.blit(edge, pile.move(0, layer * viewport.line * 1.6))


def mover_size(layout: Layout) -> Size:
    """The box that the head of whoever is to move is drawn in."""
    side = round(_MOVER * layout.hub_unit)
    return side, side


def draw_mover(
    surface: pygame.Surface, layout: Layout, picture: pygame.Surface, size: float, raised: float
) -> None:
    """Whoever is to move stands between the piles, and is `raised` to look over their card."""
    standing = layout.held.bottom - layout.hub_unit * 0.25
    peeping = layout.held.top + picture.height - picture.width * 0.85
    feet = lerp(standing, peeping, smooth(raised))
    draw_pivoted(surface, picture, Placing(layout.held.centerx, feet, size), FOOT)


@cached
def shout_picture(layout: Layout) -> pygame.Surface:
    return rasterise(*request("shout", layout))


def seat_to_be_skipped(view: View) -> int:
    return (view.to_move + 1) % len(view.tableaux)


def smoke_points(layout: Layout, seat: int) -> list[Point]:
    """Round the edge of a mat, where puffs hide no card's number."""
    mat, grid, out = layout.mats[seat], layout.grid(seat), layout.card * 0.08
    along = [(lerp(mat.left, mat.right, (step + 0.5) / 6), mat.bottom + out) for step in range(6)]
    sides = [(x, grid.centery) for x in (mat.left - out, mat.right + out)]
    return [(mat.left + out, mat.top + out), (mat.right - out, mat.top + out), *sides, *along]


def haze(layout: Layout) -> pygame.Surface:
    return shapes.patch(layout.grid(0).size, "#cfc4e6", round(layout.card * 0.2), 0.3)


def draw_smoke(surface: pygame.Surface, layout: Layout, seat: int, thickness: float) -> None:
    draw_centred(surface, haze(layout), layout.grid(seat).center, opacity=thickness)
    for point in smoke_points(layout, seat):
        draw_centred(surface, prop_art("smoke", layout), point, scale=overshoot(thickness))
