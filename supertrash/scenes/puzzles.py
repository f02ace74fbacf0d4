"""The puzzles' screen: a jigsaw for each grade, and one button that plays the next puzzle."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain

import pygame

from supertrash.model.seats import JourneyPlace
from supertrash.play.host import SlicedTask
from supertrash.play.journey import STOPS, PuzzleStop
from supertrash.play.lessons import Lesson, lesson_named
from supertrash.play.progress import current_child
from supertrash.play.puzzles.library import further_puzzle, lesson_before, puzzles_of
from supertrash.play.puzzles.puzzle import GRADES, PLACE_OF_GRADE, Puzzle
from supertrash.scenes import routes
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.scenery.maps import paint_map
from supertrash.scenes.scenery.trail import litter
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.animals import HOP, StandingAnimal, child_button
from supertrash.scenes.widgets.screen import PAGER, PagedScreen
from supertrash.scenes.widgets.stickers import Rewards
from supertrash.stage.draw import (
    CREAM,
    INK,
    PLAY_GREEN,
    WOOD,
    PendingPicture,
    Size,
    Viewport,
    cached,
    draw_centred,
    rasterise,
    shapes,
)
from supertrash.stage.tween import AT_REST, Tween, ease_in, hump
from supertrash.stage.ui import (
    BUTTON,
    FILL,
    GAP,
    HEADER,
    LINE,
    SMALL_GAP,
    Button,
    Label,
    Layout,
    Panel,
    Picture,
    Widget,
)
from supertrash.words import journey as words
from supertrash.words import menus

Knobs = tuple[int, int, int, int]
"""For the top, right, bottom and left edges: 1 sticks out, -1 goes in, and 0 is straight."""
_KNOB = 0.2
"""A knob's length, as a fraction of its piece's shorter side."""
_LONG_SIDE = 6
_FIRST, _STRIDE = 14, 7
"""Pieces lift from the middle, and then all over. The stride shares no factor with their count."""
_TINTS = {
    1: ("#ff9a52", "#ffd23b", "#7fd24e", "#4fb8f0", "#fb8fb2"),
    2: ("#4fb8f0", "#4fdca4", "#b7e65a", "#8fd6f0", "#2fa8a0"),
    3: ("#fb8fb2", "#ffb36b", "#f5683e", "#ffd23b", "#ffc2d4"),
    4: ("#ffd23b", "#7fd24e", "#ff9a52", "#4fdca4", "#ffe68a"),
    5: ("#b48ae8", "#fb8fb2", "#4fb8f0", "#d3bcee", "#8a7be0"),
}
"""The colors of each grade's pieces."""
_PLAY, _PIP = 170, 48
_LIFTED_AFTER = 0.4
_ON_JOURNEY = {stop.puzzle_id for stop in STOPS if isinstance(stop, PuzzleStop)}


