"""The race as a chart: a line for each seat, climbing to the finish."""

from collections.abc import Iterator, Sequence

import pygame

from supertrash.game.cards import Card
from supertrash.model.seats import Animal
from supertrash.play.analysis.race import Race
from supertrash.scenes.results.curve import Curve, spread
from supertrash.scenes.widgets.cast import TINTS, Mood
from supertrash.scenes.widgets.emblems import emblem
from supertrash.scenes.widgets.face_badge import face_badge
from supertrash.stage import shapes
from supertrash.stage.animation import Tween
from supertrash.stage.art import draw_centred
from supertrash.stage.cache import cached
from supertrash.stage.easing import between, overshoot, smooth
from supertrash.stage.geometry import Point, from_middle
from supertrash.stage.sketching import box, in_units, sketch, unlined
from supertrash.stage.text import lettering
from supertrash.stage.theme import CREAM, INK, PAPER, SAND, WHITE, Viewport, mix
from supertrash.stage.widgets import Widget

_PATTERNS = (
    "",
    'stroke-width="4.4" stroke-dasharray="0.1 11"',
    'stroke-width="2.4" stroke-dasharray="8 12"',
    'stroke-width="1.4"',
    'stroke-width="8" stroke-dasharray="2 12" stroke-linecap="butt"',
)
"""What is inked along each seat's line, so that no colour is needed to follow it."""
_FACE = 54
_MARK = 32
_DOT_ROOM = 18
_AXIS = 30
_RUN_IN = 30
"""The room between the end of a line and its face, which may have made way for another."""
_LANE = 5.5
"""How far apart level lines run."""
_BEND = 24
"""The least width of one bend of a line."""
_MANY_MARKS = 25
"""From this many action cards, their pictures keep further apart so that the lines show."""
_STEP = 3
_CHEQUER = 9


