"""The one line that says what to do now, or what is going on."""

from collections.abc import Sequence

from supertrash.game import events as ev
from supertrash.game.cards import Card, Mode
from supertrash.game.moves import Discard, Place, Take
from supertrash.game.tableau import fills
from supertrash.game.view import View
from supertrash.model.seats import Seat
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.places import Spot, Zone
from supertrash.scenes.widgets.headlines import headline, short_name
from supertrash.words import Message, names, refusals
from supertrash.words import table as words

_ACTIONS = (ev.Swapped, ev.Dived, ev.Dumped, ev.SetAside)


def instruction(view: View, picked: Spot | None) -> Message:
    """What the person to move should do. Always a spoken line."""
    card = view.hand
    if view.complete:
        return refusals.MUST_CALL
    if card is None:
        if view.aside:
            return words.DRAW_AGAIN
        return words.DRAW_OR_TAKE if Take() in view.legal_moves else words.DRAW
    if card.number:
        return _about_number(view, card.number).format(number=card.number)
    if picked is not None:
        if picked.zone is Zone.FAN or picked.seat != view.to_move:
            return words.PICK_OWN
        return words.PICK_FROM_FAN if card is Card.DUMPSTER else words.PICK_RIVAL
    if view.legal_moves == (Discard(),) and card is not Card.TRASH:
        return words.NOTHING_TO_DO
    return names.CARD_POWERS[card]


def _about_number(view: View, number: int) -> Message:
    if Place(number) not in view.legal_moves:
        return words.NO_USE
    is_swap = view.mode is Mode.ADVANCED and fills(view.tableaux[view.to_move][number - 1], number)
    return words.PLACE_OR_BIN if is_swap and not view.must_place else words.FIND_SPOT


def card_name(card: Card) -> Message:
    return names.NUMBER.format(number=card.number) if card.number else names.CARDS[card]


def commentary(board: Board, seats: Sequence[Seat]) -> Message | None:
    """What the board is showing; None for a person's own move, which needs no telling."""
    view = board.view
    name = short_name(seats[view.to_move])
    match board.playing and board.playing.step.event:
        case ev.Dealt():
            return words.DEALING
        case ev.Reshuffled():
            return words.RESHUFFLING
        case ev.Skipped(seat):
            return words.MISSES_TURN.format(name=short_name(seats[seat]))
        case ev.TurnBegan():
            return headline(words.TURN, seats[view.to_move])
        case ev.Called():
            return names.SHOUT
    if view.complete:
        return words.COMPLETE.format(name=name)
    is_action = board.playing and isinstance(board.playing.step.event, _ACTIONS)
    if board.busy and not (is_action or seats[view.to_move].is_bot):
        return None
    if view.hand and not view.hand.number:
        return words.HOLDS.format(name=name, card=card_name(view.hand))
    return headline(words.TURN, seats[view.to_move])
