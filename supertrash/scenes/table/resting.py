"""Where every card rests: a pure function of the public view and the layout."""

from functools import lru_cache
from typing import assert_never

from supertrash.game.actions import LONGEST_REACH, RULE_OF
from supertrash.game.cards import Card, Colour
from supertrash.game.deal import MAX_SEATS
from supertrash.game.tableau import Faces, fills
from supertrash.game.view import View
from supertrash.scenes.table.card_sprite import CardPose, Face, PosedCard
from supertrash.scenes.table.layout import TableLayout
from supertrash.scenes.table.places import HAND, TableSpot, Zone, slot

Cards = dict[TableSpot, PosedCard]
"""Back to front."""

_REACHING = frozenset(card for card, rule in RULE_OF.items() if rule.reach)
_CROOKED, _SHRUNK, _ASIDE = -10, 0.54, (0.1, 0.335)
"""A misplaced card's angle and size, and how far it lies from the middle of its slot."""
_UNTIDY = (0, -4, 3, -2, 5, -3, 2)
"""The angles of the discard pile's cards, in rotation."""


def is_fanned(view: View) -> bool:
    """Whether the top of the discard pile is spread out for the held card to choose from."""
    return view.hand in _REACHING


def is_diving(view: View) -> bool:
    """Whether the mover climbs into the Dumpster to make room. A puzzle has room already."""
    return is_fanned(view) and not view.is_puzzle


def top_of_draw(view: View) -> TableSpot:
    return TableSpot(Zone.DRAW, view.draw_count)


def in_discard(view: View, depth: int = 1) -> TableSpot:
    return TableSpot(Zone.DISCARD, len(view.discard) - depth + 1)


def card_spot(view: View, target: TableSpot) -> TableSpot:
    """The spot of the card that a click on `target` would touch."""
    match target.zone:
        case Zone.DRAW:
            return top_of_draw(view)
        case Zone.DISCARD:
            return target if is_fanned(view) else in_discard(view)
        case Zone.FAN:
            return in_discard(view, target.number)
        case Zone.ASIDE:
            return TableSpot(Zone.ASIDE, view.aside)
        case Zone.SLOT | Zone.HAND | Zone.SHOUT:
            return target
    assert_never(target.zone)


def resting(view: View, layout: TableLayout) -> Cards:
    cards: Cards = {}
    for seat, faces in enumerate(view.tableaux):
        cards |= _tableau(seat, faces, layout, is_scenery=view.is_puzzle and seat > 0)
    if view.draw_count:
        cards[top_of_draw(view)] = PosedCard(Face(None), CardPose.of(layout.draw))
    cards |= _fan(view, layout) if is_fanned(view) else _pile(view, layout)
    for count, card in enumerate(view.aside_cards, 1):
        pose = CardPose.of(layout.aside).moved((count - 1) * layout.aside.width / 4, 0)
        cards[TableSpot(Zone.ASIDE, count)] = PosedCard(Face(card), pose)
    if view.hand:
        cards[HAND] = PosedCard(Face(view.hand), CardPose.of(layout.held))
    return cards


def is_misplaced(card: Card | None, number: int, colour: Colour | None) -> bool:
    """Whether a card lies face up in a slot that it does not fill, in `colour` if one is needed."""
    if card is None:
        return False
    return not fills(card, number) or (colour is not None and card.colour not in (colour, None))


@lru_cache(maxsize=2 * MAX_SEATS)
def _tableau(seat: int, faces: Faces, layout: TableLayout, *, is_scenery: bool) -> Cards:
    """A misplaced card lies small and crooked, clear of its slot's number.

    The other seat of a puzzle is scenery, whose slots have no numbers.
    """
    cards = {}
    for number, card in enumerate(faces, 1):
        pose = CardPose.of(layout.slot(seat, number))
        if is_misplaced(card, number, layout.colour) and not is_scenery:
            pose = pose.moved(*(pose.width * share for share in _ASIDE))
            pose = pose._replace(width=round(pose.width * _SHRUNK), angle=_CROOKED)
        face = Face(card) if card else Face(None, None if is_scenery else number, seat=seat)
        cards[slot(seat, number)] = PosedCard(face, pose)
    return cards


def _pile(view: View, layout: TableLayout) -> Cards:
    """The top of the discard pile: every card that a fan can spread, and one beneath them."""
    if view.is_puzzle:
        return {
            in_discard(view, depth): PosedCard(Face(card), CardPose.of(rect))
            for depth, (card, rect) in enumerate(zip(view.discard, layout.fan, strict=False), 1)
        }
    cards = {}
    for depth in range(min(len(view.discard), LONGEST_REACH + 1), 0, -1):
        spot = in_discard(view, depth)
        pose = CardPose.of(layout.discard, _UNTIDY[spot.number % len(_UNTIDY)])
        cards[spot] = PosedCard(Face(view.discard[depth - 1]), pose)
    return cards


def _fan(view: View, layout: TableLayout) -> Cards:
    assert view.hand is not None
    rule = RULE_OF[view.hand]
    usable = {rule.depth(move) for move in view.legal_moves if isinstance(move, rule.move)}
    return {
        in_discard(view, depth): PosedCard(
            Face(view.discard[depth - 1], dimmed=depth not in usable),
            CardPose.of(layout.fan[depth - 1], 1.5 * (3 - depth)),
        )
        for depth in range(min(len(view.discard), LONGEST_REACH), 0, -1)
    }
