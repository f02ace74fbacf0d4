"""The moves that a person would call useful now, and the best of them, which is Medium's."""

from collections.abc import Callable, Iterator
from operator import itemgetter, mul

from supertrash.bots.effects import after
from supertrash.bots.standing import STEP, WIN, Standing, steps
from supertrash.game.actions import RULE_OF
from supertrash.game.actions.dumpster import Dumpster
from supertrash.game.actions.landfill import Landfill
from supertrash.game.actions.recycle import Recycle, shifts_compost
from supertrash.game.cards import Card
from supertrash.game.moves import Discard, Draw, Move, Place, Take
from supertrash.game.tableau import fills, fits
from supertrash.game.view import View

_Rated = Iterator[tuple[int, Move]]

# These break ties between moves that gain as many slots.
_PLAYS_ON = STEP // 5
_TAKES_COMPOST = STEP // 10


def helpful_moves(view: View) -> list[Move]:
    """The useful legal moves, or else the draw or discard. Empty only once the game is over."""
    return [move for _, move in rated_moves(view)]


def sensible_move(view: View) -> Move:
    """The helpful move with the best immediate gain, counting what the leader loses."""
    require_moves(view)
    return max(rated_moves(view), key=itemgetter(0))[1]


def require_moves(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError(f"a bot chooses from game.view(), not from a {type(view).__name__}")
    if not view.legal_moves:
        raise ValueError("the game is over, so there is no move to choose")


def rated_moves(view: View) -> list[tuple[int, Move]]:
    """The helpful moves, each with what it gains."""
    if len(view.legal_moves) <= 1:
        return [(0, move) for move in view.legal_moves]
    if view.hand is None:
        return [(0, Take() if _is_worth_taking(view) else Draw())]
    rate = _number if view.hand.number else _TACTICS.get(view.hand, _any_action)
    return list(rate(view)) or [(0, Discard())]


def is_idle_swap(view: View, move: Move) -> bool:
    """Whether `move` is a swap for a card that fills neither its old slot nor its new one."""
    if not isinstance(move, Recycle):
        return False
    received = view.face_at(move.rival, move.rival_slot)
    return not (fills(received, move.slot) or fills(received, move.rival_slot))


def leaves_a_stray(view: View, move: Move) -> bool:
    """Whether `move` is a swap for a face-up number that then lies in another number's slot."""
    if not isinstance(move, Recycle):
        return False
    received, own = view.face_at(move.rival, move.rival_slot), view.tableaux[view.to_move]
    if received is None:
        return False
    return not (fills(received, move.slot) or shifts_compost(own, move.slot, received))


def _own(view: View) -> Standing:
    return Standing(view, view.to_move)


def _standings(view: View) -> list[Standing]:
    return [Standing(view, seat) for seat in range(len(view.tableaux))]


def _placing_gain(own: Standing, slot: int, card: Card) -> int:
    """The gain from placing `card`, plus a slot if it lifts a Compost to be played again."""
    return own.gain(slot, card) + (STEP if own.faces[slot - 1] is Card.COMPOST else 0)


def _is_worth_taking(view: View) -> bool:
    """Whether the top discard gains a slot. Taking others could pass cards round for ever."""
    top = view.discard[0]
    return steps(_placing_gain(_own(view), top.number, top)) > 0


def _number(view: View) -> _Rated:
    assert view.hand is not None
    gain = _placing_gain(_own(view), view.hand.number, view.hand)
    if gain >= 0:
        yield gain, Place(view.hand.number)


def _any_action(view: View) -> _Rated:
    """Tries each use on the real rules. One that gains nothing must keep the turn going."""
    assert view.hand is not None
    rule, seat = RULE_OF[view.hand], view.to_move
    standings = _standings(view)
    weights = [-threat for threat in _threats(view, standings)]
    weights[seat] = 1 - min(weights)
    for move in view.legal_moves:
        if isinstance(move, rule.move):
            later = _standings(after(view, move))
            gains = [new.worth - old.worth for new, old in zip(later, standings, strict=True)]
            lead = 2 * gains[seat] - sum(gains)
            if gains[seat] > WIN or steps(lead) > 0 or (lead >= 0 and not rule.ends_turn):
                yield sum(map(mul, gains, weights)), move


def _compost(view: View) -> _Rated:
    own = _own(view)
    for move in view.legal_moves:
        if isinstance(move, Place) and steps(gain := own.gain(move.slot, Card.COMPOST)) > 0:
            lifted = own.faces[move.slot - 1]
            if lifted is None:
                gain += _PLAYS_ON
            elif lifted.number != move.slot and fits(lifted, own.faces, view.mode):
                gain += _PLAYS_ON + max(0, _placing_gain(own, lifted.number, lifted))
            yield gain, move


def _dumpster(view: View) -> _Rated:
    own = _own(view)
    for move in view.legal_moves:
        if isinstance(move, Dumpster):
            gain = own.gain(move.slot, view.discard[move.depth - 1])
            if steps(gain) > 0:
                yield gain, move


def _landfill(view: View) -> _Rated:
    standings = _standings(view)
    threats = _threats(view, standings)
    for move in view.legal_moves:
        if isinstance(move, Landfill):
            face = view.face_at(move.rival, move.rival_slot)
            if threats[move.rival] and fills(face, move.rival_slot):
                loss = -standings[move.rival].gain(move.rival_slot, None)
                loss += _TAKES_COMPOST if face is Card.COMPOST else 0
                yield loss * threats[move.rival], move


def _recycle(view: View) -> _Rated:
    standings = _standings(view)
    threats = _threats(view, standings)
    own, own_weight = standings[view.to_move], max(threats) + 1
    for move in view.legal_moves:
        if not isinstance(move, Recycle):
            continue
        slot, rival = move.slot, standings[move.rival]
        received = rival.faces[move.rival_slot - 1]
        shifts = received is not None and shifts_compost(own.faces, slot, received)
        gain = own.gain(slot, received, shifts=shifts)
        if gain < -STEP // 2:
            continue
        loss = -rival.gain(move.rival_slot, own.faces[slot - 1])
        if not threats[move.rival]:
            loss = min(loss, 0)
        if gain > WIN or steps(gain + loss) > 0:
            loss += _TAKES_COMPOST if received is Card.COMPOST else 0
            yield gain * own_weight + max(loss, -STEP) * threats[move.rival], move


def _threats(view: View, standings: list[Standing]) -> list[int]:
    """A weight for each seat's loss: highest for the leader, with ties to whoever plays next.

    A rival with no turn to come has no weight.
    """
    rivals = [seat for seat in view.next_up if seat != view.to_move]
    least = min((standings[seat].slots_left for seat in rivals), default=0)
    threats = [0] * len(standings)
    for seat in view.to_move, *rivals:
        behind = max(0, standings[seat].slots_left - least)
        threats[seat] = 60 // (1 + behind) - (seat - view.to_move) % len(standings)
    return threats


_TACTICS: dict[Card, Callable[[View], _Rated]] = {
    Card.COMPOST: _compost,
    Card.DUMPSTER: _dumpster,
    Card.LANDFILL: _landfill,
    Card.RECYCLE: _recycle,
}
"""Each is faster or plays better than `_any_action`, which rates every card that is not here."""
