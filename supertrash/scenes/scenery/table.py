"""The ground behind the card table in each place, and the cloth that a seat's cards lie on."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from supertrash.model.seats import JourneyPlace
from supertrash.scenes.scenery import terrain
from supertrash.scenes.scenery.brush import Brush, Ornament
from supertrash.stage.draw import INK, PAPER, Point, Size, from_svg, mix

FAR_EDGE = 44
"""How many steps of fence, hedge, sea or wall show along the top."""

ORNAMENTS: dict[JourneyPlace, dict[Point, tuple[Ornament, ...]]] = {
    JourneyPlace.YARD: {
        (0, 0): (Ornament("yard/bush", 200, 40, 104), Ornament("yard/flowers", 80, 160, 104)),
        (1, 0): (Ornament("yard/bush", 200, -110, 90), Ornament("yard/bin-blue", 120, -40, 160)),
        (0, 0.5): (Ornament("yard/bag-plum", 130, 15, 50), Ornament("yard/can", 64, 70, 95)),
        (1, 0.6): (Ornament("yard/tyres", 170, -10, 70), Ornament("yard/peel", 80, -65, 125)),
        (0, 1): (Ornament("yard/leaves", 200, 10, 25), Ornament("yard/flowers", 90, 125, 15)),
        (1, 1): (Ornament("yard/leaves", 200, -10, 25), Ornament("yard/bottle", 84, -150, -2)),
    },
    JourneyPlace.PARK: {
        (0, 0): (Ornament("places/bench", 190, 110, 140),),
        (1, 0): (Ornament("yard/bush", 200, -30, 110), Ornament("places/tulips", 96, -160, 116)),
        (0, 0.55): (Ornament("yard/bush", 180, -10, 20), Ornament("places/tulips", 96, 44, 80)),
        (1, 0.5): (Ornament("places/duck", 90, -50, 40),),
        (0, 1): (Ornament("yard/leaves", 200, 10, 25), Ornament("yard/flowers", 90, 125, 15)),
        (1, 1): (Ornament("places/pond", 400, -130, 30),),
    },
    JourneyPlace.BEACH: {
        (0, 0): (Ornament("places/starfish", 76, 60, 150),),
        (1, 0): (Ornament("places/parasol", 230, -60, 260),),
        (0, 0.55): (Ornament("places/beach-ball", 100, 36, 30),),
        (1, 0.6): (Ornament("places/starfish", 70, -36, 30),),
        (0, 1): (Ornament("places/bucket", 124, 66, -8),),
        (1, 1): (Ornament("places/crab", 124, -80, -8),),
    },
    JourneyPlace.STREET: {
        (0, 0): (Ornament("places/planter", 150, 80, 124),),
        (1, 0): (
            Ornament("places/planter", 150, -170, 112),
            Ornament("yard/bin-green", 110, -44, 150),
        ),
        (0, 0.55): (Ornament("places/drain", 110, 30, 0),),
        (1, 0.55): (Ornament("yard/crate", 140, -30, 40),),
        (0, 1): (Ornament("places/hydrant", 90, 52, -36),),
        (1, 1): (Ornament("places/cone", 84, -50, -20), Ornament("places/cone", 84, -140, 0)),
    },
    JourneyPlace.WORKS: {
        (0, 0): (Ornament("places/barrel", 100, 44, 170),),
        (1, 0): (Ornament("yard/bin-yellow", 110, -44, 180),),
        (0, 0.55): (Ornament("places/gears", 130, 30, 30),),
        (1, 0.55): (Ornament("places/bale", 110, -30, 40),),
        (0, 1): (Ornament("places/bales", 190, 70, -4),),
        (1, 1): (Ornament("places/barrel", 100, -44, -8), Ornament("places/cone", 76, -134, -4)),
    },
}
"""The decorations at the table's edges, by position as fractions of the window."""


def paint_ground(surface: pygame.Surface, place: JourneyPlace) -> None:
    """Covers `surface` with quiet ground that does not compete with the cards."""
    brush = Brush(surface)
    top = brush.px(FAR_EDGE)
    match place:
        case JourneyPlace.YARD:
            terrain.lawn(brush, top)
        case JourneyPlace.PARK:
            brush.band("#448F44", 0, top)
            terrain.meadow(brush, top)
        case JourneyPlace.BEACH:
            terrain.shore(brush, top + brush.px(24))
        case JourneyPlace.STREET:
            terrain.pavement(brush, top)
            terrain.wall(brush, 0, top)
            terrain.road(brush, brush.height - brush.px(48))
        case JourneyPlace.WORKS:
            terrain.floor(brush, top)
            brush.band("#7FB0C4", 0, top)
            brush.rule(INK, top, 2)
            brush.row([("places/belt", 90)], top + brush.px(30), 88)
            terrain.safety_stripe(brush, brush.height - brush.px(24))
    brush.surround(ORNAMENTS[place])
    terrain.sprinkle(brush, place)


