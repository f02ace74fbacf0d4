"""One seat's race as a hill in a lane of its own, so that no line ever crosses another."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from supertrash.game.cards import Card
from supertrash.model.race import Race
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.drawing import portrait
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.results.curve import Curve
from supertrash.scenes.widgets.emblems import emblem
from supertrash.stage import shapes
from supertrash.stage.animation import Tween
from supertrash.stage.art import draw_centred
from supertrash.stage.cache import cached
from supertrash.stage.easing import between, lerp, overshoot, smooth
from supertrash.stage.geometry import Point, Size
from supertrash.stage.theme import INK, PAPER, SAND, Viewport, mix
from supertrash.stage.widgets import Widget

_FACE = 72
_MARK = 36
_BEND = 18
"""The least width of one bend of the hill."""
_RIM = 7
_POINTS = 160


@dataclass(eq=False)
class Lane(Widget):
    """Over its `run` the hill grows from the left, led by the animal. The top is the finish."""

    race: Race
    seat: int
    costume: Costume
    run: Tween

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        px, line, slots = viewport.px, self.race.progress[self.seat], self.race.slots[self.seat]
        side = min(px(_FACE), self.rect.height)
        track = self.rect.move_to(width=self.rect.width - side // 2, left=self.rect.left)
        surface.blit(shapes.patch(track.size, mix(SAND, PAPER, 0.6), px(_RIM)), track)
        surface.blit(_finish_line(track.width, viewport), track)
        if not (along := smooth(self.run.value)):
            return
        curve = Curve(line, track.width // px(_BEND))

        def on_the_hill(at: float, size: int) -> Point:
            x, y = _point(track.size, viewport, at, curve.at(at) / slots)
            spot = pygame.Rect(0, 0, size, size).move_to(center=(track.x + x, track.y + y))
            return spot.clamp(self.rect).center

        hill = _hill(track.size, line, slots, self.costume.tint, viewport)
        surface.blit(hill, track, (0, 0, round(track.width * along), track.height))
        for at, card in self._marks(px(_MARK) / track.width):
            if grown := overshoot(between(along, at - 0.04, at)):
                image = emblem(f"cards/{card}", px(_MARK), viewport)
                draw_centred(surface, image, on_the_hill(at, px(_MARK)), scale=grown)
        mood = Mood.DELIGHTED if along == 1 and line[-1] == slots else Mood.CALM
        draw_centred(surface, portrait(self.costume, mood, side), on_the_hill(along, side))

    def _marks(self, room: float) -> Iterator[tuple[float, Card]]:
        """The action cards that this seat used, leaving out any that would overlap the last."""
        last, turns = -room, len(self.race.progress[self.seat]) - 1
        for mark in self.race.marks:
            at = min(mark.turn / turns, 1 - 1.3 * room)
            if mark.seat == self.seat and at - last >= room * 0.7:
                last = at
                yield at, mark.card


def _point(size: Size, viewport: Viewport, along: float, share: float) -> Point:
    rim = viewport.px(_RIM)
    return lerp(viewport.line, size[0] - viewport.line, along), lerp(size[1] - rim, rim, share)


@cached
def _hill(
    size: Size, line: tuple[int, ...], slots: int, tint: str, viewport: Viewport
) -> pygame.Surface:
    curve, edge = Curve(line, size[0] // viewport.px(_BEND)), viewport.line
    alongs = (step / _POINTS for step in range(_POINTS + 1))
    ridge = (_point(size, viewport, at, curve.at(at) / slots) for at in alongs)
    corners = (size[0] - edge, size[1] - edge / 2), (edge, size[1] - edge / 2)
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in (*ridge, *corners))
    return shapes.from_svg(
        size,
        f'<polygon points="{points}" fill="{tint}" stroke="{viewport.colour(INK)}"'
        f' stroke-width="{edge}" stroke-linejoin="round"/>',
    )


@cached
def _finish_line(width: int, viewport: Viewport) -> pygame.Surface:
    side = viewport.px(_RIM * 0.6)
    tape = pygame.Surface((width, 2 * side))
    tape.fill(PAPER)
    for column in range(width // side + 1):
        tape.fill(mix(INK, SAND, 0.55), (column * side, column % 2 * side, side, side))
    return tape
