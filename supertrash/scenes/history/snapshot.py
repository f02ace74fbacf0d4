"""A game as a photograph of its players, pegged on a washing line."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from supertrash.game.cards import Mode
from supertrash.model.records import Summary
from supertrash.scenes.widgets.cast import FIGURE_ASPECT, Mood
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.figures import Figure
from supertrash.stage.animation import Cue
from supertrash.stage.cache import cached
from supertrash.stage.geometry import Size, from_middle
from supertrash.stage.sketching import box, in_units, sketch, unlined
from supertrash.stage.theme import CREAM, GRASS, PALE_WOOD, PAPER, SKY, WHITE, Viewport, mix
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import Text, names
from supertrash.words import history as words

WIDTH, HEIGHT = 396, 252
PHOTO_WIDTH = 304
_PHOTO_HEIGHT = 172
_SKIES = {Mode.LEARNER: "#ffe9a8", Mode.STANDARD: mix(SKY, WHITE, 0.3), Mode.ADVANCED: "#f9cfda"}


def date_of(started: int) -> Text:
    when = time.localtime(started)
    return words.DATE.format(
        day=when.tm_mday,
        month=words.MONTHS[when.tm_mon - 1],
        year=when.tm_year,
        hour=when.tm_hour,
        minute=when.tm_min,
    )


def snapshot(viewport: Viewport, game: Summary, x: float, y: float, start: Cue) -> Iterator[Widget]:
    """Everything but the caption and the buttons. (`x`, `y`) is its top left, in design units."""
    rect, seats, mode = viewport.rect, game.seating.seats, game.seating.mode
    yield Panel(rect(x, y, WIDTH, HEIGHT), PAPER, radius=12, shadow=False)
    yield _Backdrop(rect(x + 12, y + 14, PHOTO_WIDTH, _PHOTO_HEIGHT), _SKIES[mode])
    yield _Peg(rect(x + WIDTH / 2 - 10, y - 20, 20, 44))
    yield Picture(rect(x + 20, y + 21, 32, 32), f"icons/mode-{mode}")
    yield Label(rect(x + 56, y + 23, 116, 28), names.MODES[mode], 18, heavy=True, align="left")
    if game.seating.wins > 1:
        number = words.ROUND.format(round=game.round)
        yield Label(rect(x + 206, y + 23, 98, 28), number, 18, heavy=True, align="right")

    pitch = min(96, (PHOTO_WIDTH - 16) / len(seats))
    for index, seat in sorted(enumerate(seats), key=lambda each: each[0] == game.winner):
        won = index == game.winner
        middle = x + 12 + PHOTO_WIDTH / 2 + pitch * from_middle(index, len(seats))
        width = 74 if won or len(seats) < 4 else 60
        mood = Mood.THINKING if game.winner is None else Mood.DELIGHTED if won else Mood.CALM
        body = rect(
            middle - width / 2, y + 178 - width * FIGURE_ASPECT, width, width * FIGURE_ASPECT
        )
        yield Figure(body, seat.animal, mood=mood, arrival=start.tween(delay=0.04 * index))
        if won:
            yield Popping(
                rect(middle - 20, y + 142, 40, 40), "icons/trophy", start.tween(delay=0.3)
            )


@dataclass(eq=False)
class _Backdrop(Widget):
    sky: str

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        surface.blit(_backdrop(self.rect.size, self.sky, viewport), self.rect)


@cached
def _backdrop(size: Size, sky: str, viewport: Viewport) -> pygame.Surface:
    width, height = in_units(size, viewport)
    right, foot = width - 3, height - 3
    land = (
        f'<path d="M3 104Q70 66 150 98T{right} 84V{foot}H3z" fill="{mix(GRASS, sky, 0.5)}"/>'
        f'<path d="M3 136Q150 112 {right} 136V{foot}H3z" fill="{GRASS}"/>'
        f'<path d="M14 76a9 9 0 0 1 9-14a13 13 0 0 1 25-2a9 9 0 0 1 6 16z'
        f'M248 66a8 8 0 0 1 8-12a11 11 0 0 1 21-2a8 8 0 0 1 6 14z" fill="{WHITE}"/>'
    )
    edge = 2.4, 2.4, width - 4.8, height - 4.8
    return sketch(size, viewport, unlined(box(*edge, sky) + land) + box(*edge, "none"))


class _Peg(Widget):
    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        surface.blit(_peg(self.rect.size, viewport), self.rect)


@cached
def _peg(size: Size, viewport: Viewport) -> pygame.Surface:
    body = box(2.5, 2.5, 15, 39, PALE_WOOD, 5) + '<path d="M10 27v14M3 19h14" fill="none"/>'
    return sketch(size, viewport, body)


class WashingLine(Widget):
    """A rope across the whole of `rect`."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        surface.blit(_rope(self.rect.size, viewport), self.rect)


@cached
def _rope(size: Size, viewport: Viewport) -> pygame.Surface:
    width, height = in_units(size, viewport)
    line = f'<path d="M0 {height / 2}H{width}" fill="none"'
    twist = f'stroke="{CREAM}" stroke-width="3.5" stroke-dasharray="8 6"'
    return sketch(size, viewport, f'{line} stroke-width="8"/>{line} {twist}/>')
