"""One step of the podium: a crate with a name, a place, an award and the score of the match."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from supertrash.model.awards import Award
from supertrash.model.matches import Standings
from supertrash.play.naming import seat_name, together
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.widgets.crate import LID, Crate, name_area
from supertrash.scenes.widgets.emblems import Popping
from supertrash.stage.animation import Cue
from supertrash.stage.geometry import square
from supertrash.stage.layout import FILL, SMALL_GAP, Layout, Share
from supertrash.stage.theme import PAPER, YELLOW
from supertrash.stage.widgets import Label, Panel, Picture, Widget

_AWARD = 104
_SCORE = 40
_ROSETTE_WIDTH, _ROSETTE_HEIGHT = 76, 99
_MEDALS = YELLOW, "#d5dde8", "#eeb184"
_HOLLOW = 0.2


@dataclass(frozen=True)
class Step:
    seat: int
    award: Award
    place: int
    """From 1, or 0 if no place is to be shown."""
    score: Standings


def step_height(score: Standings) -> float:
    """The height of the lowest step."""
    return LID + _AWARD + _SCORE * score.is_match + 2 * SMALL_GAP


def step_widgets(layout: Layout, area: pygame.Rect, step: Step, start: Cue) -> Iterator[Widget]:
    sitter = step.score.seating.seats[step.seat]
    lid, front = layout.rows(area, LID, FILL, gap=0)
    yield Crate(area, costume_of(sitter).tint)
    name = name_area(layout, lid)
    if step.place:
        medal = square(lid.height, lid.move_to(width=lid.height).center)
        fill = _MEDALS[step.place - 1] if step.place <= len(_MEDALS) else PAPER
        yield Panel(medal, fill, radius=LID / 2, shadow=False)
        yield Label(medal, str(step.place), 36, heavy=True)
        name.update(medal.right, name.top, name.right - medal.right, name.height)
    yield Label(name, together([seat_name(each) for each in sitter.members]), 26, heavy=True)

    height = _AWARD + _SCORE * step.score.is_match
    sheet = layout.box(
        layout.inset(front, 1.5 * SMALL_GAP, SMALL_GAP / 2), height=height, at="midtop"
    )
    yield Panel(sheet, PAPER, radius=12, shadow=False)
    yield from _award(layout, layout.box(sheet, height=_AWARD, at="midtop"), step.award, start)
    if step.score.is_match:
        row = layout.box(layout.inset(sheet, SMALL_GAP, 5), height=_SCORE, at="midbottom")
        row = layout.columns(row, _ROSETTE_WIDTH - SMALL_GAP, FILL, gap=0)[1]
        yield from _score(layout, row, step, start)


def _award(layout: Layout, area: pygame.Rect, award: Award, start: Cue) -> Iterator[Widget]:
    left, right = layout.columns(area, _ROSETTE_WIDTH, FILL, gap=0)
    px = layout.viewport.px
    rosette = left.move_to(size=(px(_ROSETTE_WIDTH), px(_ROSETTE_HEIGHT)), topright=left.topright)
    rosette.top -= px(SMALL_GAP)
    middle = square(rosette.width * 3 // 5, (rosette.centerx, rosette.top + rosette.width / 2))
    yield Picture(rosette, "props/rosette")
    yield Popping(middle, award.icon, start.tween(delay=0.5))
    title, detail = layout.rows(layout.inset(right, 6, 3), Share(1.1), FILL, gap=0)
    yield Label(title, award.title, 25, heavy=True)
    yield Label(detail, award.detail, 19)


def _score(layout: Layout, row: pygame.Rect, step: Step, start: Cue) -> Iterator[Widget]:
    """A trophy for each win and a hollow for each still to get; in Countdown, the next spots."""
    score = step.score
    if score.seating.countdown and not score.is_decided:
        row, icon, number = layout.columns(row, FILL, _SCORE * 0.7, _SCORE * 0.8, gap=2)
        yield Picture(icon, "cards/back")
        yield Label(number, str(score.slots[step.seat]), 24, heavy=True)
    won = score.wins[step.seat]
    for count, cell in enumerate(layout.tiles(row, score.seating.wins, gap=0), 1):
        is_new = count == won and step.seat == score.winners[-1]
        yield Picture(cell, "icons/trophy", opacity=1 if count <= won and not is_new else _HOLLOW)
        if is_new:
            yield Popping(cell, "icons/trophy", start.tween(0.6, 0.9))