HEM_SHARE = 0.025
"""The width of the cloth's border, as a fraction of its longer side."""


@dataclass(frozen=True)
class _Cut:
    """A cloth's measurements in pixels, and its three shades."""

    width: int
    height: int
    line: int
    pale: str
    tint: str
    deep: str

    @property
    def hem(self) -> float:
        return max(2, HEM_SHARE * max(self.width, self.height))

    @property
    def ink(self) -> str:
        return f'stroke="{INK}" stroke-width="{self.line}"'

    def box(self, across: float, down: float, radius: float, paint: str) -> str:
        """A rectangle that is set in from the edges."""
        wide, tall = max(0, self.width - 2 * across), max(0, self.height - 2 * down)
        return (
            f'<rect x="{across}" y="{down}" width="{wide}" height="{tall}" rx="{radius}" {paint}/>'
        )

    def marks(self, length: float, inset: float, pitch: float) -> list[float]:
        """Divides `length` into an odd number of equal parts, each about `pitch` borders long."""
        span = length - 2 * inset
        parts = max(1, round(span / (pitch * self.hem))) | 1
        return [inset + span * index / parts for index in range(parts + 1)]

    def columns(self, across: float, down: float, pitch: float, paint: str) -> str:
        """Upright stripes, starting and ending with a gap."""
        marks, low = self.marks(self.width, across, pitch), self.height - down
        stripes = zip(marks[1::2], marks[2::2], strict=False)
        return _path("".join(f"M{x} {down}H{to}V{low}H{x}Z" for x, to in stripes), paint)

    def rows(self, across: float, down: float, pitch: float, paint: str) -> str:
        """Level stripes, starting and ending with a gap."""
        marks, far = self.marks(self.height, down, pitch), self.width - across
        stripes = zip(marks[1::2], marks[2::2], strict=False)
        return _path("".join(f"M{across} {y}V{to}H{far}V{y}Z" for y, to in stripes), paint)


def cloth(size: Size, tint: str, place: JourneyPlace, *, line: int, lit: bool) -> pygame.Surface:
    """A cloth that fills `size`, with an outline `line` pixels thick. Drawn afresh."""
    deep = _deepened(tint)
    if lit:
        shades = PAPER, mix(tint, PAPER, 0.4), mix(tint, deep, 0.3)
    else:
        shades = mix(tint, PAPER, 0.3), mix(tint, deep, 0.4), deep
    body = _CLOTHS[place](_Cut(*size, line, *shades))
    return from_svg(size, f'<g stroke-linejoin="round" stroke-linecap="round">{body}</g>')


def _deepened(tint: str) -> str:
    colour = pygame.Color(tint)
    hue, saturation, value, alpha = colour.hsva
    colour.hsva = hue, min(100, saturation + 22), value * 0.86, alpha
    return mix(tint, colour.hex[:7], 1)


def _path(outline: str, paint: str) -> str:
    return f'<path d="{outline}" {paint}/>'


def _scallops(points: list[tuple[float, float]], pitch: float, depth: float) -> str:
    """Arcs through `points`, which bulge outwards on a clockwise outline."""
    radius = (pitch**2 / 4 + depth**2) / (2 * depth)
    return "".join(f"A{radius} {radius} 0 0 1 {x} {y}" for x, y in points)


def _picnic_blanket(cut: _Cut) -> str:
    """Gingham, with a scalloped hem."""
    depth = cut.hem * 0.36
    inset = depth + cut.line / 2 + 0.5
    xs, ys = cut.marks(cut.width, inset, 1.6), cut.marks(cut.height, inset, 1.6)
    edge = "".join(
        _scallops(points, pitch, depth)
        for points, pitch in (
            ([(x, ys[0]) for x in xs[1:]], xs[1] - xs[0]),
            ([(xs[-1], y) for y in ys[1:]], ys[1] - ys[0]),
            ([(x, ys[-1]) for x in xs[-2::-1]], xs[1] - xs[0]),
            ([(xs[0], y) for y in ys[-2::-1]], ys[1] - ys[0]),
        )
    )
    outline, check = f"M{inset} {inset}{edge}Z", f'fill="{cut.deep}" opacity=".55"'
    tops = "".join(
        f"M{x} {ys[0]}{_scallops([(to, ys[0])], to - x, depth)}"
        f"V{ys[-1]}{_scallops([(x, ys[-1])], to - x, depth)}Z"
        for x, to in zip(xs[::2], xs[1::2], strict=True)
    )
    sides = "".join(
        f"M{xs[-1]} {y}{_scallops([(xs[-1], to)], to - y, depth)}"
        f"H{xs[0]}{_scallops([(xs[0], y)], to - y, depth)}Z"
        for y, to in zip(ys[::2], ys[1::2], strict=True)
    )
    return (
        _path(outline, f'fill="{cut.pale}"')
        + _path(tops, check)
        + _path(sides, check)
        + _path(outline, f'fill="none" {cut.ink}')
    )