def jigsaw(
    layout: Layout,
    area: pygame.Rect,
    place: JourneyPlace,
    tints: Sequence[str],
    lifting: Sequence[Tween | None],
) -> Iterator[Widget]:
    """`lifting` has one entry for each piece: None while it covers the picture."""
    count = len(lifting)
    across, down = sorted((_LONG_SIDE, count // _LONG_SIDE), reverse=area.width > area.height)
    room = layout.inset(area, GAP)
    cell = pygame.Rect(0, 0, room.width // across, room.height // down)
    cell.size = min(cell.width, cell.height * 3 // 2), min(cell.height, cell.width * 3 // 2)
    board = pygame.Rect(0, 0, cell.width * across, cell.height * down).move_to(center=room.center)
    yield FramedPlace(board, place)
    for turn, tween in sorted(enumerate(lifting), key=lambda each: each[1] is not None):
        index = (_FIRST + turn * _STRIDE) % count
        row, column = divmod(index, across)
        rect = cell.move(board.x + column * cell.width, board.y + row * cell.height)
        fill = tints[(column + 2 * row) % len(tints)]
        if not (tween and tween.done):
            yield JigsawPiece(rect, _knobs(index, across, down), fill, tween)


@dataclass(eq=False)
class FramedPlace(Widget):
    place: JourneyPlace

    def reach(self, viewport: Viewport) -> pygame.Rect:
        return Layout(viewport).inset(self.rect, -GAP)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        frame, line, ink = self.reach(viewport), viewport.line, viewport.colour(INK)
        pygame.draw.rect(surface, ink, frame, border_radius=viewport.px(GAP))
        wood = frame.inflate(-2 * line, -2 * line)
        pygame.draw.rect(surface, WOOD, wood, border_radius=viewport.px(GAP) - line)
        surface.fill(ink, self.rect.inflate(2 * line, 2 * line))
        surface.blit(tidy_place(self.rect.size, self.place), self.rect)


@dataclass(eq=False)
class JigsawPiece(Widget):
    knobs: Knobs
    fill: str
    lifting: Tween | None

    def reach(self, viewport: Viewport) -> pygame.Rect:
        return self.rect.scale_by(1 + 3 * _KNOB)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if self.is_clipped_away(surface, viewport):
            return
        shape, (x, y) = _shape(self.rect.size, self.knobs, self.fill, viewport), self.rect.center
        t = self.lifting.value if self.lifting else 0
        centre = x, y - self.rect.height * 0.6 * hump(t / 2)
        draw_centred(surface, shape, centre, scale=1 + hump(t) / 2 - ease_in(t), angle=200 * t)


def _knobs(index: int, across: int, down: int) -> Knobs:
    row, column = divmod(index, across)
    out = 1 if (row + column) % 2 else -1
    return (
        out * (row > 0),
        -out * (column < across - 1),
        out * (row < down - 1),
        -out * bool(column),
    )


@cached
def tidy_place(size: Size, place: JourneyPlace) -> pygame.Surface:
    """The picture under the jigsaw: the place with its litter cleared."""
    surface = pygame.Surface(size)
    paint_map(surface, place)
    for each in litter(size, place):
        art = rasterise(each.lovely, each.box.size)
        surface.blit(art, art.get_rect(midbottom=each.box.midbottom))
    return surface


@cached
def _shape(size: Size, knobs: Knobs, fill: str, viewport: Viewport) -> pygame.Surface:
    reach = min(size) * _KNOB
    margin = math.ceil(reach) + viewport.line
    body = pygame.Rect((margin, margin), size)
    corners = [pygame.Vector2(at) for at in (body.topleft, body.topright, body.bottomright)]
    corners += [pygame.Vector2(body.bottomleft), corners[0]]
    path = f"M{margin} {margin}"
    for start, end, knob in zip(corners, corners[1:], knobs, strict=False):
        along = (end - start).normalize() * reach
        out, middle = along.rotate(-90) * knob, (start + end) / 2
        neck, *curve = (
            "{} {}".format(*(middle + along * ahead + out * aside))
            for ahead, aside in ((-0.42, 0), (-1.5, 1.25), (1.5, 1.25), (0.42, 0))
        )
        path += f"L{neck}C{' '.join(curve)}" * abs(knob) + f"L{end.x} {end.y}"
    return shapes.from_svg(
        body.inflate(2 * margin, 2 * margin).size,
        f'<path d="{path}Z" fill="{viewport.colour(fill)}"'
        f' stroke="{viewport.colour(INK)}" stroke-width="{viewport.line}"'
        ' stroke-linejoin="round"/>',
    )


class PuzzlesScreen(PagedScreen):
    """Each page is a grade."""

    name = menus.PUZZLES

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._follow_child()
        self._returned = self.opened
        self._board = pygame.Rect()
        self._held: list[PendingPicture | None] = []
        self.earned = Rewards(self, ())

    @property
    def grade(self) -> int:
        return GRADES[self.page]

    @property
    def closes_at_bedtime(self) -> bool:
        return True

    @property
    def _lesson(self) -> Lesson | None:
        """The lesson to offer before the next puzzle, if any."""
        puzzle = None if self._search else self.next_puzzle
        name = lesson_before(puzzle, self._progress) if puzzle else None
        return lesson_named(name) if name else None

    def _follow_child(self) -> None:
        """Turns to the hardest grade in which the current child has solved a puzzle here."""
        self._child = current_child(self.services.store)
        self._progress = self.services.store.progress(self._child.player)
        grades = (each for id, each in self._progress.puzzles.items() if id not in _ON_JOURNEY)
        self.page = GRADES.index(max(grades, default=GRADES[0]))
        self._choose_next(None)

    def _choose_next(self, played: Puzzle | None) -> None:
        """The first unsolved puzzle after the one just `played`, going round, or else a new one."""
        each, solved = puzzles_of(self.grade), self._progress.puzzles
        start = each.index(played) + 1 if played in each else 0
        unsolved = (one for one in each[start:] + each[:start] if one.id not in solved)
        self._played, self._is_wanted, self.next_puzzle = played, False, next(unsolved, None)
        self._just_solved = played if played and played.id in solved else None
        further = further_puzzle(self.grade, self._progress)
        self._search = None if self.next_puzzle else SlicedTask(further)

    def shown(self) -> None:
        child = current_child(self.services.store)
        if child.player == self._child.player:
            earlier = self._progress.puzzles
            self._child, self._progress = child, self.services.store.progress(child.player)
            self._choose_next(self._played)
            if self._progress.puzzles == earlier:
                self._just_solved = None
        else:
            self._follow_child()
        self.earned = Rewards(self, [child])
        self._returned = self.timeline.cue()
        if self._just_solved:
            self.audio.play("tidy")
        if self._lesson:
            self.audio.say(words.LEARN_FIRST)
        elif not self.opened.elapsed:
            self.audio.say_next(words.LIFT_A_PIECE)
        self.focus_on(None)
        self.refresh()

    def turn_to(self, page: int) -> None:
        earlier = self.page
        super().turn_to(page)
        if self.page != earlier:
            self._choose_next(None)
            self.services.renderer.dissolve()
            self.refresh()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.earned.update()
        if self._search and not self.next_puzzle:
            self.next_puzzle = self._search.advance()
        if self._is_wanted and self.next_puzzle:
            self._played, self._is_wanted, self._held = self.next_puzzle, False, []
            self.router.push(routes.PlayPuzzle(self.next_puzzle))

    def _play(self) -> None:
        """A jigsaw's last piece leads to the next grade. A new puzzle opens once it is found."""
        is_last_piece = self._search and self._just_solved in puzzles_of(self.grade)
        if is_last_piece and self.grade != GRADES[-1]:
            self.turn_to(self.page + 1)
        else:
            self._is_wanted = True

    def press_nothing(self) -> None:
        """A press on the jigsaw does what the large button does."""
        point, button = self.pointer.point, self.control("lesson" if self._lesson else "play")
        if point and button and self._board.collidepoint(point):
            self.audio.play("click")
            button.activate()

    def prepare(self) -> Iterator[PendingPicture | None]:
        """Keeps references to the large pictures, or the pieces would evict them from the cache."""
        boards = (each for each in self.widgets if isinstance(each, FramedPlace))
        pictures = [tidy_place.ahead(board.rect.size, board.place) for board in boards]
        self._held = []
        for pending in chain(pictures, super().prepare()):
            self._held.append(pending)
            yield pending

    def build(self) -> Iterator[Widget]:
        layout, grade = self.layout, self.grade
        self.paginate(len(GRADES), 1)
        corner = 2 * HEADER + 2 * GAP
        yield from self.header(self.name, "icons/puzzles", corner)
        yield child_button(self.services, self.header_corner(HEADER))
        board, side = layout.split(self.body, FILL, PAGER)
        self._board = board
        if layout.upright:
            grades, stand, play = layout.columns(side, PAGER, FILL, PAGER * 0.8)
        else:
            grades, stand, play = layout.rows(side, HEADER + _PIP + LINE, FILL, _PLAY)
        lifting = [self._lifting(puzzle) for puzzle in puzzles_of(grade)]
        yield from jigsaw(layout, board, PLACE_OF_GRADE[grade], _TINTS[grade], lifting)
        yield from self._grades(layout.box(grades, height=HEADER + _PIP + LINE))
        hop = self._returned.tween(HOP, _LIFTED_AFTER) if self._just_solved else AT_REST
        mood = Mood.DELIGHTED if self._just_solved else Mood.CALM
        yield StandingAnimal(stand, costume_of(self._child), mood, hop=hop)
        yield from self._ways_on(layout.box(play, height=_PLAY))
        pile = layout.box(self.header_corner(corner), HEADER, at="midleft")
        yield from self.earned.widgets(pile, board.center)

    def _lifting(self, puzzle: Puzzle) -> Tween | None:
        if puzzle == self._just_solved:
            return self._returned.tween(0.9, _LIFTED_AFTER)
        return AT_REST if puzzle.id in self._progress.puzzles else None

    def _grades(self, area: pygame.Rect) -> Iterator[Widget]:
        """The arrows, a piece for each step of difficulty, and how many puzzles are solved."""
        layout, grade = self.layout, self.grade
        arrows, plate = layout.rows(area, HEADER, FILL, gap=SMALL_GAP)
        yield from self.page_buttons(arrows)
        yield Panel(plate, radius=16, shadow=False)
        pips, tally = layout.rows(layout.inset(plate, SMALL_GAP, 5), FILL, LINE * 0.7, gap=0)
        for pip in layout.tiles(pips, grade, gap=2):
            yield Picture(pip, "icons/puzzles")
        yield Label(tally, words.SOLVED.format(count=self._progress.solved(grade)), 22)

    def _ways_on(self, area: pygame.Rect) -> Iterator[Widget]:
        """Play. If the puzzle has a new idea, its lesson is the large button and Play is small."""
        if lesson := self._lesson:
            learn, area = self.layout.columns(area, FILL, BUTTON, gap=SMALL_GAP)
            area = self.layout.box(area, height=BUTTON, at="midbottom")
            yield Button(
                learn,
                menus.LEARN,
                lesson.picture,
                partial(self.router.push, routes.PlayLesson(lesson.id)),
                id="lesson",
                detail=lesson.title,
                default=True,
                fill=PLAY_GREEN,
                size=28,
            )
        yield Button(
            area,
            words.NEXT if self._just_solved else menus.PLAY,
            "icons/play",
            self._play,
            id="play",
            default=not lesson,
            icon_only=bool(lesson),
            fill=CREAM if lesson else PLAY_GREEN,
            size=34,
        )
