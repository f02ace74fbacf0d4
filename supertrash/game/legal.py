"""Which moves are allowed now."""

from supertrash.game.actions import RULE_OF
from supertrash.game.cards import MAX_SLOTS, Card
from supertrash.game.moves import Call, Discard, Draw, Move, Place, Take
from supertrash.game.state import State
from supertrash.game.tableau import fits

# Moves are immutable, so the common ones are made once.
_DRAW, _TAKE, _DISCARD = Draw(), Take(), Discard()
_PLACE = {slot: Place(slot) for slot in range(1, MAX_SLOTS + 1)}


def legal_moves(state: State) -> tuple[Move, ...]:
    """Every move open to the seat to move. This is the one judge of what is allowed."""
    if state.complete:
        return (Call(),) if state.winner is None else ()
    hand, faces = state.hand, state.tableaux[state.to_move].faces
    if hand is None:
        can_take = state.discard and fits(state.discard[0], faces, state.mode)
        if state.is_puzzle:
            return (_TAKE,) if can_take else ()
        return (_DRAW, _TAKE) if can_take else (_DRAW,)
    if not hand.number:
        if hand is Card.TRASH or (state.is_puzzle and RULE_OF[hand].needs_draw_pile):
            return (_DISCARD,)
        return (*RULE_OF[hand].uses(state), _DISCARD)
    if state.must_place:
        return (_PLACE[hand.number],)
    if hand.number != state.barred_slot and fits(hand, faces, state.mode):
        return (_PLACE[hand.number], _DISCARD)
    return (_DISCARD,)
