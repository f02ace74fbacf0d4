"""The named rivals. Each plays at one of the three levels, with a habit that limits its moves."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from msgspec.structs import replace

from supertrash.bots.bot import Bot, finish
from supertrash.bots.counting import open_colours
from supertrash.bots.effects import arrivals, is_attack, targets
from supertrash.bots.helpful import helpful_moves, require_moves, sensible_move
from supertrash.bots.standing import Standing, steps
from supertrash.game.actions import RULE_OF
from supertrash.game.actions.base import CardEvent, Traded
from supertrash.game.cards import Card, Colour, Mode
from supertrash.game.events import Placed, TurnBegan
from supertrash.game.moves import Discard, Draw, Move, Place, Take
from supertrash.game.tableau import fills
from supertrash.game.view import View
from supertrash.model.seats import Level, Rival

PATIENCE = 1000
"""After this many events a rival drops its habit, so that a habit cannot keep a game going."""
WAKEFUL_CARDS = 2
"""How many cards Sleepyhead places in a turn before nodding off."""

Habit = Callable[[View], Sequence[Move]]
"""Gives the legal moves that a rival may choose among, or none to allow them all."""


@dataclass(frozen=True)
class Style:
    level: Level
    habit: Habit


@dataclass(frozen=True)
class RivalBot:
    """Plays like a `Bot` of the rival's level, among the moves that its habit leaves."""

    rival: Rival
    seed: int

    def choose(self, view: View) -> Move:
        return finish(self.think(view))

    def think(self, view: View) -> Generator[None, None, Move]:
        require_moves(view)
        style, kept = STYLES[self.rival], view.legal_moves
        if len(kept) > 1 and len(view.history) < PATIENCE:
            kept = tuple(style.habit(view)) or kept
        if len(kept) == 1:
            return kept[0]
        yield
        move = yield from Bot(style.level, self.seed).think(replace(view, legal_moves=kept))
        return move if move in kept else kept[0]


def _nods_off(view: View) -> Sequence[Move]:
    """Never looks in the bin, never attacks, and gives up on a long chain."""
    if view.hand is None:
        return [Draw()]
    turn = takewhile(lambda event: not isinstance(event, TurnBegan), reversed(view.history))
    if sum(isinstance(event, Placed) for event in turn) >= WAKEFUL_CARDS:
        return [Discard()]
    return _peaceful(view)


def _shares(view: View) -> Sequence[Move]:
    """Never attacks, and when ahead of the next player, leaves them a number that they need."""
    if view.hand and view.hand.number and not view.aside and view.next_up:
        own, theirs = Standing(view, view.to_move), Standing(view, view.next_up[0])
        is_ahead = own.slots_left < theirs.slots_left
        if is_ahead and _helps(theirs, view.hand):
            return [Discard()]
    return _peaceful(view)


def _grows_green(view: View) -> Sequence[Move]:
    """In advanced, collects green while that can be done. Else it plants Composts in a row."""
    own = view.tableaux[view.to_move]
    if view.mode is not Mode.ADVANCED:
        return helpful_moves(view)[:1] if view.hand is Card.COMPOST else []
    if Colour.GREEN not in open_colours(view, view.to_move):
        return []

    def is_green(face: Card | None, slot: int) -> bool:
        return face is not None and fills(face, slot) and face.colour in (Colour.GREEN, None)

    def is_greener(slot: int, card: Card | None) -> bool:
        face = own[slot - 1]
        frees_compost = face is Card.COMPOST and card is not face and not _trades(view)
        return is_green(card, slot) and (frees_compost or not is_green(face, slot))

    greener = [move for move, slot, card in arrivals(view) if is_greener(slot, card)]
    if greener or view.hand is None:
        return greener[:1] or [Draw()]
    if view.hand.number and own[view.hand.number - 1] is None:
        return [Place(view.hand.number)]
    return [Discard()] if any(arrivals(view)) else []


def _dives(view: View) -> Sequence[Move]:
    """Takes from the bin whenever that fills a spot, even with the wrong colour."""
    if view.hand is not None:
        return []
    top = view.discard[0]
    is_open = not fills(view.face_at(view.to_move, top.number), top.number)
    return [Take() if is_open else sensible_move(view)]