def _quilt(cut: _Cut) -> str:
    """Patchwork, with a stitched binding."""
    edge, hem = cut.line / 2, cut.hem
    seam = edge + hem * 0.42
    across, down = (cut.marks(length, hem, 0.5) for length in (cut.width, cut.height))
    points = [(x, y) for y in (seam, cut.height - seam) for x in across]
    points += [(x, y) for x in (seam, cut.width - seam) for y in down]
    # At some sizes SDL adds a long spike to a curve that it dashes itself.
    stitches = "".join(f"{'ML'[n % 2]}{x} {y}" for n, (x, y) in enumerate(points))
    return (
        cut.box(edge, edge, hem * 1.3, f'fill="{cut.deep}" {cut.ink}')
        + cut.box(hem, hem, hem / 2, f'fill="{cut.tint}"')
        + cut.columns(hem, hem, 3, f'fill="{cut.pale}" opacity=".5"')
        + cut.rows(hem, hem, 3, f'fill="{cut.deep}" opacity=".4"')
        + _path(stitches, f'stroke="{PAPER}" stroke-width="{hem * 0.16}"')
    )


def _towel(cut: _Cut) -> str:
    """Stripes, with a fringe at each end."""
    edge, hem = cut.line / 2, cut.hem
    end, tassel = hem * 0.6, hem * 0.3
    tip = tassel / 2 + cut.line * 0.7
    fringe = "".join(f"M{tip} {y}H{cut.width - tip}" for y in cut.marks(cut.height, hem * 0.8, 0.9))
    return (
        _path(fringe, f'stroke="{INK}" stroke-width="{2 * tip}"')
        + _path(fringe, f'stroke="{PAPER}" stroke-width="{tassel}"')
        + cut.box(end, edge, hem / 3, f'fill="{mix(cut.tint, cut.deep, 0.6)}"')
        + cut.rows(end, edge, 1.4, f'fill="{cut.pale}"')
        + cut.box(end, edge, hem / 3, f'fill="none" {cut.ink}')
    )


def _awning(cut: _Cut) -> str:
    """A market stall's stripes, hung from a rail, with a valance."""
    edge, hem = cut.line / 2, cut.hem
    depth = hem * 0.62
    xs, low = cut.marks(cut.width, edge + hem * 0.15, 2.4), cut.height - depth - edge
    pitch = xs[1] - xs[0]
    stripes = "".join(
        _path(
            f"M{x} {hem / 3}h{pitch}V{low}{_scallops([(x, low)], pitch, depth)}Z",
            f'fill="{cut.pale if index % 2 else cut.deep}"',
        )
        for index, x in enumerate(xs[:-1])
    )
    valance = _scallops([(x, low) for x in xs[-2::-1]], pitch, depth)
    return (
        stripes
        + _path(f"M{xs[-1]} {hem / 3}V{low}{valance}V{hem / 3}", f'fill="none" {cut.ink}')
        + f'<rect x="{edge}" y="{edge}" width="{cut.width - cut.line}" height="{hem * 0.55}"'
        f' rx="{hem * 0.27}" fill="{cut.tint}" {cut.ink}/>'
    )


def _tray(cut: _Cut) -> str:
    """A ribbed sorting tray, with a riveted rim."""
    edge, hem = cut.line / 2, cut.hem
    rim = edge + hem * 0.4
    xs, ys = cut.marks(cut.width, hem * 1.4, 4), cut.marks(cut.height, hem * 1.4, 4)
    rivets = [(x, y) for x in xs for y in (rim, cut.height - rim)]
    rivets += [(x, y) for y in ys for x in (rim, cut.width - rim)]
    return (
        cut.box(edge, edge, hem * 0.7, f'fill="{cut.deep}" {cut.ink}')
        + cut.box(hem * 0.85, hem * 0.85, hem / 3, f'fill="{cut.pale}"')
        + cut.columns(hem * 0.85, hem * 0.85, 0.8, f'fill="{cut.tint}"')
        + "".join(f'<circle cx="{x}" cy="{y}" r="{hem * 0.2}" fill="{PAPER}"/>' for x, y in rivets)
    )


_CLOTHS: dict[JourneyPlace, Callable[[_Cut], str]] = {
    JourneyPlace.YARD: _picnic_blanket,
    JourneyPlace.PARK: _quilt,
    JourneyPlace.BEACH: _towel,
    JourneyPlace.STREET: _awning,
    JourneyPlace.WORKS: _tray,
}
