"""Sparkles, dust and other effects that belong to no action card. None of them moves a card."""

import math
from collections.abc import Sequence

import pygame

from supertrash.scenes.table.layout import TableLayout
from supertrash.scenes.table.motion import cards
from supertrash.scenes.widgets.cards import CORNER
from supertrash.stage.draw import PINK, PendingPicture, Point, Size, Viewport, picture, shapes
from supertrash.stage.tween import between, ease_out, hump, lerp, pop, wobble
from supertrash.stage.ui import Placing, Prop, scatter

RUBBISH = ("can", "banana", "bottle", "newspaper", "apple-core", "fishbone", "sock", "heart")

_WIDTHS = {
    **dict.fromkeys(("mark-take", "mark-put", "mark-dump"), 0.56),
    "hand": 0.56,
    "sparkle": 0.36,
    "star": 0.42,
    "crumple": 0.7,
    "fly": 0.34,
    "music-note": 0.42,
    "leaf": 0.34,
    "smoke": 0.9,
    **dict.fromkeys(RUBBISH, 0.62),
}
"""In card widths."""
_HUB_WIDTHS = {
    "bin": 1.76,
    "dumpster": 1.86,
    "dumpster-lid": 1.86,
    "mark-top": 0.56,
    "lucky": 0.74,
    "lucky-used": 0.74,
    "shout": 3.9,
}
"""In the hub's units."""


def prop_art(name: str, layout: TableLayout) -> pygame.Surface:
    return prop_picture(name, _width(name, layout))


def load_ahead(layout: TableLayout) -> list[PendingPicture]:
    return [prop_ahead(name, _width(name, layout)) for name in _HUB_WIDTHS | _WIDTHS]


def prop_picture(name: str, width: float) -> pygame.Surface:
    return picture(f"props/{name}", _box(width))


def prop_ahead(name: str, width: float) -> PendingPicture:
    return picture.ahead(f"props/{name}", _box(width))


def _width(name: str, layout: TableLayout) -> float:
    if name in _HUB_WIDTHS:
        return _HUB_WIDTHS[name] * layout.hub_unit
    return _WIDTHS[name] * layout.card


def _box(width: float) -> Size:
    """A box so tall that only its width limits the picture in it."""
    return round(width), round(width * 4)


JOY = 0.35
"""Seconds."""
CHEERED_FROM = 3
"""The link from which a chain is cheered."""
_SINGING_FROM = 6
"""The link from which music notes join the sparkles."""


def chain(layout: TableLayout, links: Sequence[pygame.Rect], begin: float) -> list[Prop]:
    """Sparkles round the newest link. A longer chain adds stars along it, and then music."""
    length, card = len(links), layout.card
    sparkle, star, note = (prop_art(name, layout) for name in ("sparkle", "star", "music-note"))
    images = [sparkle, *[star] * (length >= CHEERED_FROM), *[note] * (length >= _SINGING_FROM)]
    reach = card * (0.8 + 0.09 * min(length, 8))
    props = scatter(images, links[-1].center, min(3 + 2 * length, 16), reach, begin, duration=0.6)

    def twinkle(index: int, link: pygame.Rect) -> Prop:
        def leap(t: float) -> Placing:
            return Placing(link.centerx, link.top - card * 0.2 * hump(t), 1.3 * pop(t, 0.3))

        return Prop(star, begin + 0.05 * index, 0.55, leap)

    if length >= CHEERED_FROM:
        props += [twinkle(index, link) for index, link in enumerate(links[-10:])]
    return props


def joy(layout: TableLayout) -> list[Prop]:
    """A few stars spring from a question that has been answered."""
    images = [prop_art(name, layout) for name in ("star", "sparkle")]
    return scatter(images, layout.held.center, 6, layout.held.width * 0.8, 0, duration=JOY)


def trash(layout: TableLayout, duration: float) -> list[Prop]:
    """A ball of card lobbed into the trash can, and the flies that it stirs up."""
    start, mouth = layout.held.center, (layout.bin.centerx, layout.bin.top + layout.hub_unit / 4)
    begin, end = duration * cards.CRUMPLED * 0.7, duration * cards.BINNED

    def lob(t: float) -> Placing:
        y = lerp(start[1], mouth[1], t) - hump(t) * layout.hub_unit * 1.2
        return Placing(lerp(start[0], mouth[0], t), y, 1.2 - between(t, 0.8, 1), -300 * t)

    def fly(phase: float) -> Prop:
        def circle(t: float) -> Placing:
            angle = phase + math.tau * 2 * t
            x = mouth[0] + math.cos(angle) * layout.hub_unit * 0.65
            y = mouth[1] + (math.sin(angle) * 0.2 - 0.3 - 0.3 * t) * layout.hub_unit
            return Placing(x, y + math.sin(angle * 4) * layout.card * 0.04, pop(t, 0.15))

        return Prop(prop_art("fly", layout), end, 1.6, circle)

    return [Prop(prop_art("crumple", layout), begin, end - begin, lob), fly(0), fly(2.1), fly(4.2)]


def lucky_draw(layout: TableLayout) -> list[Prop]:
    """A clover jumps up and is sprinkled over the draw pile."""
    start, end = layout.lucky.center, layout.draw.center

    def jump(t: float) -> Placing:
        y = lerp(start[1], end[1], t * t) - hump(t) * layout.hub_unit * 0.5
        return Placing(start[0], y, 1 + 1.1 * hump(t) - between(t, 0.85, 1), 20 * wobble(t))

    glitter = [prop_art(name, layout) for name in ("sparkle", "leaf", "heart")]
    return [
        Prop(prop_art("lucky", layout), 0, 0.65, jump),
        *scatter(glitter, end, 12, layout.hub_unit * 1.1, 0.55, duration=0.8),
    ]


def smoke_points(layout: TableLayout, seat: int) -> list[Point]:
    """Along the foot of a cloth, where puffs hide no face and no number."""
    cloth = layout.cloths[seat]
    y = cloth.bottom - layout.card * 0.08
    return [(lerp(cloth.left, cloth.right, (step + 0.5) / 7), y) for step in range(7)]


def smoke_clears(layout: TableLayout, seat: int, duration: float) -> list[Prop]:
    def puff(x: float, y: float) -> Prop:
        def rise(t: float) -> Placing:
            return Placing(x, y - layout.card * 0.4 * t * t, 1 + 0.2 * hump(t) - t * t)

        return Prop(prop_art("smoke", layout), 0, duration, rise)

    return [puff(*point) for point in smoke_points(layout, seat)]


def heartbeat(viewport: Viewport, slot: pygame.Rect, begin: float) -> list[Prop]:
    """Three slow pulses round the last slot."""
    size = slot.inflate(slot.width * 0.16, slot.width * 0.16).size
    ring = shapes.ring(size, PINK, round(slot.width * CORNER * 1.8), slot.width // 7, viewport)

    def pulse(t: float) -> Placing:
        return Placing(*slot.center, 1 + 0.2 * ease_out(t), 0, hump(t))

    return [Prop(ring, begin + 0.55 * beat, 0.55, pulse) for beat in range(3)]
