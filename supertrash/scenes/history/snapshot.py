"""A game as a photograph of its players, pegged on a washing line."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from supertrash.game.cards import Mode
from supertrash.model.records import Summary
from supertrash.play.naming import seat_name
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.widgets.animals import Standing
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.rules_strip import Mark, RulePicture, marks, rules_strip
from supertrash.stage.animation import Cue
from supertrash.stage.cache import cached
from supertrash.stage.geometry import Size
from supertrash.stage.layout import (
    FILL,
    SMALL_GAP,
    Layout,
)
from supertrash.stage.sketching import box, in_units, sketch, unlined
from supertrash.stage.theme import CREAM, GRASS, PALE_WOOD, SKY, WHITE, Viewport, mix
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.words import Text, common, joined, names
from supertrash.words import history as words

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


def peg(layout: Layout, card: pygame.Rect) -> Widget:
    return _Peg(layout.box(card, 20, 44, at="midtop").move(0, -layout.viewport.px(24)))


def photograph(layout: Layout, game: Summary, area: pygame.Rect, start: Cue) -> Iterator[Widget]:
    """The players, under the mode and the round, and above any house rules."""
    seats, mode = game.seating.seats, game.seating.mode
    strip_height = 36 if marks(game.seating) else 0
    top, lawn, strip = layout.rows(layout.inset(area, SMALL_GAP), 30, FILL, strip_height, gap=0)
    icon, name, number = layout.columns(top, 30, FILL, FILL, gap=4)
    yield _Backdrop(area, _SKIES[mode])
    yield Picture(icon, f"icons/mode-{mode}")
    yield Label(name, names.MODES[mode], 18, heavy=True, align="left")
    if game.seating.wins > 1:
        yield Label(number, words.ROUND.format(round=game.round), 18, heavy=True, align="right")
    places = layout.columns(lawn, *(60 + 36 * len(seat.members) for seat in seats), gap=0)
    for index, place in enumerate(places):
        yield from _seat(layout, game, index, place, start.later(0.04 * index))
    yield from rules_strip(layout, strip, game.seating)


def notes_on(game: Summary) -> Text:
    """What the marks in its photograph mean."""
    stand_ins = [_stand_in(game, seat) for seat in game.stand_ins]
    found = stand_ins + marks(game.seating)
    return joined(common.LABELS, [mark.label for mark in found])


def _stand_in(game: Summary, seat: int) -> Mark:
    return Mark(words.BOT_FINISHED.format(name=seat_name(game.seating.seats[seat])), "icons/bot")


def _seat(
    layout: Layout, game: Summary, index: int, area: pygame.Rect, start: Cue
) -> Iterator[Widget]:
    """A team stands close together."""
    members, won = game.seating.seats[index].members, index in game.winners
    mood = Mood.THINKING if game.winner is None else Mood.DELIGHTED if won else Mood.CALM
    width = area.width * 96 // (60 + 36 * len(members))
    pitch = (area.width - width) / max(1, len(members) - 1)
    for place, member in reversed(list(enumerate(members))):
        body = area.move_to(width=width).move(pitch * place, 0)
        yield Standing(
            body, costume_of(member), mood, arrival=start.tween(), name=seat_name(member)
        )
    prize = layout.box(area, 40, 40, at="midbottom")
    if index in game.stand_ins:
        yield RulePicture(prize, _stand_in(game, index))
    elif won:
        yield Popping(prize, "icons/trophy", start.tween(delay=0.3))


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
        f'<path d="M3 {foot * 0.6}Q{right * 0.23} {foot * 0.4} {right / 2} {foot * 0.57}'
        f'T{right} {foot * 0.5}V{foot}H3z" fill="{mix(GRASS, sky, 0.5)}"/>'
        f'<path d="M3 {foot * 0.8}Q{right / 2} {foot * 0.66} {right} {foot * 0.8}V{foot}H3z"'
        f' fill="{GRASS}"/>'
        f'<path d="M14 66a9 9 0 0 1 9-14a13 13 0 0 1 25-2a9 9 0 0 1 6 16z'
        f'M{right - 54} 60a8 8 0 0 1 8-12a11 11 0 0 1 21-2a8 8 0 0 1 6 14z" fill="{WHITE}"/>'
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
