"""The signature decoration of each moment. None of it moves a card."""

import math
import random

import pygame

from supertrash.scenes.table import paths
from supertrash.scenes.table.effect_art import CONFETTI, prop_art, recycling_sign
from supertrash.scenes.table.hub import bin_mouth, haze, smoke_points
from supertrash.scenes.table.layout import Layout
from supertrash.scenes.widgets.cardart import CORNER
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred
from supertrash.stage.easing import between, ease_out, hump, lerp, pop, smooth, wobble
from supertrash.stage.geometry import Point
from supertrash.stage.props import FOOT, Placing, Prop, scatter
from supertrash.stage.text import lettering
from supertrash.stage.theme import INK, PINK, Viewport
from supertrash.words import table as words

_COUNTED_FROM = 3


def chain_link(layout: Layout, slot: pygame.Rect, link: int, begin: float) -> list[Prop]:
    """Sparkles that grow with the chain, and its length from the third link on."""
    images = [prop_art("sparkle", layout), *[prop_art("star", layout)] * (link >= _COUNTED_FROM)]
    reach = layout.card * (0.85 + 0.06 * min(link, 8))
    props = scatter(images, slot.center, min(4 + 2 * link, 18), reach, begin, duration=0.6)
    if link >= _COUNTED_FROM:
        badge = prop_art("burst", layout).copy()
        tally = words.CHAIN.format(links=link)
        count = lettering(tally, badge.size, round(layout.card * 0.4), INK, heavy=True)
        draw_centred(badge, count, badge.get_rect().center)
        x, y = layout.held.topright

        def motion(t: float) -> Placing:
            return Placing(x, y - layout.card * 0.2 * t, pop(t), 12 * wobble(t))

        props.append(Prop(badge, begin, 0.9, motion))
    return props


def trash(layout: Layout, duration: float) -> list[Prop]:
    """A ball of card lobbed into the bin, and the flies that it stirs up."""
    start, mouth = layout.held.center, bin_mouth(layout)
    begin, end = duration * paths.CRUMPLED * 0.7, duration * paths.BINNED

    def lob(t: float) -> Placing:
        y = lerp(start[1], mouth[1], t) - hump(t) * layout.hub_unit * 1.5
        return Placing(lerp(start[0], mouth[0], t), y, 1.2 - between(t, 0.8, 1), -300 * t)

    def fly(phase: float) -> Prop:
        def circle(t: float) -> Placing:
            angle = phase + math.tau * 2 * t
            x = mouth[0] + math.cos(angle) * layout.hub_unit * 0.65
            y = mouth[1] + (math.sin(angle) * 0.2 - 0.3 - 0.3 * t) * layout.hub_unit
            return Placing(x, y + math.sin(angle * 4) * layout.card * 0.04, pop(t, 0.15))

        return Prop(prop_art("fly", layout), end, 1.6, circle)

    return [Prop(prop_art("crumple", layout), begin, end - begin, lob), fly(0), fly(2.1), fly(4.2)]


def compost(layout: Layout, slot: pygame.Rect, begin: float) -> list[Prop]:
    x, y, card = slot.centerx, max(slot.top + layout.card * 0.15, layout.card * 1.3), layout.card

    def sprout(t: float) -> Placing:
        return Placing(x - card * 0.12, y, 1.1 * pop(t, 0.25), 9 * wobble(t))

    def worm(t: float) -> Placing:
        return Placing(x + card * 0.5, y + card * 0.1, pop(t, 0.25), -14 * math.sin(math.tau * t))

    leaves = [prop_art("leaf", layout)]
    return [
        Prop(prop_art("sprout", layout), begin, 1.2, sprout, FOOT),
        Prop(prop_art("worm-peek", layout), begin + 0.25, 1.1, worm, FOOT),
        *scatter(leaves, (x, y), 10, card * 1.3, begin, duration=1, fall=card * 0.6, spin=300),
    ]


