"""Everyone who played, each standing on a crate that shows their award."""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

import pygame

from supertrash.model.seats import Seat
from supertrash.play.analysis.awards import Award
from supertrash.play.naming import seat_name
from supertrash.scenes.history.crate import Crate
from supertrash.scenes.widgets.cast import FIGURE_ASPECT, TINTS, Mood
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.figures import Figure
from supertrash.scenes.widgets.read_aloud import ReadAloud
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.animation import Cue, Tween
from supertrash.stage.art import draw_centred
from supertrash.stage.cache import cached
from supertrash.stage.easing import overshoot
from supertrash.stage.geometry import Size, square
from supertrash.stage.sketching import in_units, sketch, unlined
from supertrash.stage.theme import CREAM, YELLOW, Viewport
from supertrash.stage.widgets import Label, Widget

GROUND = 612
_HOP, _WINNER_HOPS = 0.42, 3
_CRATE, _WINNERS_CRATE = 226, 250
_SHOWER = (
    ("star", -0.62, 0.12, 40, 15),
    ("sparkle", 0.6, 0.04, 40, 0),
    ("heart", 0.82, 0.22, 30, -15),
    ("sparkle", -0.9, 0.0, 28, 0),
    ("star", 1.02, 0.03, 26, -20),
    ("heart", -1.12, 0.16, 24, 15),
)
"""Props about the winner: name, place across and down in its own widths, size and angle."""


@dataclass(frozen=True)
class Stand:
    """One seat's place in the row. `left` and `width` are in design units."""

    seat: Seat
    award: Award
    left: float
    width: float
    won: bool
    crowned: bool
    """Whether this win decided a match."""

    @property
    def top(self) -> float:
        return GROUND - (_WINNERS_CRATE if self.won else _CRATE)

    def figure_area(self, viewport: Viewport) -> pygame.Rect:
        width = 160 if self.won else min(140, self.width - 18)
        height = width * FIGURE_ASPECT
        left = self.left + (self.width - width) / 2
        return viewport.rect(left, self.top + 8 - height, width, height)


def glory(screen: Screen, stand: Stand) -> Iterator[Widget]:
    """What goes behind the winner, and so behind their neighbours."""
    viewport, body = screen.viewport, stand.figure_area(screen.viewport)
    rays = square(viewport.px(380), body.center)
    if not viewport.look.high_contrast:
        yield _Rays(rays, screen.opened.tween(0.6, 0.05))
    for index, (name, across, down, size, angle) in enumerate(_SHOWER):
        centre = body.centerx + across * body.width, body.top + down * body.width + viewport.px(14)
        spot = square(viewport.px(size), centre)
        if viewport.bounds.contains(spot):
            yield Popping(
                spot, f"props/{name}", screen.opened.tween(delay=0.3 + 0.1 * index), angle=angle
            )


def stand_widgets(
    screen: Screen, stand: Stand, hop: Cue, on_press: Callable[[], object], id: Hashable
) -> Iterator[Widget]:
    viewport, seat, award = screen.viewport, stand.seat, stand.award
    left, width, top = stand.left, stand.width, stand.top
    crate = viewport.rect(left, top, width, GROUND - top)
    yield Crate(crate, TINTS[seat.animal])
    yield Label(viewport.rect(left + 16, top + 8, width - 32, 31), seat_name(seat), 22, heavy=True)
    icon = GROUND - 120 - top - Crate.PLANK - 2
    spot = viewport.rect(left + 20, top + Crate.PLANK + 6, width - 40, icon)
    yield Popping(spot, award.icon, hop.tween(), angle=-5)
    size = min(24, width / 8.6)
    yield Label(
        viewport.rect(left + 21, GROUND - 115, width - 42, 46), award.title, size, heavy=True
    )
    yield Label(viewport.rect(left + 20, GROUND - 68, width - 40, 42), award.detail, size - 3)

    body = stand.figure_area(viewport)
    hops = _WINNER_HOPS if stand.won else 1
    mood = Mood.DELIGHTED if stand.won else Mood.CALM
    yield Figure(body, seat.animal, hop=hop.tween(_HOP * hops), hops=hops, mood=mood)
    if stand.won:
        prize = viewport.rect(left + width / 2 + 30, top - 70, 78, 78)
        yield Popping(prize, "icons/trophy", screen.opened.tween(delay=0.4))
    if stand.crowned:  # It waits for the hopping to stop.
        crown = viewport.rect(left + width / 2 - 52, top - 296, 104, 104)
        yield Popping(crown, "icons/crown", hop.tween(delay=_HOP * hops), angle=-6)
    area = crate.union(body.clip(crate.left, body.top, crate.width, body.height))
    yield ReadAloud(area, award.title, screen.audio, on_press, id=id)


@dataclass(eq=False)
class _Rays(Widget):
    arrival: Tween

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if progress := self.arrival.value:
            rays = _rays(self.rect.size, viewport)
            draw_centred(surface, rays, self.rect.center, scale=overshoot(progress))


@cached
def _rays(size: Size, viewport: Viewport) -> pygame.Surface:
    reach = in_units(size, viewport)[0] / 2

    def rim(turn: float) -> str:
        return (
            f"{reach * (1 + math.cos(math.tau * turn))} {reach * (1 + math.sin(math.tau * turn))}"
        )

    wedges = "".join(f"M{reach} {reach}L{rim(n / 14)}L{rim((n + 0.55) / 14)}z" for n in range(14))
    fade = (
        f'<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="{reach}" cy="{reach}"'
        f' r="{reach}"><stop offset="0.2" stop-color="{CREAM}"/>'
        f'<stop offset="0.65" stop-color="{YELLOW}" stop-opacity="0.9"/>'
        f'<stop offset="0.98" stop-color="{YELLOW}" stop-opacity="0"/></radialGradient>'
    )
    return sketch(size, viewport, fade + unlined(f'<path d="{wedges}" fill="url(#fade)"/>'))
