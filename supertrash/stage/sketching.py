"""Draws SVG given in design units, so that its outlines are as thick as any other."""

from collections.abc import Iterable

import pygame

from supertrash.stage import shapes
from supertrash.stage.geometry import Point, Size
from supertrash.stage.theme import INK, Viewport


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