def recycle(layout: Layout, centre: Point, duration: float) -> list[Prop]:
    def turn(t: float) -> Placing:
        return Placing(*centre, pop(t, 0.22), -420 * smooth(t))

    sparkles = [prop_art("sparkle", layout), prop_art("leaf", layout)]
    return [
        Prop(recycling_sign(layout), 0, duration, turn, behind=True),
        *scatter(sparkles, centre, 12, layout.card * 2, duration * 0.4, spin=200),
    ]


def dust(layout: Layout, centre: Point, begin: float) -> list[Prop]:
    return scatter([prop_art("dust", layout)], centre, 7, layout.card * 0.85, begin, duration=0.8)


def rummage(layout: Layout) -> list[Prop]:
    """Rubbish flung out of the Dumpster."""
    rubbish = [prop_art(name, layout) for name in CONFETTI[:6]]
    card = layout.card
    return scatter(rubbish, layout.discard.midtop, 6, card * 1.2, 0, fall=card, spin=400)


def incinerator(layout: Layout, victim: int) -> list[Prop]:
    """Fire round the card, which then runs along the mat of the seat that will be skipped."""

    def flame(x: float, y: float, begin: float, size: float) -> Prop:
        def lick(t: float) -> Placing:
            sway = math.sin(math.tau * 2 * t + x)
            return Placing(x, y, size * pop(t, 0.3) * (1 + 0.08 * sway), 7 * sway)

        return Prop(prop_art("flame", layout), begin, 0.85, lick, FOOT)

    held, mat = layout.held, layout.mats[victim]
    here = [
        flame(held.centerx + held.width * 0.36 * side, held.bottom, 0, 1.7 - 0.4 * abs(side))
        for side in (-1, 1, 0)
    ]
    there = [
        flame(lerp(mat.left, mat.right, (index + 0.5) / 7), mat.bottom, 0.3 + index * 0.05, 1.25)
        for index in range(7)
    ]
    card = layout.card
    embers = scatter([prop_art("ember", layout)], held.center, 12, card * 1.5, 0.1, fall=-card)
    return [*here, *there, *embers]


def smoke_clears(layout: Layout, seat: int, duration: float) -> list[Prop]:
    def puff(x: float, y: float) -> Prop:
        def rise(t: float) -> Placing:
            return Placing(x, y - layout.card * 0.8 * t * t, 1 + 0.5 * ease_out(t), 0, 1 - t * t)

        return Prop(prop_art("smoke", layout), 0, duration, rise)

    centre = layout.grid(seat).center
    thinning = Prop(haze(layout), 0, duration, lambda t: Placing(*centre, opacity=1 - t))
    return [thinning, *(puff(*point) for point in smoke_points(layout, seat))]


def heartbeat(viewport: Viewport, slot: pygame.Rect, begin: float) -> list[Prop]:
    """Three slow pulses round the last slot."""
    size = slot.inflate(slot.width * 0.16, slot.width * 0.16).size
    ring = shapes.ring(size, PINK, round(slot.width * CORNER * 1.8), slot.width // 7, viewport)

    def pulse(t: float) -> Placing:
        return Placing(*slot.center, 1 + 0.2 * ease_out(t), 0, hump(t))

    return [Prop(ring, begin + 0.55 * beat, 0.55, pulse) for beat in range(3)]


def confetti(layout: Layout, duration: float) -> list[Prop]:
    """Rubbish fired up from both bottom corners."""
    chance = random.Random(1)
    images = [prop_art(name, layout) for name in (*CONFETTI, "star")]
    width, height = layout.size

    def piece(index: int) -> Prop:
        side = index % 2
        landing, peak = width * chance.uniform(0.08, 0.92), height * chance.uniform(0.55, 1.1)
        spin = chance.uniform(-500, 500)

        def flight(t: float) -> Placing:
            x = lerp(width * side, landing, ease_out(t) * 0.6 + t * 0.4)
            return Placing(x, height + layout.card / 2 - peak * hump(t**0.7), 1, spin * t)

        begin = chance.uniform(0, duration * 0.3)
        return Prop(images[index % len(images)], begin, duration * 0.7, flight)

    return [piece(index) for index in range(36)]
