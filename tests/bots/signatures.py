"""What shows of each rival's habit, as a share of the chances that it had to show it."""

from collections.abc import Callable
from typing import NamedTuple

from supertrash.bots import make_bot
from supertrash.bots.effects import after, is_attack
from supertrash.game.actions.incinerator import Incinerate
from supertrash.game.actions.landfill import Landfill
from supertrash.game.actions.recycle import Recycle
from supertrash.game.cards import Card, Colour
from supertrash.game.events import Dumped, Placed, Swapped, TurnBegan
from supertrash.game.moves import Discard, Place, Take
from supertrash.game.tableau import filled, fills, fits
from supertrash.model.seats import Rival
from tests.bots.child import played


class Signature(NamedTuple):
    what: str
    shows: Callable
    """Of a view and the move made: whether the habit showed, or None if it had no chance to."""
    mode: str = "standard"
    seats: int = 2


def share(signature, bot, games):
    """How often `bot` shows the habit at a table of Mediums, and in how many chances."""
    seen = []

    def watched(view):
        move = bot.choose(view)
        if len(view.legal_moves) > 1 and (shown := signature.shows(view, move)) is not None:
            seen.append(shown)
        return move

    others = [make_bot("medium").choose] * (signature.seats - 1)
    for seed in range(games):
        played([watched, *others], signature.mode, seed)
    return sum(seen) / len(seen), len(seen)


def holds_a_number(view):
    return bool(view.hand and view.hand.number)


def drops_a_third_card(view, move):
    began = max((i for i, e in enumerate(view.history) if isinstance(e, TurnBegan)), default=0)
    placed = sum(isinstance(event, Placed) for event in view.history[began:])
    return move == Discard() if placed >= 2 and holds_a_number(view) else None


def gives_way(view, move):
    own, theirs = view.tableaux
    if holds_a_number(view) and not view.aside and filled(own) > filled(theirs):
        is_needed = not fills(theirs[view.hand.number - 1], view.hand.number)
        return move == Discard() if is_needed else None
    return None


def takes_green(view, move):
    return view.discard[0].colour is Colour.GREEN if move == Take() else None


def takes(view, move):
    return move == Take() if view.hand is None else None


def swaps_what_shows(view, move):
    if view.hand is not Card.RECYCLE:
        return None
    return move != Discard() and after(view, move).tableaux != view.tableaux


def spares_the_peaceful(view, move):
    attacks = [e for e in view.history if isinstance(e, Swapped | Dumped) and e.rival == 0]
    if attacks or view.hand not in (Card.RECYCLE, Card.LANDFILL):
        return None
    return not is_attack(view, move)


def puts_out(view, move):
    return move != Incinerate() if view.hand is Card.INCINERATOR else None


def dumps_the_biggest(view, move):
    if not isinstance(move, Landfill):
        return None
    home = [slot for slot, face in enumerate(view.tableaux[1], 1) if face and face.number == slot]
    return move.rival_slot == max(home) if len(home) > 1 else None


def digs_for_junk(view, move):
    numbers = [card for card in view.discard[:5] if card.number]
    own = view.tableaux[0]
    if view.hand is not Card.DUMPSTER or any(fits(card, own, view.mode) for card in numbers):
        return None
    return move != Discard()


def hits_the_leader(view, move):
    *_, second, most = sorted(map(filled, view.tableaux[1:]))
    if not isinstance(move, Recycle) or second == most:
        return None
    return filled(view.tableaux[move.rival]) == most


def plants_in_a_row(view, move):
    if view.hand is not Card.COMPOST or not isinstance(move, Place):
        return None
    return all(map(fills, view.tableaux[0], range(1, move.slot)))


SIGNATURES = {
    Rival.SLEEPYHEAD: [Signature("throws away a turn's third card that fits", drops_a_third_card)],
    Rival.GRANNY: [Signature("when ahead, leaves a card that both need", gives_way)],
    Rival.GARDENER: [
        Signature("puts Compost in its first open spot", plants_in_a_row),
        Signature("in advanced, a card taken from the bin is green", takes_green, "advanced"),
    ],
    Rival.DIVER: [Signature("takes a card that fits from the bin", takes)],
    Rival.SWAPPER: [Signature("uses a Recycle to move a face-up card", swaps_what_shows)],
    Rival.COPYCAT: [Signature("spares a player who has not attacked it", spares_the_peaceful)],
    Rival.FIRE_WARDEN: [Signature("throws an Incinerator away", puts_out)],
    Rival.TRUCKER: [Signature("dumps the biggest number", dumps_the_biggest)],
    Rival.HOARDER: [Signature("uses a Dumpster when nothing in it fits", digs_for_junk)],
    Rival.BOSS: [
        Signature("of three rivals, swaps with the clear leader", hits_the_leader, seats=4)
    ],
}
