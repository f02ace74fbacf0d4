"""For the action cards that aim at a slot of another seat."""

from functools import lru_cache

from supertrash.game.state import Spot, State
from supertrash.words import Message, refusals


def rival_spots(state: State) -> tuple[Spot, ...]:
    """Every slot that the seat to move may choose. A seat that has called is safe."""
    sizes = tuple([len(tableau.cards) for tableau in state.tableaux])
    return _spots((state.to_move, *state.called), sizes)


@lru_cache(maxsize=16)
def _spots(safe: tuple[int, ...], sizes: tuple[int, ...]) -> tuple[Spot, ...]:
    return tuple(
        Spot(rival, slot)
        for rival, size in enumerate(sizes)
        if rival not in safe
        for slot in range(1, size + 1)
    )


def why_not_rival_spot(state: State, rival: int, slot: int) -> Message:
    """Why this is not one of the `rival_spots`."""
    if rival == state.to_move:
        return refusals.NOT_YOURSELF
    if rival in state.called:
        return refusals.HAS_FINISHED
    if not 0 <= rival < len(state.tableaux):
        return refusals.NO_SUCH_SEAT.format(seat=rival)
    return refusals.NO_SUCH_SLOT.format(slot=slot)
