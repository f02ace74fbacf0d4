"""A picture under jigsaw pieces, one for each puzzle of a grade. Solving one lifts its piece."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pygame

from supertrash.model.places import JourneyPlace
from supertrash.scenes.scenery.litter import litter
from supertrash.scenes.scenery.maps import paint_map
from supertrash.stage import shapes
from supertrash.stage.animation import Tween
from supertrash.stage.art import draw_centred, rasterise
from supertrash.stage.cache import cached
from supertrash.stage.easing import ease_in, hump
from supertrash.stage.geometry import Size
from supertrash.stage.layout import GAP, Layout
from supertrash.stage.theme import INK, WHITE, WOOD, Viewport, mix
from supertrash.stage.widgets import Widget

Knobs = tuple[int, int, int, int]
"""For the top, right, bottom and left edges: 1 sticks out, -1 goes in, and 0 is straight."""
_KNOB = 0.2
"""How far a knob reaches, over the shorter side of its piece."""
_COVER = 0.86
"""A piece's opacity. A little of the picture shows through."""
_LONG_SIDE = 6
_FIRST, _STRIDE = 14, 7
"""Pieces lift from the middle, and then all over. The stride shares no factor with their count."""


def jigsaw(
    layout: Layout,
    area: pygame.Rect,
    place: JourneyPlace,
    tint: str,
    lifting: Sequence[Tween | None],
) -> Iterator[Widget]:
    """`lifting` has one entry for each piece: None while it covers the picture."""
    count = len(lifting)
    across, down = sorted((_LONG_SIDE, count // _LONG_SIDE), reverse=area.width > area.height)
    room = layout.inset(area, GAP)
    cell = pygame.Rect(0, 0, room.width // across, room.height // down)
    cell.size = min(cell.width, cell.height * 3 // 2), min(cell.height, cell.width * 3 // 2)
    board = pygame.Rect(0, 0, cell.width * across, cell.height * down).move_to(center=room.center)
    yield FramedPlace(board, place)
    for turn, tween in sorted(enumerate(lifting), key=lambda each: each[1] is not None):
        index = (_FIRST + turn * _STRIDE) % count
        row, column = divmod(index, across)
        rect = cell.move(board.x + column * cell.width, board.y + row * cell.height)
        fill = mix(tint, WHITE, 0.3) if (row + column) % 2 else tint
        if not (tween and tween.done):
            yield JigsawPiece(rect, _knobs(index, across, down), fill, tween)


@dataclass(eq=False)
class FramedPlace(Widget):
    place: JourneyPlace

    def reach(self, viewport: Viewport) -> pygame.Rect:
        return Layout(viewport).inset(self.rect, -GAP)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        frame, line, ink = self.reach(viewport), viewport.line, viewport.colour(INK)
        pygame.draw.rect(surface, ink, frame, border_radius=viewport.px(GAP))
        wood = frame.inflate(-2 * line, -2 * line)
        pygame.draw.rect(surface, WOOD, wood, border_radius=viewport.px(GAP) - line)
        surface.fill(ink, self.rect.inflate(2 * line, 2 * line))
        surface.blit(tidy_place(self.rect.size, self.place), self.rect)


@dataclass(eq=False)
class JigsawPiece(Widget):
    knobs: Knobs
    fill: str
    lifting: Tween | None

    def reach(self, viewport: Viewport) -> pygame.Rect:
        return self.rect.scale_by(1 + 3 * _KNOB)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if self.is_clipped_away(surface, viewport):
            return
        shape, (x, y) = _shape(self.rect.size, self.knobs, self.fill, viewport), self.rect.center
        t = self.lifting.value if self.lifting else 0
        centre = x, y - self.rect.height * 0.6 * hump(t / 2)
        draw_centred(surface, shape, centre, scale=1 + hump(t) / 2 - ease_in(t), angle=200 * t)


def _knobs(index: int, across: int, down: int) -> Knobs:
    row, column = divmod(index, across)
    out = 1 if (row + column) % 2 else -1
    return (
        out * (row > 0),
        -out * (column < across - 1),
        out * (row < down - 1),
        -out * bool(column),
    )


@cached
def tidy_place(size: Size, place: JourneyPlace) -> pygame.Surface:
    """The place, all tidy."""
    surface = pygame.Surface(size)
    paint_map(surface, place)
    for each in litter(size, place):
        art = rasterise(each.lovely, each.box.size)
        surface.blit(art, art.get_rect(midbottom=each.box.midbottom))
    return surface


@cached
def _shape(size: Size, knobs: Knobs, fill: str, viewport: Viewport) -> pygame.Surface:
    reach = min(size) * _KNOB
    margin = math.ceil(reach) + viewport.line
    body = pygame.Rect((margin, margin), size)
    corners = [pygame.Vector2(at) for at in (body.topleft, body.topright, body.bottomright)]
    corners += [pygame.Vector2(body.bottomleft), corners[0]]
    path = f"M{margin} {margin}"
    for start, end, knob in zip(corners, corners[1:], knobs, strict=False):
        along = (end - start).normalize() * reach
        out, middle = along.rotate(-90) * knob, (start + end) / 2
        neck, *curve = (
            "{} {}".format(*(middle + along * ahead + out * aside))
            for ahead, aside in ((-0.42, 0), (-1.5, 1.25), (1.5, 1.25), (0.42, 0))
        )
        path += f"L{neck}C{' '.join(curve)}" * abs(knob) + f"L{end.x} {end.y}"
    return shapes.from_svg(
        body.inflate(2 * margin, 2 * margin).size,
        f'<path d="{path}Z" fill="{viewport.colour(fill)}" fill-opacity="{_COVER}"'
        f' stroke="{viewport.colour(INK)}" stroke-width="{viewport.line}"'
        ' stroke-linejoin="round"/>',
    )
