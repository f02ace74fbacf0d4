"""Help for a person: the few best of Medium's moves, and a reason that is true of the position."""

from collections.abc import Collection
from itertools import islice, takewhile

from supertrash.bots.counting import Count, Route, open_colours
from supertrash.bots.effects import after, targets
from supertrash.bots.helpful import leaves_a_stray, rated_moves, require_moves
from supertrash.bots.standing import Standing
from supertrash.game import events as ev
from supertrash.game.cards import Card, Colour, Mode
from supertrash.game.decide import decide
from supertrash.game.moves import Discard, Draw, Move, Place, Take
from supertrash.game.rules import Ending
from supertrash.game.state import Spot
from supertrash.game.tableau import Faces, filled, fills
from supertrash.game.view import View, imagined
from supertrash.words import Spoken, names
from supertrash.words import table as lines
from supertrash.words.cards import CardNumber, SpotNumber

MOST_SHOWN = 3
_ABOUT_AS_GOOD = 0.8
"""A move is shown beside the best if it is rated at this share of it, or more."""
_NEARLY_DONE = 2
"""A rival with no more slots left than this is worth stopping even by an untidy swap."""


def best_moves(view: View, among: Collection[Move] | None = None) -> tuple[Move, ...]:
    """Every winning move, or else the best and up to two that are about as good."""
    require_moves(view)
    allowed = frozenset(view.legal_moves if among is None else among)
    offered = [move for move in view.legal_moves if move in allowed]
    if not offered:
        raise ValueError("none of the moves to judge is legal")
    rating = {move: gain for gain, move in rated_moves(view) if move in allowed}
    if view.hand is Card.COMPOST:
        _favour_scarce_slots(view, rating)
    ranked = sorted(rating, key=lambda move: -rating[move])
    if winning := tuple(takewhile(lambda move: wins(view, move), ranked)):
        return winning
    tidy = (move for move in ranked if not leaves_a_stray(view, move))
    if best := list(islice(tidy, MOST_SHOWN)):
        least = min(rating[best[0]], rating[best[0]] * _ABOUT_AS_GOOD)
        return tuple(move for move in best if rating[move] >= least)
    stopping = (move for move in ranked if _stops_a_winner(view, move))
    return (next(stopping, Discard() if Discard() in offered else offered[0]),)


def wins(view: View, move: Move) -> bool:
    """Whether `move` completes the mover's tableau, or is the call that follows."""
    if view.complete or view.hand is None:
        return view.complete
    later = after(view, move)
    return later.complete and later.to_move == view.to_move


def closest_colour(view: View, seat: int) -> Colour | None:
    """In advanced, the colour that `seat` is nearest to finishing in, once it shows one.

    A colour that can no longer be finished does not count.
    """
    return _closest(view, seat, view.tableaux[seat])


def _closest(view: View, seat: int, faces: Faces) -> Colour | None:
    if view.mode is not Mode.ADVANCED:
        return None
    colours = Colour if seat in view.called else open_colours(view, seat)
    colour = max(colours, key=lambda each: filled(faces, each))
    return colour if filled(faces, colour) > faces.count(Card.COMPOST) else None


def _favour_scarce_slots(view: View, rating: dict[Move, int]) -> None:
    """Of slots rated alike, a Compost should cover the one that is hardest to fill otherwise."""
    count, route = Count(view), closest_colour(view, view.to_move)
    for move in rating:
        if isinstance(move, Place):
            rating[move] += count.gone(1 << (move.slot - 1), route)


def _stops_a_winner(view: View, move: Move) -> bool:
    rival = _rival_of(view, move)
    return rival is not None and _slots_left(view, rival) <= _NEARLY_DONE


def why_leave(view: View, move: Move) -> Spoken | None:
    """Why `move` passes over a number that fits, if that is for the sake of a colour."""
    if isinstance(move, Draw) and Take() in view.legal_moves:
        card = view.discard[0]
    elif isinstance(move, Discard) and view.hand and Place(view.hand.number) in view.legal_moves:
        card = view.hand
    else:
        return None
    if card.colour and card.colour not in open_colours(view, view.to_move):
        return _in_colour(lines.LOCKED_AWAY, card.colour)
    colour = closest_colour(view, view.to_move)
    return _in_colour(lines.COLLECTING, colour) if colour and colour is not card.colour else None