def _swaps(view: View) -> Sequence[Move]:
    """Uses every Recycle, spot for spot: for a card that it needs, or else for one that shows."""
    if view.hand is not Card.RECYCLE:
        return []
    own = Standing(view, view.to_move)
    gains = {
        move: (own.gain(slot, card), card is not None)
        for move, slot, card in arrivals(view)
        if all(spot.slot == slot for spot in targets(view, move))
    }
    return [max(gains, key=lambda move: gains[move])] if gains else []


def _pays_back(view: View) -> Sequence[Move]:
    """Touches the cards only of a player who has touched its own."""
    if len(_peaceful(view)) == len(view.legal_moves):
        return []
    return _aimed_at(view, _attackers(view))


def _lights_no_fire(view: View) -> Sequence[Move]:
    return [Discard()] if view.hand is Card.INCINERATOR else []


def _hauls_the_biggest(view: View) -> Sequence[Move]:
    """Aims at the highest number that fills a rival's spot."""
    loads = {
        move: card.number
        for move in view.legal_moves
        for seat, slot in targets(view, move)
        if seat != view.to_move and (card := view.face_at(seat, slot)) and card.number == slot
    }
    if not loads or _trades(view):
        return []
    biggest = max(loads.values())
    return [move for move, number in loads.items() if number == biggest]


def _hoards(view: View) -> Sequence[Move]:
    """Trades for any face-up number rather than waste a card, and keeps it in an open spot."""
    if not _trades(view) or sensible_move(view) != Discard():
        return []
    own = view.tableaux[view.to_move]
    junk = (move for move, slot, card in arrivals(view) if card and not fills(own[slot - 1], slot))
    return [next(junk, Discard())]


def _hunts_the_leader(view: View) -> Sequence[Move]:
    """Aims only at whoever is nearest to winning, unless a swap would finish its own tableau."""
    others = [seat for seat in view.next_up if seat != view.to_move]
    if len(others) < 2 or (_trades(view) and Standing(view, view.to_move).slots_left == 1):
        return []
    left = {seat: Standing(view, seat).slots_left for seat in others}
    least = min(left.values())
    return _aimed_at(view, {seat for seat in others if left[seat] == least})


def _peaceful(view: View) -> list[Move]:
    return [move for move in view.legal_moves if not is_attack(view, move)]


def _aimed_at(view: View, seats: set[int]) -> list[Move]:
    """The legal moves that touch no rival's cards but those of `seats`."""
    allowed = seats | {view.to_move}
    return [
        move
        for move in view.legal_moves
        if all(spot.seat in allowed for spot in targets(view, move))
    ]


def _attackers(view: View) -> set[int]:
    """The seats that have touched the cards of the seat to move."""
    return {
        event.seat
        for event in view.history
        if isinstance(event, CardEvent)
        for change in event.slot_changes()
        for spot in (change if isinstance(change, Traded) else [change.spot])
        if spot.seat == view.to_move
    }


def _trades(view: View) -> bool:
    """Whether the held card exchanges one of the player's cards for another."""
    return view.hand in RULE_OF and RULE_OF[view.hand].ends_turn and any(arrivals(view))


def _helps(standing: Standing, card: Card) -> bool:
    return card.number <= len(standing.faces) and steps(standing.gain(card.number, card)) > 0


STYLES = {
    Rival.SLEEPYHEAD: Style(Level.EASY, _nods_off),
    Rival.GRANNY: Style(Level.EASY, _shares),
    Rival.GARDENER: Style(Level.EASY, _grows_green),
    Rival.DIVER: Style(Level.EASY, _dives),
    Rival.SWAPPER: Style(Level.EASY, _swaps),
    Rival.COPYCAT: Style(Level.MEDIUM, _pays_back),
    Rival.FIRE_WARDEN: Style(Level.MEDIUM, _lights_no_fire),
    Rival.TRUCKER: Style(Level.MEDIUM, _hauls_the_biggest),
    Rival.HOARDER: Style(Level.MEDIUM, _hoards),
    Rival.BOSS: Style(Level.HARD, _hunts_the_leader),
}
