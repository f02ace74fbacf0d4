"""Draws SVG art at the size that it is shown, from a file or from a string."""

import io
from collections.abc import Iterable

import pygame

from supertrash.locate import asset
from supertrash.stage.draw import shapes
from supertrash.stage.draw.cache import cached
from supertrash.stage.draw.theme import INK, Point, Size, Viewport


def rasterise(name: str, box: Size) -> pygame.Surface:
    """`assets/art/<name>.svg` as large as fits in `box`, drawn afresh. For one-off painting.

    Art that is put together while the game runs has no file: its name is its SVG text.
    """
    source = io.BytesIO(name.encode()) if name.startswith("<svg") else asset(f"art/{name}.svg")
    return pygame.image.load_sized_svg(source, (max(1, box[0]), max(1, box[1]))).convert_alpha()


@cached
def picture(name: str, box: Size) -> pygame.Surface:
    """Like `rasterise`, but shared between callers: do not draw on it."""
    return rasterise(name, box)


def draw_centred(
    surface: pygame.Surface,
    image: pygame.Surface,
    centre: pygame.typing.Point,
    *,
    scale: float = 1,
    angle: float = 0,
    opacity: float = 1,
) -> None:
    """Blits `image` about `centre`, turned `angle` degrees anticlockwise."""
    if scale * min(image.size) < 1 or opacity <= 0:
        return
    if abs(angle) > 0.05:
        image = pygame.transform.rotozoom(image, angle, scale)
    elif abs(scale - 1) > 0.002:
        image = pygame.transform.smoothscale_by(image, scale)
    corner = round(centre[0]) - image.width // 2, round(centre[1]) - image.height // 2
    if opacity < 1:
        image.set_alpha(round(255 * opacity))
        surface.blit(image, corner)
        image.set_alpha(255)
    else:
        surface.blit(image, corner)


def sketch(size: Size, viewport: Viewport, body: str) -> pygame.Surface:
    """Draws SVG elements given in design units, outlined in ink unless they say otherwise."""
    return shapes.from_svg(
        size,
        f'<g transform="scale({viewport.unit})" stroke="{viewport.colour(INK)}"'
        f' stroke-width="{viewport.line / viewport.unit}"'
        f' stroke-linecap="round" stroke-linejoin="round">{body}</g>',
    )


def in_units(size: Size, viewport: Viewport) -> tuple[float, float]:
    return size[0] / viewport.unit, size[1] / viewport.unit


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 6) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def polygons(outlines: Iterable[Iterable[Point]], paint: str) -> str:
    """One path, with `paint` as its attributes."""
    closed = ("M" + "L".join(f"{x} {y}" for x, y in outline) + "Z" for outline in outlines)
    return f'<path d="{"".join(closed)}" {paint}/>'


def unlined(body: str) -> str:
    return f'<g stroke="none">{body}</g>'
