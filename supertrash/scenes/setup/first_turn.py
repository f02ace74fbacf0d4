"""Chooses who begins: press a face, or spin for it."""

import math
import random
from collections.abc import Iterator
from functools import partial

import pygame
from msgspec.structs import replace

from supertrash.play.naming import seat_name
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.setup.cards import called, title_of
from supertrash.scenes.setup.seating_page import SeatingPage
from supertrash.scenes.widgets.animals import HOP, Standing
from supertrash.scenes.widgets.badge import Badge
from supertrash.scenes.widgets.speech_bubble import SpeechBubble
from supertrash.stage import shapes
from supertrash.stage.animation import NEVER
from supertrash.stage.art import draw_centred
from supertrash.stage.cache import PendingPicture, cached
from supertrash.stage.controls import Button
from supertrash.stage.easing import ease_out, lerp
from supertrash.stage.geometry import Point, square
from supertrash.stage.layout import BUTTON, FILL, GAP, MARGIN
from supertrash.stage.theme import CREAM, INK, PAPER, WOOD, YELLOW
from supertrash.stage.widgets import Drawing, Label, Widget
from supertrash.words import names
from supertrash.words import seating as words

SPIN_TIME = 2.4
_LAPS = 4
_SIDE = 470
_FACE, _ORBIT, _BOTTLE = 0.23, 0.32, 0.36
"""As shares of the wheel's width."""


class FirstTurn(SeatingPage):
    name = words.LAST_TRASH
    _spun_from: int | None = None
    """While the bottle is spinning: the seat that it started from."""
    _passing = 0
    _spun = _chosen = NEVER

    def shown(self) -> None:
        self.audio.say(words.LAST_TRASH)

    def prepare(self) -> Iterator[PendingPicture | None]:
        yield self._wheel_coming
        yield from super().prepare()

    def build(self) -> Iterator[Widget]:
        layout, seats = self.layout, self.seating.seats
        chosen = self.seating.first if self._spun_from is None else None
        yield from self.header(words.LAST_TRASH, "yard/bag-plum")
        room, side = layout.split(self.body, FILL, _SIDE)
        (wheel,) = layout.tiles(room, 1)
        tints = tuple(costume_of(seat).tint for seat in seats)
        self._wheel_coming = _wheel.ahead(wheel.width, tints)
        yield Drawing(wheel, partial(self._draw_wheel, wheel, tints))
        for index, seat in enumerate(seats):
            spoke = pygame.Vector2(0, -_ORBIT * wheel.width).rotate(360 * index / len(seats))
            mood = Mood.THINKING if chosen is None else Mood.CALM
            yield Badge(
                square(
                    round(_FACE * wheel.width), (wheel.centerx + spoke.x, wheel.centery + spoke.y)
                ),
                title_of(seat),
                face(costume_of(seat), Mood.DELIGHTED if index == chosen else mood),
                partial(self._settle, index),
                id=("seat", index),
                says=called(seat),
                group=words.LAST_TRASH,
                icon_only=True,
                selected=index == chosen,
                fill=PAPER,
            )
        speaker, spin, ok = layout.rows(layout.box(side, _SIDE, 600), FILL, BUTTON, BUTTON)
        yield from self._announcement(speaker, chosen)
        yield Button(spin, words.SPIN, "icons/spin", self._spin, id="spin", fill=YELLOW, size=36)
        yield self.ok_button(ok)

    def _announcement(self, area: pygame.Rect, chosen: int | None) -> Iterator[Widget]:
        layout, seats = self.layout, self.seating.seats
        seat = seats[self.seating.first if self._spun_from is None else self._spun_from]
        line, mood = words.SPINNING, Mood.THINKING
        if chosen is not None:
            line, mood = words.NAME_GOES_FIRST.format(name=seat_name(seat)), Mood.CALM
        bubble, animal = layout.rows(area, BUTTON, FILL, gap=MARGIN)
        yield Standing(animal, costume_of(seat), mood, hop=self._chosen.tween(HOP))
        yield SpeechBubble(bubble, animal.midtop)
        yield Label(layout.inset(bubble, GAP, GAP / 2), line, 34, heavy=True)

    def _draw_wheel(
        self, area: pygame.Rect, tints: tuple[str, ...], surface: pygame.Surface
    ) -> None:
        surface.blit(_wheel(area.width, tints), area)
        bottle = _bottle(round(_BOTTLE * area.width))
        draw_centred(surface, bottle, area.center, angle=-360 * self._pointing / len(tints))

    @property
    def _spin_progress(self) -> float:
        return self._spun.tween(SPIN_TIME).value

    @property
    def _pointing(self) -> float:
        """Where the bottle points, in seats clockwise from the top."""
        seating = self.services.settings.seating
        if self._spun_from is None:
            return seating.first
        progress = ease_out(self._spin_progress)
        return lerp(self._spun_from, _LAPS * len(seating.seats) + seating.first, progress)

    def _spin(self) -> None:
        """The result is drawn and saved first, so leaving mid-spin changes nothing."""
        if self._spun_from is None:
            self._spun_from = self.seating.first
            self._spun = self.timeline.cue()
            self.audio.play("spin")
            self.save(replace(self.seating, first=random.randrange(len(self.seating.seats))))

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._spun_from is None:
            return
        if self._spin_progress == 1:
            self.audio.play("turn")
            self._settle(self.seating.first)
        elif round(self._pointing) != self._passing:
            self._passing = round(self._pointing)
            self.audio.play("spin")

    def _settle(self, index: int) -> None:
        self._spun_from = None
        self._chosen = self.timeline.cue()
        animal = names.ANIMALS[self.seating.seats[index].animal]
        self.choose(words.GOES_FIRST.format(animal=animal), first=index)


