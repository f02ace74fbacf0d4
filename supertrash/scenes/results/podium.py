"""Everyone who played, each on a step as high as their place, which shows their award."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.game.rules import Result
from supertrash.model.awards import Award
from supertrash.model.matches import Standings
from supertrash.model.seats import Seat
from supertrash.play.naming import seat_name
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.dances import DANCE, dancing
from supertrash.scenes.cast.pose import STILLS, Arm, Mood, Mouth, Pose
from supertrash.scenes.cast.troupe import Actor, TroupeScreen, standing_in
from supertrash.scenes.results.step import PodiumStep, step_height, step_widgets
from supertrash.scenes.widgets.crate import TREAD
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.read_aloud import ReadAloud
from supertrash.stage.animation import Tween
from supertrash.stage.art import draw_centred
from supertrash.stage.cache import cached
from supertrash.stage.geometry import Size, from_middle, rays, square
from supertrash.stage.layout import FILL, SMALL_GAP, Share
from supertrash.stage.sketching import in_units, polygons, sketch, unlined
from supertrash.stage.theme import CREAM, YELLOW, Viewport
from supertrash.stage.widgets import Widget, grouped

_NARROWEST, _WIDEST = 220, 330
_TOP_RISE = 44
"""How much higher the top step is than the lowest."""
_WINNER = 230
"""The most width that a winner takes."""
_OTHERS = 0.86
"""How large the others are beside a winner."""
_HEADROOM = 10
_HUDDLE = 0.66
"""How far apart team mates stand, in their own widths."""
_TROPHY = 78
_GLOW, _RAYS = 2.6, 14
_PROUD = STILLS[Mood.DELIGHTED]._replace(left=Arm.HIP, right=Arm.UP)
_CONTENT = Pose(mouth=Mouth.GRIN)


class Podium:
    """The winners dance as it opens, and the others cheer them. A press starts either again."""

    def __init__(
        self, screen: TroupeScreen, result: Result, score: Standings, tally: Sequence[int]
    ) -> None:
        self._screen, self._troupe, self._result = screen, screen.troupe, result
        self._score, self._tally = score, tally
        self.seats: Sequence[Seat] = score.seating.seats
        self._places = {seat: n for n, tied in enumerate(result.places) for seat in tied}
        for seat in range(len(self.seats)):
            self._celebrate(seat, delay=0.6 + 0.2 * seat * (seat not in result.credited))

    def widgets(self, area: pygame.Rect, awards: Sequence[Award]) -> Iterator[Widget]:
        screen, winner, columns = self._screen, self._result.winner, dict(self._columns(area))
        above = self._split(winner, columns[winner])[0]
        width = min(screen.viewport.px(_WINNER), standing_in(above).width)
        for seat in () if screen.viewport.look.high_contrast else self._result.credited:
            feet = self._split(seat, columns[seat])[0].midbottom
            glow = square(int(_GLOW * width), (feet[0], feet[1] - width))
            yield _Glow(glow.clamp(screen.viewport.bounds), screen.opened.tween(0.4, 0.3))
        for seat, column in columns.items():
            yield from grouped(
                seat_name(self.seats[seat]), self._stand(seat, awards[seat], column, width)
            )

    def _columns(self, area: pygame.Rect) -> Iterator[tuple[int, pygame.Rect]]:
        """The best in the middle, and the rest outwards. In a narrow window, in two rows."""
        layout, count = self._screen.layout, len(self.seats)
        ranked = sorted(range(count), key=lambda seat: self._places.get(seat, count))
        front = count if count <= layout.how_many(area.width, _NARROWEST, SMALL_GAP) else count // 2
        rows = [seats for seats in (ranked[:front], ranked[front:]) if seats]
        heights = (Share(1.25), FILL)[: len(rows)]
        tallest = len(rows) * (_WINNER * 2 + step_height(self._score) + _TOP_RISE)
        bands = layout.rows(layout.box(area, height=tallest), *heights, gap=0)
        for seats, band in zip(rows, bands, strict=True):
            order = seats[1::2][::-1] + seats[::2]
            places = layout.columns(band, *[_WIDEST] * len(order), gap=SMALL_GAP)
            yield from zip(order, places, strict=True)

    def _split(self, seat: int, column: pygame.Rect) -> list[pygame.Rect]:
        """The room above a seat's step, and the step."""
        steps = len(self._result.places)
        rise = _TOP_RISE * (1 - self._places.get(seat, steps) / steps)
        return self._screen.layout.rows(column, FILL, step_height(self._score) + rise, gap=0)

    def _stand(self, seat: int, award: Award, column: pygame.Rect, width: int) -> Iterator[Widget]:
        screen, sitter = self._screen, self.seats[seat]
        above, block = self._split(seat, column)
        won = seat in self._result.credited
        place = (
            self._places[seat] + 1 if seat in self._places and len(self._result.places) > 1 else 0
        )
        start = screen.opened.later(0.05 if won else 0.2 + 0.1 * seat)
        step = PodiumStep(seat, award, place, self._score, self._tally[seat])
        yield from step_widgets(screen.layout, block, step, start)
        bodies = self._bodies(sitter, above, width if won else width * _OTHERS)
        for index, (member, body) in enumerate(zip(sitter.members, bodies, strict=True)):
            act = self._troupe.act((seat, index), seat + 5 * index, _PROUD if won else _CONTENT)
            yield Actor(body, costume_of(member), act, arrival=start.tween(0.35, 0.08 * index))
        if won:
            yield self._prize(above)
        area = block.union(bodies[0].unionall(bodies).clip(column))
        yield ReadAloud(
            area, award.title, screen.audio, partial(self._press, seat), id=("award", seat)
        )

    def _bodies(self, sitter: Seat, above: pygame.Rect, widest: float) -> list[pygame.Rect]:
        """A team stands shoulder to shoulder on its one step."""
        px, count = self._screen.viewport.px, len(sitter.members)
        width = min(widest, above.width / (1 + _HUDDLE * (count - 1)))
        room = above.move_to(size=(width, above.height - px(_HEADROOM)), midbottom=above.midbottom)
        body = standing_in(room).move(0, px(TREAD / 2))
        return [body.move(body.width * _HUDDLE * from_middle(n, count), 0) for n in range(count)]

    def _prize(self, above: pygame.Rect) -> Widget:
        screen, crowned = self._screen, self._score.is_match and self._score.is_decided
        corner = screen.layout.box(above, _TROPHY, _TROPHY, at="bottomright")
        return Popping(
            corner.move(0, screen.viewport.px(TREAD * 0.7)),
            "icons/crown" if crowned else "icons/trophy",
            screen.opened.tween(delay=0.45),
        )

    def _celebrate(self, seat: int, delay: float = 0) -> None:
        for index, member in enumerate(self.seats[seat].members):
            if seat in self._result.credited:
                dance = partial(dancing, animal=costume_of(member).animal)
                self._troupe.react((seat, index), dance, 2 * DANCE, delay)
            else:
                self._troupe.react((seat, index), acting.cheering, delay=delay)

    def _press(self, seat: int) -> None:
        self._celebrate(seat)
        cry = "win" if seat in self._result.credited else "cheer"
        self._screen.audio.play(f"{costume_of(self.seats[seat]).animal}-{cry}")


@dataclass(eq=False)
class _Glow(Widget):
    arrival: Tween

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if progress := self.arrival.value:
            glow = _glow(self.rect.size, viewport)
            draw_centred(surface, glow, self.rect.center, opacity=progress)


@cached
def _glow(size: Size, viewport: Viewport) -> pygame.Surface:
    reach = in_units(size, viewport)[0] / 2
    wedges = polygons(rays((reach, reach), (reach, reach), _RAYS), 'fill="url(#fade)"')
    fade = (
        f'<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="{reach}" cy="{reach}"'
        f' r="{reach}"><stop offset="0.2" stop-color="{CREAM}"/>'
        f'<stop offset="0.65" stop-color="{YELLOW}" stop-opacity="0.9"/>'
        f'<stop offset="0.98" stop-color="{YELLOW}" stop-opacity="0"/></radialGradient>'
    )
    return sketch(size, viewport, fade + unlined(wedges))