def reason_for(view: View, move: Move) -> Spoken:
    """The most telling fact about `move`."""
    if view.complete:
        return lines.CALL
    if wins(view, move):
        is_runner_up = view.called and view.rules.ending is Ending.EVERYONE
        return lines.FINISHES if is_runner_up else lines.WINS
    if isinstance(move, Draw):
        return lines.BETTER_TO_DRAW if Take() in view.legal_moves else lines.NOTHING_TO_TAKE
    if view.hand is None:
        top = view.discard[0]
        return _for_number(view, top) or lines.TAKE_IT.format(number=CardNumber(top.number))
    if isinstance(move, Discard):
        return _for_discard(view, view.hand)
    if view.hand.number:
        reason = _for_number(view, view.hand) or _for_open_slot(view, view.hand.number)
    else:
        reason = _for_action(view, move) or _for_attack(view, move)
    return reason or (lines.MUST_PLACE if view.must_place else lines.BEST_CHANCE)


def _for_number(view: View, card: Card) -> Spoken | None:
    own = view.tableaux[view.to_move]
    if own[card.number - 1] is Card.COMPOST:
        return lines.FREES_COMPOST
    colour = _closest(view, view.to_move, (*own[: card.number - 1], card, *own[card.number :]))
    return _in_colour(lines.GO_FOR_COLOUR, colour) if colour and colour is card.colour else None


def _for_open_slot(view: View, slot: int) -> Spoken | None:
    face = view.face_at(view.to_move, slot)
    if face is None:
        return lines.TURNS_UP
    return None if fills(face, slot) else lines.FILLS_SPOT


def _for_discard(view: View, card: Card) -> Spoken:
    if card is Card.TRASH:
        return lines.JUST_TRASH
    if not card.number:
        return lines.WHY_NO_USE
    if len(view.legal_moves) == 1:
        return lines.NO_SPOT
    face = view.face_at(view.to_move, card.number)
    if face and face.colour and face.number == card.number:
        return _in_colour(lines.KEEP_COLOUR, face.colour)
    return lines.WHY_NO_USE


def _for_action(view: View, move: Move) -> Spoken | None:
    """A card with no reasons of its own here still gets those that are true of any card."""
    event = next(filter(ev.move_of, decide(imagined(view), move).events))
    if isinstance(event, ev.Placed):
        return _for_compost(view, event.slot)
    if isinstance(event, ev.Swapped):
        if view.face_at(event.rival, event.rival_slot) is Card.COMPOST:
            return lines.SWAP_FOR_COMPOST
        return lines.SWAP_FOR_NEEDED if _gets_closer(view, move) else None
    if isinstance(event, ev.Dumped):
        return _for_dump(view, Spot(event.rival, event.rival_slot))
    if isinstance(event, ev.Dived):
        return lines.DIVE if _gets_closer(view, move) else None
    if isinstance(event, ev.SetAside) and after(view, move).burning is not None:
        return lines.INCINERATE
    return None


def _for_compost(view: View, slot: int) -> Spoken | None:
    face, colour = view.face_at(view.to_move, slot), closest_colour(view, view.to_move)
    if face and fills(face, slot) and colour in (None, face.colour):
        return None
    if _is_scarce(view, slot, colour):
        if colour is None:
            return lines.MOSTLY_GONE.format(number=SpotNumber(slot))
        return _in_colour(lines.BOTH_GONE, colour)
    return _for_open_slot(view, slot) or (_in_colour(lines.ANY_COLOUR, colour) if colour else None)


def _for_dump(view: View, target: Spot) -> Spoken | None:
    card = view.face_at(*target)
    if card is Card.COMPOST:
        return lines.DUMP_COMPOST
    if card is None or not fills(card, target.slot):
        return None
    route = card.colour if view.mode is Mode.ADVANCED else None
    return lines.HARD_TO_REPLACE if _is_scarce(view, card.number, route) else None


def _for_attack(view: View, move: Move) -> Spoken | None:
    rival = _rival_of(view, move)
    if rival is None:
        return None
    later = after(view, move)
    playing = (seat for seat in range(len(view.tableaux)) if seat not in view.called)
    least = min(_slots_left(view, seat) for seat in playing)
    if least == _slots_left(view, rival) < _slots_left(later, rival):
        return lines.SLOW_THE_LEADER
    is_set_back = filled(later.tableaux[rival]) < filled(view.tableaux[rival])
    return lines.SETS_THEM_BACK if is_set_back else None


def _rival_of(view: View, move: Move) -> int | None:
    return next((seat for seat, _ in targets(view, move) if seat != view.to_move), None)


def _slots_left(view: View, seat: int) -> int:
    return Standing(view, seat).slots_left


def _gets_closer(view: View, move: Move) -> bool:
    return _slots_left(after(view, move), view.to_move) < _slots_left(view, view.to_move)


def _is_scarce(view: View, number: int, route: Route) -> bool:
    return bool(Count(view).scarce(route) >> (number - 1) & 1)


def _in_colour(line: Spoken, colour: Colour) -> Spoken:
    return line.format(colour=names.COLOURS[colour])
