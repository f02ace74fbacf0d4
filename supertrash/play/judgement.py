"""Advice on a position. The prompt, the glow, the hand and the hint all use it, so they agree."""

from collections.abc import Collection
from dataclasses import dataclass

from supertrash.bots.coach import best_moves, closest_colour, reason_for, why_leave, wins
from supertrash.game.moves import Move
from supertrash.game.view import View
from supertrash.words import Spoken

__all__ = ["Judgement", "closest_colour", "judge"]


@dataclass(frozen=True, slots=True)
class Judgement:
    best: tuple[Move, ...]
    """The moves worth glowing, best first: every winning move, or else one to three."""
    wins: bool
    """Whether `move` completes the player's tableau, or is the call."""
    reason: Spoken
    """Why `move` is the one to make."""
    why_leave: Spoken | None
    """In advanced, why a number that fits is better left."""

    @property
    def move(self) -> Move:
        """The move that the hand points at and that Space plays."""
        return self.best[0]


def judge(view: View, among: Collection[Move] | None = None) -> Judgement:
    """Judges the legal moves, or only those `among` them. Raises ValueError if there are none.

    It is quick enough to call within a frame, and depends on nothing but its arguments.
    """
    best = best_moves(view, among)
    move = best[0]
    return Judgement(best, wins(view, move), reason_for(view, move), why_leave(view, move))
