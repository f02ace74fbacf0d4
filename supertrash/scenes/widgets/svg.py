"""Pieces of SVG text, for cards and for the scripts that write art."""

import math
from functools import cache

from supertrash.locate import asset

INK = "#3B2A26"
PAPER = "#FFFDF5"


def rounded_polygon(corners: list[tuple[float, float]], rounding: float) -> str:
    """Path data for a polygon whose corners start to curve `rounding` before their points."""

    def towards(start: tuple[float, float], end: tuple[float, float]) -> str:
        share = rounding / math.dist(start, end)
        return " ".join(f"{a + (b - a) * share:.1f}" for a, b in zip(start, end, strict=True))

    curves = []
    for index, corner in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        x, y = corner
        curves.append(f"{towards(corner, before)}Q{x:.1f} {y:.1f} {towards(corner, after)}")
    return "M" + "L".join(curves) + "Z"


def star_corners(
    outer: float, inner: float, points: int = 5, drop: float = 0
) -> list[tuple[float, float]]:
    """The corners of an upright star whose middle is `drop` below the origin."""
    angle = math.pi / points
    return [
        (radius * math.sin(step * angle), drop - radius * math.cos(step * angle))
        for step, radius in enumerate([outer, inner] * points)
    ]


def element(tag: str, **attributes: object) -> str:
    pairs = (f'{name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return f"<{tag} {' '.join(pairs)}/>"


def placed(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})"
    return "\n".join([f'<g transform="{transform}">', *parts, "</g>"])


def document(width: int, height: int, *parts: str) -> str:
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">'
    )
    return "\n".join([opening, *parts, "</svg>\n"])


def pen(path: str, colour: str, width: float) -> str:
    return element("path", d=path, fill="none", stroke=colour, stroke_width=width)


def outlined(path: str, fill: str, width: float) -> str:
    return element("path", d=path, fill=fill, stroke=INK, stroke_width=width)


def filled(path: str, fill: str) -> str:
    return element("path", d=path, fill=fill)


def disc(x: float, y: float, radius: float, fill: str, outline: float = 0) -> str:
    stroke = {"stroke": INK, "stroke_width": outline} if outline else {}
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **stroke)


@cache
def drawing(name: str) -> str:
    """The drawing in `art/<name>.svg`, whose first and last lines are its `svg` tags."""
    _opening, *lines, _closing = asset(f"art/{name}.svg").read_text("utf-8").splitlines()
    return "\n".join(lines)
