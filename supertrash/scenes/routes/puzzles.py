"""The puzzles."""

from supertrash.play.puzzles.puzzle import Puzzle
from supertrash.stage.router import Route


class PlayPuzzle(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.puzzle:open_puzzle"
    puzzle: Puzzle
    stop: str = ""
    """The id of the journey's stop that it is, if it is one."""


class Puzzles(Route, frozen=True):
    scene = "supertrash.scenes.puzzles.menu:PuzzlesScreen"
