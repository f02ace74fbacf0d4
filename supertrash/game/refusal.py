"""Words the reason for refusing a move that `legal_moves` does not list."""

from supertrash.game import moves
from supertrash.game.actions import RULE_OF
from supertrash.game.cards import Card
from supertrash.game.tableau import Faces, filled
from supertrash.game.view import View, imagined
from supertrash.words import Message, names, refusals
from supertrash.words.cards import CardNumber, SpotNumber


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
    if view.is_puzzle and isinstance(move, moves.Draw):
        return refusals.NO_DRAW_PILE
    if view.hand is None:
        return _why_not_take(view) if isinstance(move, moves.Take) else refusals.DRAW_FIRST
    if isinstance(move, moves.Draw | moves.Take):
        return refusals.HOLDING
    if isinstance(move, moves.Discard):
        return refusals.MUST_PLACE
    rule = next(rule for rule in RULE_OF.values() if isinstance(move, rule.move))
    if view.hand is rule.card:
        if view.is_puzzle and rule.needs_draw_pile:
            return refusals.NO_DRAW_PILE
        return rule.why_not(imagined(view), move)
    if isinstance(move, moves.Place):
        return _why_not_place(view, view.hand, move.slot)
    return refusals.NOT_THAT_CARD.format(card=names.CARDS[rule.card])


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
    return reason.format(number=CardNumber(number))


def _why_not_place(view: View, card: Card, slot: int) -> Message:
    faces = view.tableaux[view.to_move]
    if not 1 <= slot <= len(faces):
        return refusals.NO_SUCH_SLOT.format(slot=slot)
    if not card.number:
        return refusals.NOT_PLACEABLE
    if moves.Place(card.number) in view.legal_moves:
        return refusals.WRONG_SPOT.format(number=SpotNumber(card.number))
    if card.number == view.barred_slot:
        return refusals.JUST_LIFTED
    return _why_no_fit(card.number, faces)
