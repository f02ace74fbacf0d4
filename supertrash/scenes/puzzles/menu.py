"""A jigsaw for each grade, and one button that plays the child's next puzzle."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

import pygame

from supertrash.play.journey import STOPS, PuzzleStop
from supertrash.play.lessons import Lesson, lesson_named
from supertrash.play.progress import current_child
from supertrash.play.puzzles.library import further_puzzle, lesson_before, puzzles_of
from supertrash.play.puzzles.puzzle import GRADES, PLACE_OF_GRADE, Puzzle
from supertrash.play.sliced_task import SlicedTask
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.puzzles.jigsaw import FramedPlace, jigsaw, tidy_place
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.animals import HOP, StandingAnimal
from supertrash.scenes.widgets.child_button import child_button
from supertrash.scenes.widgets.pager import PAGER, PagedScreen
from supertrash.scenes.widgets.stickers import PILE_WIDTH, NewStickers
from supertrash.stage.animation import AT_REST, Tween
from supertrash.stage.cache import PendingPicture
from supertrash.stage.controls import Button
from supertrash.stage.layout import BUTTON, FILL, GAP, HEADER, LINE, SMALL_GAP
from supertrash.stage.theme import CREAM, PLAY_GREEN
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import common, headings
from supertrash.words import puzzles as words

_TINTS = dict(zip(GRADES, ("#ffc9a3", "#8fd6f0", "#f9b9c8", "#ffdf8a", "#cdb4ea"), strict=True))
_PLAY, _PIP = 170, 48
_LIFTED_AFTER = 0.4
_ON_JOURNEY = {stop.puzzle_id for stop in STOPS if isinstance(stop, PuzzleStop)}


class PuzzlesScreen(PagedScreen):
    """Each page is a grade."""

    name = headings.PUZZLES

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._follow_child()
        self._returned = self.opened
        self._held: list[PendingPicture | None] = []
        self.earned = NewStickers(self, ())

    @property
    def grade(self) -> int:
        return GRADES[self.page]

    @property
    def closes_at_bedtime(self) -> bool:
        return True

    @property
    def _lesson(self) -> Lesson | None:
        """The one to offer before the next puzzle."""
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
        self.earned = NewStickers(self, [child.player])
        self._returned = self.timeline.cue()
        if self._just_solved:
            self.audio.play("tidy")
        if self._lesson:
            self.audio.say(words.LEARN_FIRST)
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

    def prepare(self) -> Iterator[PendingPicture | None]:
        """Its large pictures are held, or the pieces would crowd them out of the cache."""
        boards = (each for each in self.widgets if isinstance(each, FramedPlace))
        pictures = [tidy_place.ahead(board.rect.size, board.place) for board in boards]
        self._held = []
        for pending in chain(pictures, super().prepare()):
            self._held.append(pending)
            yield pending

    def build(self) -> Iterator[Widget]:
        layout, grade = self.layout, self.grade
        self.paginate(len(GRADES), 1)
        corner = HEADER + (GAP + PILE_WIDTH) * bool(self.earned.new)
        yield from self.header(self.name, "icons/puzzles", corner)
        yield child_button(self.services, self.header_corner(HEADER))
        board, side = layout.split(self.body, FILL, PAGER)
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
        pile = layout.box(self.header_corner(corner), PILE_WIDTH, at="midleft")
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
                headings.LEARN,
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
            words.NEXT if self._just_solved else common.PLAY,
            "icons/play",
            self._play,
            id="play",
            default=not lesson,
            icon_only=bool(lesson),
            fill=CREAM if lesson else PLAY_GREEN,
            size=34,
        )