class RaceChart(Widget):
    """Over its `run` the lines grow from the left, each led by its animal's face."""

    def __init__(
        self,
        rect: pygame.Rect,
        viewport: Viewport,
        race: Race,
        animals: Sequence[Animal],
        run: Tween,
    ) -> None:
        super().__init__(rect)
        self._race, self._animals, self._run, self._unit = race, animals, run, viewport.unit
        width, height = in_units(rect.size, viewport)
        self._top, self._foot = _FACE / 2, height - _FACE / 2
        self._left, self._right = _AXIS + 8, width - _FACE - _RUN_IN
        self._turns = len(race.progress[0]) - 1
        bends = min(int((self._right - self._left) / _BEND), 2 * self._turns // len(animals))
        self._curves = [Curve(line, bends) for line in race.progress]
        ends = [self._level(line[-1]) for line in race.progress]
        self._rests = spread(ends, _FACE - 4, self._top, self._foot)
        self._marks = list(self._place_marks())
        self._picture: pygame.Surface | None = None

    # Geometry, in design units from the top left

    @property
    def _end(self) -> float:
        return self._right + _RUN_IN + _FACE / 2

    def _level(self, filled: float) -> float:
        return self._foot - (self._foot - self._top) * filled / max(self._race.slots)

    def _height(self, seat: int, x: float) -> float:
        lane = from_middle(seat, len(self._curves)) * _LANE
        y = self._level(self._curves[seat].at(between(x, self._left, self._right))) + lane
        return y + (self._rests[seat] - y) * smooth(between(x, self._right, self._right + _RUN_IN))

    def _place_marks(self) -> Iterator[tuple[float, float, Card | None]]:
        """Where each action card goes. Where pictures would crowd, None is a dot for a few."""
        pictures: list[pygame.FRect] = []
        dots: list[pygame.FRect] = []
        room = 0.8 if len(self._race.marks) < _MANY_MARKS else 2.2
        for mark in self._race.marks:
            x = self._left + (self._right - self._left) * mark.turn / self._turns
            y = self._height(mark.seat, x)
            spot = pygame.FRect(x, y, _MARK * room, _MARK * room)
            dot = pygame.FRect(x, y, _DOT_ROOM, _DOT_ROOM)
            if spot.collidelist(pictures) < 0:
                pictures.append(spot)
                yield x, y, mark.card
            elif dot.collidelist(dots) < 0:
                dots.append(dot)
                yield x, y, None

    def _to_pixels(self, x: float, y: float) -> Point:
        return self.rect.left + x * self._unit, self.rect.top + y * self._unit

    # Drawing

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        self._draw_track(surface, viewport)
        progress = self._run.value
        reach = self._left + (self._end - self._left) * smooth(progress)
        if progress:
            self._picture = self._picture or sketch(self.rect.size, viewport, self._lines())
            surface.blit(self._picture, self.rect, (0, 0, viewport.px(reach), self.rect.height))
        for x, y, card in self._marks:
            if card and x < reach:
                image = emblem(f"cards/{card}", viewport.px(_MARK), viewport)
                grown = overshoot(between(reach, x, x + _RUN_IN))
                draw_centred(surface, image, self._to_pixels(x, y), scale=grown)
        for seat, animal in enumerate(self._animals):
            finished = progress == 1 and self._race.progress[seat][-1] == self._race.slots[seat]
            head = face_badge(
                animal, Mood.DELIGHTED if finished else Mood.CALM, viewport.px(_FACE), viewport
            )
            x, y = self._to_pixels(reach, self._height(seat, reach))
            draw_centred(surface, head, (x, y))
            if progress == 1:
                self._draw_score(
                    surface, viewport, seat, (x - viewport.px(22), y + viewport.px(12))
                )

    def _draw_score(
        self, surface: pygame.Surface, viewport: Viewport, seat: int, centre: Point
    ) -> None:
        side, score = viewport.px(28), str(self._race.progress[seat][-1])
        draw_centred(surface, shapes.disc(side, PAPER, viewport), centre)
        digits = lettering(score, (side, side), viewport.px(15), viewport.colour(INK), heavy=True)
        draw_centred(surface, digits, centre)

    def _draw_track(self, surface: pygame.Surface, viewport: Viewport) -> None:
        """A stripe and a number for each count of filled slots, and the finish line."""
        most = max(self._race.slots)
        stripe = (
            viewport.px(self._right + 8 - _AXIS),
            viewport.px(min(30, (self._foot - self._top) / most)),
        )
        for filled in range(most + 1):
            y = self._level(filled)
            if (most - filled) % 2 == 0:
                band = shapes.patch(stripe, mix(SAND, PAPER, 0.55), viewport.px(8))
                surface.blit(band, band.get_rect(midleft=self._to_pixels(_AXIS, y)))
            room = viewport.px(_AXIS - 2), viewport.px(30)
            number = lettering(str(filled), room, viewport.text_px(17), viewport.colour(INK))
            draw_centred(surface, number, self._to_pixels(_AXIS / 2 - 2, y))
        if min(self._race.slots) == most:  # In a Countdown round each seat has its own finish.
            tape = _finish_tape(int((self._right + 8 - _AXIS) / _CHEQUER), viewport)
            surface.blit(tape, tape.get_rect(midleft=self._to_pixels(_AXIS, self._top)))

    def _lines(self) -> str:
        """Those that got furthest lie on top."""
        elements = []
        for seat in sorted(range(len(self._rests)), key=lambda seat: -self._rests[seat]):
            animal = self._animals[seat]
            points = " ".join(
                f"{x},{self._height(seat, x):.1f}"
                for x in range(round(self._left), round(self._right) + 1, _STEP)
            )
            leader = (
                f"M{self._right} {self._height(seat, self._right)}L{self._end} {self._rests[seat]}"
            )
            elements.append(f'<path d="{leader}" stroke-width="2" stroke-dasharray="1 5"/>')
            strokes = [
                f'stroke-width="15" stroke="{PAPER}"',
                f'stroke-width="11" stroke="{mix(TINTS[animal], INK, 0.7)}"',
                f'stroke-width="7.5" stroke="{TINTS[animal]}"',
            ]
            elements += [
                f'<polyline points="{points}" fill="none" {stroke}/>'
                for stroke in (*strokes, _PATTERNS[seat])
                if stroke
            ]
        elements += [
            f'<circle cx="{x}" cy="{y}" r="4.5" fill="{WHITE}" stroke-width="2"/>'
            for x, y, card in self._marks
            if card is None
        ]
        return "".join(elements)


@cached
def _finish_tape(squares: int, viewport: Viewport) -> pygame.Surface:
    side = _CHEQUER
    dark = "".join(box(side * n, side * (n % 2), side, side, INK, 1) for n in range(squares))
    body = unlined(box(0, 0, side * squares, 2 * side, CREAM, 0) + dark)
    return sketch((viewport.px(side * squares), viewport.px(2 * side)), viewport, body)
