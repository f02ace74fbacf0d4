"""Smooth-edged slabs, rings, shadows and discs in the house style."""

import io
import math

import pygame

from supertrash.stage.draw.cache import cached
from supertrash.stage.draw.theme import FOCUS_BLUE, INK, SHADE, WHITE, Size, Viewport, mix


def from_svg(size: Size, body: str) -> pygame.Surface:
    """Draws SVG elements given in pixels. pygame's own shapes have jagged edges."""
    width, height = max(1, size[0]), max(1, size[1])
    document = f'<svg width="{width}" height="{height}">{body}</svg>'
    return pygame.image.load(io.BytesIO(document.encode()), "shape.svg").convert_alpha()


def _box(size: Size, inset: float, radius: float, paint: str, lip: float = 0) -> str:
    width, height = size[0] - 2 * inset, size[1] - 2 * inset - lip
    corner = max(0, min(radius - inset, width / 2, height / 2))
    return (
        f'<rect x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{corner}" {paint}/>'
    )


def _core(size: Size, corner: int) -> Size:
    """The smallest size that holds all four corners of a shape."""
    return min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)


def _stretched(core: pygame.Surface, size: Size) -> pygame.Surface:
    """`core` with its middle row and column repeated: far quicker than drawing a large SVG."""

    def bands(small: int, large: int) -> list[tuple[int, int, int, int]]:
        half = small // 2
        rest = small - half - 1
        return [
            (0, half, 0, half),
            (half, 1, half, large - half - rest),
            (half + 1, rest, large - rest, rest),
        ]

    whole = pygame.Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA, core)
    for x, width, to_x, to_width in bands(core.width, whole.width):
        for y, height, to_y, to_height in bands(core.height, whole.height):
            if width and height:
                part = whole.subsurface(to_x, to_y, to_width, to_height)
                pygame.transform.scale(core.subsurface(x, y, width, height), part.size, part)
    return whole


def slab(
    size: Size, fill: str, viewport: Viewport, radius: float = 18, lip: float = 0
) -> pygame.Surface:
    """An outlined, rounded block, with a darker `lip` along the bottom. Drawn afresh."""
    corner, edge, fill = viewport.px(radius), viewport.px(lip) if lip else 0, viewport.colour(fill)
    core = _core(size, corner + edge + viewport.line)
    body = (
        _box(core, 0, corner, f'fill="{viewport.colour(INK)}"')
        + _box(core, viewport.line, corner, f'fill="{mix(fill, SHADE, 0.32)}"')
        + _box(core, viewport.line, corner, f'fill="{mix(fill, WHITE, 0.55)}"', edge)
        + f'<g transform="translate(0 {edge / 2})">'
        + _box(core, viewport.line, corner, f'fill="{fill}"', edge * 1.5)
        + "</g>"
    )
    return _stretched(from_svg(core, body), size)


cached_slab = cached(slab)


@cached
def patch(size: Size, fill: str, radius: int, opacity: float = 1) -> pygame.Surface:
    """A rounded rectangle with no outline. `radius` is in pixels."""
    core = _core(size, radius + 1)
    body = _box(core, 0, radius, f'fill="{fill}" opacity="{opacity}"')
    return _stretched(from_svg(core, body), size)


@cached
def halo(size: Size, colour: str, radius: int, spread: int, opacity: float) -> pygame.Surface:
    """A rounded rectangle that fades out over its outer `spread` pixels: a shadow or a glow."""
    layers = 6
    each = 1 - (1 - opacity) ** (1 / layers)
    core = _core(size, radius + spread + 1)
    body = "".join(
        _box(core, spread * layer / layers, radius + spread, f'fill="{colour}" opacity="{each}"')
        for layer in range(layers)
    )
    return _stretched(from_svg(core, body), size)


@cached
def ring(
    size: Size, colour: str, radius: int, thickness: int, viewport: Viewport
) -> pygame.Surface:
    """A coloured band edged with ink, so that it shows on any background."""
    core = _core(size, radius + thickness + 1)
    body = "".join(
        _box(core, thickness / 2, radius, f'fill="none" stroke="{paint}" stroke-width="{width}"')
        for paint, width in ((viewport.colour(INK), thickness), (colour, thickness * 0.55))
    )
    return _stretched(from_svg(core, body), size)


@cached
def disc(diameter: int, fill: str, viewport: Viewport) -> pygame.Surface:
    """An outlined circle."""
    middle = diameter / 2
    return from_svg(
        (diameter, diameter),
        f'<circle cx="{middle}" cy="{middle}" r="{max(1, middle - viewport.line / 2)}"'
        f' fill="{viewport.colour(fill)}" stroke="{viewport.colour(INK)}"'
        f' stroke-width="{viewport.line}"/>',
    )


def draw_shadow(
    surface: pygame.Surface, rect: pygame.Rect, viewport: Viewport, radius: float
) -> None:
    """The soft shadow under a panel or button at `rect`."""
    spread = viewport.px(6)
    area = rect.inflate(spread, spread).move(0, viewport.px(5))
    surface.blit(halo(area.size, INK, viewport.px(radius), spread, 0.3), area)


def draw_focus_ring(surface: pygame.Surface, rect: pygame.Rect, viewport: Viewport) -> None:
    """Two bands, white outside blue, that no other mark in the game resembles."""
    thickness = viewport.px(8)
    for colour, reach in (WHITE, 1.4), (FOCUS_BLUE, 0.8):
        grow = math.ceil(2 * thickness * reach)
        area = rect.inflate(grow, grow)
        surface.blit(
            ring(area.size, colour, viewport.px(14) + grow // 2, thickness, viewport), area
        )