@cached
def _wheel(side: int, tints: tuple[str, ...]) -> pygame.Surface:
    """A wedge for each seat, the first at the top, in a studded wooden rim."""

    def at(turns: float, radius: float) -> Point:
        return radius * math.sin(math.tau * turns), -radius * math.cos(math.tau * turns)

    edges = [at((index - 0.5) / len(tints), 89) for index in range(len(tints) + 1)]
    wedges = "".join(
        f'<path d="M0 0L{x} {y}A89 89 0 0 1 {to_x} {to_y}Z" fill="{tint}"/>'
        for tint, (x, y), (to_x, to_y) in zip(tints, edges, edges[1:], strict=False)
    )
    studs = "".join(
        f'<circle cx="{x}" cy="{y}" r="2.4" fill="{YELLOW}" stroke-width="0.9"/>'
        for x, y in (at(step / 20, 94) for step in range(20))
    )
    return shapes.from_svg(
        (side, side),
        f'<g transform="scale({side / 200}) translate(100 100)" stroke="{INK}" stroke-width="1.4"'
        f' stroke-linejoin="round"><circle r="99" fill="{WOOD}"/>{wedges}{studs}'
        f'<circle r="24" fill="{CREAM}"/></g>',
    )


@cached
def _bottle(length: int) -> pygame.Surface:
    """Upright, so that its neck is the pointer."""
    glass = "M24 10V30C24 42 10 44 10 60V106q0 10 10 10H40q10 0 10-10V60C50 44 36 42 36 30V10Z"
    return shapes.from_svg(
        (length // 2, length),
        f'<g transform="scale({length / 120})" stroke="{INK}" stroke-width="2.6"'
        f' stroke-linejoin="round" stroke-linecap="round"><path d="{glass}" fill="#1fb58a"/>'
        '<path d="M16 60q0-7 6-13" fill="none" stroke="#a5ecd2" stroke-width="3.5"/>'
        '<rect x="21" y="2" width="18" height="11" rx="3" fill="#f0603c"/>'
        f'<rect x="10" y="68" width="40" height="34" fill="{CREAM}"/>'
        f'<path d="M30 73l12 13h-7v11H25V86H18Z" fill="{YELLOW}" stroke-width="2"/></g>',
    )
