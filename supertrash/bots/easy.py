"""Easy: makes any helpful move, often overlooks the discard pile, and spares face-up cards."""

from hashlib import blake2b

from supertrash.bots.effects import is_attack, targets
from supertrash.bots.helpful import helpful_moves
from supertrash.game.moves import Discard, Draw, Move
from supertrash.game.view import View

OVERLOOKS_PERCENT = 50
"""How often it draws without a look at the discard pile."""


def easy_move(view: View, seed: int) -> Move:
    roll = _roll(view, seed)
    if Draw() in view.legal_moves and roll % 100 < OVERLOOKS_PERCENT:
        return Draw()
    if any(is_attack(view, move) for move in view.legal_moves):
        choices = [move for move in view.legal_moves if _is_harmless(view, move)] or [Discard()]
    else:
        choices = helpful_moves(view)
    return choices[roll % len(choices)]


def _is_harmless(view: View, move: Move) -> bool:
    """Whether `move` is aimed at face-down cards only."""
    spots = targets(view, move)
    return bool(spots) and not any(view.face_at(*spot) for spot in spots)


def _roll(view: View, seed: int) -> int:
    """A random number that is the same for this seed and view on any machine."""
    moment = f"{seed}:{len(view.history)}:{view.draw_count}:{' '.join(view.discard)}"
    return int.from_bytes(blake2b(moment.encode(), digest_size=8).digest())
