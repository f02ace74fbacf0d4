"""One step of the podium: a crate with a name, a place, an award and the scores so far."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from supertrash.model.awards import Award
from supertrash.model.matches import Standings
from supertrash.play.naming import seat_name, together
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.widgets.crate import LID, Crate, name_area
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.stickers import StickerPicture
from supertrash.stage.animation import Cue
from supertrash.stage.cache import cached
from supertrash.stage.geometry import Size, square
from supertrash.stage.layout import FILL, SMALL_GAP, Layout, Share
from supertrash.stage.sketching import sketch
from supertrash.stage.theme import CREAM, DEEP_TEAL, PAPER, YELLOW, Viewport
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import Text
from supertrash.words import results as words

_AWARD, _STICKER = 88, 68
_SCORE, _TALLY = 40, 44
_MOST_STROKES = 10
_DAYTIME = range(5, 17)
"""The hours in which the tally is today's, not tonight's."""
_MEDALS = YELLOW, "#d5dde8", "#eeb184"
_HOLLOW = 0.2


@dataclass(frozen=True)
class PodiumStep:
    seat: int
    award: Award
    place: int
    """From 1, or 0 if no place is to be shown."""
    score: Standings
    tally: int
    """Its wins tonight."""


def step_height(score: Standings) -> float:
    """The height of the lowest step."""
    return LID + _AWARD + _SCORE * score.is_match + _TALLY + 2.5 * SMALL_GAP


def step_widgets(
    layout: Layout, area: pygame.Rect, step: PodiumStep, start: Cue
) -> Iterator[Widget]:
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
    inside = layout.inset(front, 1.5 * SMALL_GAP, SMALL_GAP / 2)
    sheet, slate, _ = layout.rows(inside, height, _TALLY, FILL, gap=SMALL_GAP / 2)
    yield Panel(sheet, PAPER, radius=12, shadow=False)
    yield from _award(layout, layout.box(sheet, height=_AWARD, at="midtop"), step.award, start)
    if step.score.is_match:
        row = layout.box(layout.inset(sheet, SMALL_GAP, 5), height=_SCORE, at="midbottom")
        yield from _score(layout, row, step, start)
    yield from _tally(layout, slate, step.tally)


def _award(layout: Layout, area: pygame.Rect, award: Award, start: Cue) -> Iterator[Widget]:
    left, right = layout.columns(layout.inset(area, 7, 4), _STICKER, FILL, gap=2)
    title, detail = layout.rows(right, Share(1.1), FILL, gap=0)
    sticker = layout.box(left, height=_STICKER)
    yield StickerPicture(sticker, f"award-{award.kind}", start.tween(delay=0.5))
    yield Label(title, award.title, 24, heavy=True)
    yield Label(detail, award.detail, 18)


def _score(layout: Layout, row: pygame.Rect, step: PodiumStep, start: Cue) -> Iterator[Widget]:
    """A trophy for each win and a hollow for each still to get; in Countdown, the next spots."""
    score, won = step.score, step.score.wins[step.seat]
    yield _Told(row, words.ROUNDS_WON.format(won=won, count=score.seating.wins))
    if score.seating.countdown and not score.is_decided:
        row, spots = layout.grid(row, 2, gap=4)
        yield Label(spots, words.SPOTS.format(count=score.slots[step.seat]), 18)
    for count, cell in enumerate(layout.tiles(row, score.seating.wins, gap=0), 1):
        is_new = count == won and step.seat == score.winners[-1]
        yield Picture(cell, "icons/trophy", opacity=1 if count <= won and not is_new else _HOLLOW)
        if is_new:
            yield Popping(cell, "icons/trophy", start.tween(0.6, 0.9))


def _tally(layout: Layout, slate: pygame.Rect, wins: int) -> Iterator[Widget]:
    """Chalk strokes in fives, for those who cannot read the words beside them."""
    line = (
        words.WINS_TODAY if time.localtime(time.time()).tm_hour in _DAYTIME else words.WINS_TONIGHT
    )
    strokes = wins if wins <= _MOST_STROKES else 0
    width = 8 * strokes + 8 * bool(strokes)
    chalk, writing = layout.columns(layout.inset(slate, 10, 5), width, FILL, gap=0)
    yield Panel(slate, DEEP_TEAL, radius=10, shadow=False)
    yield _Strokes(chalk, strokes)
    yield Label(writing, line.format(count=wins), 21, colour=CREAM, heavy=True)


@dataclass(eq=False)
class _Told(Widget):
    """What the pictures in `rect` say, for a screen reader."""

    line: Text

    @property
    def written(self) -> Text:
        return self.line


@dataclass(eq=False)
class _Strokes(Widget):
    count: int

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        surface.blit(_strokes(self.rect.size, self.count, viewport), self.rect)


@cached
def _strokes(size: Size, count: int, viewport: Viewport) -> pygame.Surface:
    """Every fifth one crosses the four before it."""
    path = "".join(
        f"M{8 * n - 29} 25l31 -16" if n % 5 == 4 else f"M{8 * n + 7} 5l-1 24" for n in range(count)
    )
    return sketch(size, viewport, f'<path d="{path}" stroke="{YELLOW}" stroke-width="3.5"/>')
