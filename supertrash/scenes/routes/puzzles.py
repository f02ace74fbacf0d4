"""The puzzles."""

from collections.abc import Callable, Sequence

from supertrash.game.events import Event
from supertrash.model.places import Place
from supertrash.model.seats import Seat
from supertrash.play.puzzles.puzzle import Puzzle as Position
from supertrash.stage.router import Route


class Puzzle(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.puzzle:open_puzzle"
    puzzle: Position
    player: Seat
    place: Place
    on_solved: Callable[[Sequence[Event]], object]


class Puzzles(Route, frozen=True):
    scene = "supertrash.scenes.puzzles.menu:PuzzleMenu"
