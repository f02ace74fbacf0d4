"""Five grades of puzzles, and one large button for the next that the child has not solved."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

import pygame

from supertrash.game.events import Event
from supertrash.model.places import Place
from supertrash.play.progress import credit_puzzle, current_child, next_further
from supertrash.play.puzzles.library import EACH_GRADE, further_puzzle, puzzles_of
from supertrash.play.puzzles.puzzle import GRADES, Puzzle
from supertrash.play.sliced_task import SlicedTask
from supertrash.scenes import routes
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.troupe import Actor, TroupeScreen, standing_in
from supertrash.scenes.puzzles.jigsaw import GradeButton, Piece, knobs_of, tidy_place
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.child_button import child_button
from supertrash.scenes.widgets.rewards import PILE_WIDTH, NewRewards
from supertrash.stage.animation import AT_REST
from supertrash.stage.cache import PendingPicture
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, GAP, HEADER, SMALL_GAP
from supertrash.stage.theme import CREAM, INK, PLAY_GREEN, WHITE, WOOD, mix
from supertrash.stage.widgets import Drawing, Label, Picture, Widget, grouped
from supertrash.words import common, headings, names
from supertrash.words import puzzles as words

_PLACES = dict(zip(GRADES, Place, strict=True))
_TINTS = dict(zip(GRADES, ("#fbc48f", "#8fd6f0", "#f9b9c8", "#ffdf8a", "#cdb4ea"), strict=True))
_TABS, _ONWARD, _PLAY = 112, 240, 170
_LIFTED_AFTER = 0.4


class PuzzleMenu(TroupeScreen):
    name = headings.PUZZLES

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._read_progress()
        self._choose(self._childs_grade)
        self._solved: Puzzle | None = None
        """The one that was solved a moment ago."""
        self._returned = self.opened
        self._held: list[PendingPicture | None] = []
        self.earned = NewRewards(self, ())

    def _read_progress(self) -> None:
        self._child = current_child(self.services.store)
        self._progress = self.services.store.progress(self._child.player)

    @property
    def _childs_grade(self) -> int:
        return max(self._progress.puzzles.values(), default=GRADES[0])

    def _choose(self, grade: int, after: int = -1) -> None:
        """The next puzzle is the first unsolved one from `after` round, or else a new one."""
        self.grade, self._after, self._is_wanted = grade, after, False
        each = puzzles_of(grade)
        in_turn = each[after + 1 :] + each[: after + 1]
        self.next_puzzle = next(
            (one for one in in_turn if one.id not in self._progress.puzzles), None
        )
        self._further = next_further(self._progress, grade)
        self._search = (
            None if self.next_puzzle else SlicedTask(further_puzzle(grade, self._further))
        )

    @property
    def closes_at_bedtime(self) -> bool:
        return True

    def shown(self) -> None:
        earlier = self._child.player
        self._read_progress()
        self.earned = NewRewards(self, [self._child.player])
        if self._child.player == earlier:
            self._choose(self.grade, self._after)
        else:
            self._choose(self._childs_grade)
            self._solved = None
        self._returned = self.timeline.cue()
        if self._solved:
            self.audio.play("sticker")
            self.troupe.react("child", partial(acting.cheering, chain=7), delay=_LIFTED_AFTER)
        self.focus_on(None)
        self.refresh()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.earned.update()
        if self._search and not self.next_puzzle:
            self.next_puzzle = self._search.advance()
        if self._is_wanted and self.next_puzzle:
            self._open(self.next_puzzle)

    def _play_next(self) -> None:
        """A jigsaw's last piece leads to the next grade. A new puzzle opens once it is found."""
        if self._search and self._solved in puzzles_of(self.grade) and self.grade + 1 in GRADES:
            self._turn_to(self.grade + 1)
        else:
            self._is_wanted = True

    def _open(self, puzzle: Puzzle) -> None:
        built_in, who = puzzles_of(self.grade), self._child.player
        further = None if puzzle in built_in else self._further

        def solved(events: Sequence[Event]) -> None:
            credit_puzzle(self.services.store, who, puzzle, events, further)
            self._solved = puzzle

        self._solved, self._is_wanted, self._held = None, False, []
        self._after = built_in.index(puzzle) if further is None else -1
        self.router.push(routes.Puzzle(puzzle, self._child, _PLACES[self.grade], solved))

    def _turn_to(self, grade: int) -> None:
        self._choose(grade)
        self._solved = None
        self.services.renderer.dissolve()
        self.refresh()

    def prepare(self) -> Iterator[PendingPicture | None]:
        """Its large pictures are held, or the pieces would crowd them out of the cache."""
        prize = tidy_place.ahead(self._board.size, _PLACES[self.grade])
        self._held = []
        for pending in chain([prize], super().prepare()):
            self._held.append(pending)
            yield pending

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        corner = HEADER + (GAP + PILE_WIDTH) * bool(self.earned.gifts)
        yield from self.header(headings.PUZZLES, "icons/puzzles", corner)
        yield child_button(self.services, self.header_corner(HEADER))
        tabs, board, onward = layout.split(self.body, _TABS, FILL, _ONWARD)
        yield from grouped(words.GRADES, self._grades(tabs))
        yield from self._jigsaw(board)
        yield from self._onward(onward)
        yield from self.earned.widgets(
            layout.box(self.header_corner(corner), PILE_WIDTH, at="midleft")
        )

    def _grades(self, area: pygame.Rect) -> Iterator[Widget]:
        places = self.layout.tiles(area, len(GRADES), 1.12, gap=SMALL_GAP)
        for grade, place in zip(GRADES, places, strict=True):
            yield GradeButton(
                place,
                words.GRADE.format(number=grade),
                "icons/puzzles",
                partial(self._turn_to, grade),
                grade,
                id=("grade", grade),
                says=names.NUMBER.format(number=grade),
                icon_only=True,
                selected=grade == self.grade,
            )

    def _jigsaw(self, area: pygame.Rect) -> Iterator[Widget]:
        layout, tint = self.layout, _TINTS[self.grade]
        across, down = (6, 4) if area.width > area.height else (4, 6)
        room = layout.inset(area, GAP)
        cell = pygame.Rect(0, 0, room.width // across, room.height // down)
        cell.size = min(cell.width, cell.height * 4 // 3), min(cell.height, cell.width * 4 // 3)
        board = pygame.Rect(0, 0, cell.width * across, cell.height * down)
        self._board = board = board.move_to(center=room.center)
        yield Drawing(board, self._paint_prize)
        pieces = []
        for index, puzzle in enumerate(puzzles_of(self.grade)):
            row, column = divmod(index, across)
            is_solved, is_lifted = puzzle.id in self._progress.puzzles, puzzle == self._solved
            plain = mix(tint, WHITE, 0.3) if (row + column) % 2 else tint
            pieces.append(
                Piece(
                    cell.move(board.x + column * cell.width, board.y + row * cell.height),
                    (words.SOLVED if is_solved else words.NUMBERED).format(number=index + 1),
                    "icons/puzzles",
                    partial(self._open, puzzle),
                    puzzle,
                    knobs_of(index, across, down),
                    id=("puzzle", index),
                    says=words.PUZZLE,
                    quiet_on_hover=True,
                    group=words.GRADE.format(number=self.grade),
                    fill=PLAY_GREEN if puzzle == self.next_puzzle else plain,
                    is_solved=is_solved,
                    leaving=self._returned.tween(0.9, _LIFTED_AFTER) if is_lifted else AT_REST,
                )
            )
        yield from pieces

    def _paint_prize(self, surface: pygame.Surface) -> None:
        board, viewport = self._board, self.viewport
        frame, line, ink = self.layout.inset(board, -GAP), viewport.line, viewport.colour(INK)
        pygame.draw.rect(surface, ink, frame, border_radius=viewport.px(GAP))
        wood = frame.inflate(-2 * line, -2 * line)
        pygame.draw.rect(surface, WOOD, wood, border_radius=viewport.px(GAP) - line)
        surface.fill(ink, board.inflate(2 * line, 2 * line))
        surface.blit(tidy_place(board.size, _PLACES[self.grade]), board)

    def _onward(self, area: pygame.Rect) -> Iterator[Widget]:
        """The child, how many new puzzles they have solved after the jigsaw's, and the way on."""
        layout = self.layout
        if layout.upright:
            tally, stand, play = layout.columns(area, FILL, FILL, _ONWARD)
        else:
            tally, stand, play = layout.rows(area, HEADER, FILL, _PLAY)
        if (extra := self._progress.solved(self.grade) - EACH_GRADE) > 0:
            star, number = layout.columns(layout.box(tally, height=HEADER), HEADER, HEADER, gap=0)
            yield Picture(star, "icons/star")
            yield Label(number, str(extra), 48, colour=CREAM, heavy=True, outline=INK)
        yield Actor(standing_in(stand), costume_of(self._child), self.troupe.act("child", 0))
        yield Button(
            layout.box(play, height=_PLAY),
            words.NEXT if self._solved else common.PLAY,
            "icons/play",
            self._play_next,
            id="play",
            default=True,
            fill=PLAY_GREEN,
            size=34,
        )
