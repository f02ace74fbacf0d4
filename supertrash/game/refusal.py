"""Puts into words why a move is not among the legal ones. It explains; `legal` decides."""

from supertrash.game import moves
from supertrash.game.cards import Card
from supertrash.game.legal import DUMPSTER_REACH
from supertrash.game.tableau import Faces, filled
from supertrash.game.view import View
from supertrash.words import Message, names, refusals

_CARD_NEEDED: dict[type[moves.Move], Card] = {
    moves.Recycle: Card.RECYCLE,
    moves.Dumpster: Card.DUMPSTER,
    moves.Landfill: Card.LANDFILL,
    moves.Incinerate: Card.INCINERATOR,
}


def why_not(view: View, move: moves.Move) -> Message:
    """The reason, for a player, that `move` is illegal."""
    if not moves.is_well_formed(move):
        return moves.not_a_move(move)
    if view.winner is not None:
        return refusals.GAME_OVER
    if view.complete:
        return refusals.MUST_CALL
    if isinstance(move, moves.Call):
        return _why_not_call(view.tableaux[view.to_move])
    if view.hand is None:
        return _why_not_take(view) if isinstance(move, moves.Take) else refusals.DRAW_FIRST
    match move:
        case moves.Draw() | moves.Take():
            return refusals.HOLDING
        case moves.Discard():
            return refusals.MUST_PLACE
        case moves.Place():
            return _why_not_place(view, view.hand, move.slot)
    needed = _CARD_NEEDED[type(move)]
    if view.hand is not needed:
        return refusals.NOT_THAT_CARD.format(card=names.CARDS[needed])
    return _why_not_target(view, move)


def _why_not_call(faces: Faces) -> Message:
    only_colour_is_wrong = filled(faces) == len(faces)
    return refusals.NOT_ONE_COLOUR if only_colour_is_wrong else refusals.NOT_COMPLETE


def _why_not_take(view: View) -> Message:
    if not view.discard:
        return refusals.BIN_EMPTY
    number = view.discard[0].number
    return _why_no_fit(number, view.tableaux[view.to_move]) if number else refusals.NUMBERS_ONLY


def _why_no_fit(number: int, faces: Faces) -> Message:
    reason = refusals.NO_SPOT_FOR if number > len(faces) else refusals.ALREADY_HAVE
    return reason.format(number=number)


def _why_not_place(view: View, card: Card, slot: int) -> Message:
    faces = view.tableaux[view.to_move]
    if not 1 <= slot <= len(faces):
        return refusals.NO_SUCH_SLOT.format(slot=slot)
    if card is Card.COMPOST:
        return refusals.JUST_LIFTED if slot == view.barred_slot else refusals.COMPOST_ON_COMPOST
    if not card.number:
        return refusals.NOT_PLACEABLE
    if moves.Place(card.number) in view.legal_moves:
        return refusals.WRONG_SPOT.format(number=card.number)
    if card.number == view.barred_slot:
        return refusals.JUST_LIFTED
    return _why_no_fit(card.number, faces)


def _why_not_target(view: View, move: moves.Move) -> Message:
    """The right action card is held, so the move must aim at something that it cannot have."""
    if isinstance(move, moves.Dumpster):
        if not 1 <= move.depth <= min(DUMPSTER_REACH, len(view.discard)):
            return refusals.TOO_DEEP
        if not view.discard[move.depth - 1].number:
            return refusals.NUMBERS_ONLY
        return refusals.NO_SUCH_SLOT.format(slot=move.slot)
    assert isinstance(move, moves.Recycle | moves.Landfill)
    if move.rival == view.to_move:
        return refusals.NOT_YOURSELF
    if not 0 <= move.rival < len(view.tableaux):
        return refusals.NO_SUCH_SEAT.format(seat=move.rival)
    if isinstance(move, moves.Recycle) and 1 <= move.rival_slot <= len(view.tableaux[move.rival]):
        return refusals.NO_SUCH_SLOT.format(slot=move.slot)
    return refusals.NO_SUCH_SLOT.format(slot=move.rival_slot)
