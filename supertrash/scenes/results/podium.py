"""The podium: everyone on a crate as high as their place, with their award and tally."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.game.rules import Result
from supertrash.model.awards import Award
from supertrash.model.seating import Standings
from supertrash.model.seats import Seat
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.acting import DANCE, STILLS, Arm, Mood, Mouth, Pose, dancing
from supertrash.scenes.cast.actors import Actor, TroupeScreen, standing_in
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.naming import seat_name
from supertrash.scenes.widgets.buttons import ReadAloud
from supertrash.scenes.widgets.icons import Popping
from supertrash.scenes.widgets.stickers import StickerPicture
from supertrash.stage.draw import (
    CREAM,
    DEEP_TEAL,
    INK,
    PALE_WOOD,
    PAPER,
    WHITE,
    WOOD,
    YELLOW,
    Size,
    Viewport,
    cached,
    draw_centred,
    from_middle,
    in_units,
    mix,
    polygons,
    rays,
    shapes,
    sketch,
    square,
    unlined,
)
from supertrash.stage.tween import Cue, Tween
from supertrash.stage.ui import (
    FILL,
    SMALL_GAP,
    Label,
    Layout,
    Panel,
    Picture,
    Share,
    Widget,
    grouped,
)
from supertrash.words import Text
from supertrash.words import results as words
from supertrash.words.results import together

LID = 50
TREAD = 14
"""How much of the lid is its top, which the animals stand on."""
_SLAT = 34
_AWARD, _STICKER = 88, 68
_SCORE, _TALLY = 62, 44
_MOST_STROKES = 10
_DAYTIME = range(5, 17)
"""The hours in which the tally is today's, not tonight's."""
_MEDALS = YELLOW, "#d5dde8", "#eeb184"
_HOLLOW = 0.35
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


def name_area(layout: Layout, lid: pygame.Rect) -> pygame.Rect:
    """The front of the lid, where a name is written."""
    return layout.rows(layout.inset(lid, 2 * SMALL_GAP, 3), TREAD - 2, FILL, gap=0)[1]


@dataclass(eq=False)
class Crate(Widget):
    """Wooden slats under a lid that is painted `tint`."""

    tint: str

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        px, layout = viewport.px, Layout(viewport)
        shadow = layout.box(self.rect, height=TREAD, at="midbottom")
        surface.blit(shapes.patch(shadow.size, INK, shadow.height // 2, 0.25), shadow)
        walls = layout.inset(self.rect, 5, 6)
        slat = walls.move_to(height=px(_SLAT), bottom=walls.bottom)
        for row in range(-(-(walls.height - px(LID - 6)) // (slat.height - viewport.line))):
            wood = shapes.cached_slab(slat.size, PALE_WOOD if row % 2 else WOOD, viewport, 7)
            surface.blit(wood, slat.move(0, -row * (slat.height - viewport.line)))
        lid = layout.box(self.rect, height=LID, at="midtop")
        surface.blit(shapes.cached_slab(lid.size, self.tint, viewport, 12, 3), lid)
        tread = lid.move_to(height=px(TREAD + 2), top=lid.top)
        surface.blit(
            shapes.cached_slab(tread.size, mix(self.tint, WHITE, 0.55), viewport, 9), tread
        )


@dataclass(frozen=True)
class PodiumStep:
    seat: int
    award: Award
    place: int
    """From 1, or 0 if no place is to be shown."""
    score: Standings
    tally: int
    """The seat's wins this evening."""


def step_height(score: Standings) -> float:
    """The height of the lowest step."""
    return LID + _AWARD + (_SCORE if score.is_match else _TALLY) + 2.5 * SMALL_GAP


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

    inside = layout.inset(front, 1.5 * SMALL_GAP, SMALL_GAP / 2)
    height = _SCORE if step.score.is_match else _TALLY
    sheet, slate, _ = layout.rows(inside, _AWARD, height, FILL, gap=SMALL_GAP / 2)
    yield Panel(sheet, PAPER, radius=12, shadow=False)
    yield from _award(layout, sheet, step.award, start)
    if step.score.is_match:
        yield Panel(slate, DEEP_TEAL, radius=10, shadow=False)
        yield from _score(layout, layout.inset(slate, SMALL_GAP, 6), step, start)
    elif step.tally:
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
        yield Label(spots, words.SPOTS.format(count=score.slots[step.seat]), 18, colour=CREAM)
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
    """An invisible caption for a screen reader."""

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
    """Tally marks, in groups of five."""
    path = "".join(
        f"M{8 * n - 29} 25l31 -16" if n % 5 == 4 else f"M{8 * n + 7} 5l-1 24" for n in range(count)
    )
    return sketch(size, viewport, f'<path d="{path}" stroke="{YELLOW}" stroke-width="3.5"/>')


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
        """Each seat's column, with the winner in the middle. A narrow window has two rows."""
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
