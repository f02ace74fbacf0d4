"""The bot that the public interface returns: a level and a seed."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

from supertrash.bots.easy import easy_move
from supertrash.bots.hard import hard_move
from supertrash.bots.helpful import require_moves, sensible_move
from supertrash.game.moves import Move
from supertrash.game.shuffle import new_seed
from supertrash.game.view import View

LEVELS = ("easy", "medium", "hard")

_Answer = TypeVar("_Answer")


@dataclass(frozen=True)
class Bot:
    """A computer player. Its choice depends only on its level, its seed and the view."""

    level: str
    seed: int

    def choose(self, view: View) -> Move:
        """A legal move for the seat to move. Raises ValueError if the game is over."""
        return finish(self.think(view))

    def think(self, view: View) -> Generator[None, None, Move]:
        """`choose` in slices: yields at least once in each millisecond or so of work."""
        require_moves(view)
        if self.level == "easy":
            return easy_move(view, self.seed)
        if self.level == "medium":
            return sensible_move(view)
        return (yield from hard_move(view))


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A bot that plays at `level`: "easy", "medium" or "hard". A seed fixes its choices."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    if seed is not None and type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    return Bot(level, new_seed() if seed is None else seed)


def finish(thinking: Generator[None, None, _Answer]) -> _Answer:
    """Runs `thinking` to its answer without a pause."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        answer: _Answer = done.value
        return answer
