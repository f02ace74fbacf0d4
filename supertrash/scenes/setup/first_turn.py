"""Asks who took out the trash last, and deals with that person to go first."""

import math
import random
from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.model.seating import Seating
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.naming import seat_name
from supertrash.scenes.services import Services
from supertrash.scenes.setup.lineup import begun_by
from supertrash.scenes.setup.seat_cards import called
from supertrash.scenes.widgets.animals import StandingAnimal
from supertrash.scenes.widgets.buttons import Badge
from supertrash.scenes.widgets.decor import SpeechBubble
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import (
    CREAM,
    INK,
    PAPER,
    WOOD,
    YELLOW,
    PendingPicture,
    Point,
    cached,
    draw_centred,
    shapes,
    square,
)
from supertrash.stage.tween import Tween, ease_out, lerp
from supertrash.stage.ui import BUTTON, FILL, GAP, MARGIN, Button, Drawing, Label, Picture, Widget
from supertrash.words import setup as words

SPIN_TIME, _REST = 2.4, 1.2
"""Seconds that the bottle spins for, and then lies still before the deal."""
_LAPS = 4
_MOST_NAMED = 6
"""With more people than this, there is no room to write their names."""
_SIDE, _UPRIGHT_SIDE = 470, 330
_FACE, _ORBIT, _BOTTLE = 0.26, 0.295, 0.3
"""As shares of the wheel's width."""


class FirstTurnScreen(Screen):
    name = words.LAST_TRASH

    def __init__(self, services: Services, seating: Seating) -> None:
        super().__init__(services)
        self._seating, self._people = seating, seating.people
        self._drawn: int | None = None
        """Whom the spin has picked, which is a secret until the bottle stops."""
        self._spin = self.timeline.still(0)
        self._rest: Tween | None = None
        self._passing = 0

    def shown(self) -> None:
        self.audio.say(words.LAST_TRASH)

    def prepare(self) -> Iterator[PendingPicture | None]:
        yield self._wheel_coming
        yield from super().prepare()

    def build(self) -> Iterator[Widget]:
        layout, people = self.layout, self._people
        chosen = self._drawn if self._rest else None
        yield from self.header(words.LAST_TRASH, "yard/bag-plum")
        room, side = layout.split(self.body, FILL, _UPRIGHT_SIDE if layout.upright else _SIDE)
        (wheel,) = layout.tiles(room, 1)
        tints = tuple(costume_of(person).tint for person in people)
        self._wheel_coming = _wheel.ahead(wheel.width, tints)
        yield Drawing(wheel, partial(self._draw_wheel, wheel, tints))
        across = min(_FACE, math.sqrt(2) * _ORBIT * math.sin(math.pi / len(people)))
        for index, person in enumerate(people):
            spoke = pygame.Vector2(0, -_ORBIT * wheel.width).rotate(360 * index / len(people))
            yield Badge(
                square(
                    round(across * wheel.width), (wheel.centerx + spoke.x, wheel.centery + spoke.y)
                ),
                seat_name(person),
                face(costume_of(person), Mood.DELIGHTED if index == chosen else Mood.CALM),
                partial(self._deal, index),
                id=("person", index),
                says=called(person),
                group=words.LAST_TRASH,
                default=index == 0,
                icon_only=len(people) > _MOST_NAMED,
                fill=YELLOW if index == chosen else PAPER,
            )
        bubble, picture, spin = layout.rows(
            layout.box(side, _SIDE, 560), BUTTON, FILL, BUTTON, gap=MARGIN
        )
        line = words.WHO_BEGINS if self._drawn is None else words.SPINNING
        if chosen is None:
            yield Picture(picture, "yard/dustbin")
        else:
            line = words.GOES_FIRST.format(name=seat_name(people[chosen]))
            yield StandingAnimal(picture, costume_of(people[chosen]), Mood.DELIGHTED)
        yield SpeechBubble(bubble, picture.midtop)
        yield Label(layout.inset(bubble, GAP, GAP / 2), line, 34, heavy=True)
        yield Button(spin, words.SPIN, "icons/spin", self._start_spin, id="spin", size=32)

    def _draw_wheel(
        self, area: pygame.Rect, tints: tuple[str, ...], surface: pygame.Surface
    ) -> None:
        surface.blit(_wheel(area.width, tints), area)
        bottle = _bottle(round(_BOTTLE * area.width))
        draw_centred(surface, bottle, area.center, angle=-360 * self._pointing / len(tints))

    @property
    def _pointing(self) -> float:
        """Where the bottle points, in people clockwise from the top. It starts between two."""
        end = _LAPS * len(self._people) + (self._drawn or 0)
        return lerp(0.5, end, ease_out(self._spin.value))

    def _start_spin(self) -> None:
        if self._drawn is None:
            self._drawn = random.randrange(len(self._people))
            self._spin = self.timeline.cue().tween(SPIN_TIME)
            self.refresh()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._drawn is None:
            return
        if self._rest:
            if self._rest.done:
                self._deal(self._drawn)
        elif self._spin.done:
            self._rest = self.timeline.timer(_REST)
            self.audio.play("turn")
            self.refresh()
        elif round(self._pointing) != self._passing:
            self._passing = round(self._pointing)
            self.audio.play("spin")

    def _deal(self, index: int) -> None:
        self.services.start_game(begun_by(self._seating, self._people[index]))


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
