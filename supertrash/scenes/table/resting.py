"""Where every card rests: a pure function of the public view and the layout."""

from supertrash.game.actions.dumpster import DUMPSTER_REACH
from supertrash.game.cards import Card
from supertrash.game.moves import Dumpster
from supertrash.game.tableau import fills
from supertrash.game.view import View
from supertrash.scenes.table.layout import Layout
from supertrash.scenes.table.places import HAND, Spot, Zone, slot
from supertrash.scenes.table.sprites import CardSprite, Face, Pose

Sprites = dict[Spot, CardSprite]
"""Back to front."""

_CROOKED = 8
_UNTIDY = (0, -4, 3, -2, 5, -3, 2)


def is_fanned(view: View) -> bool:
    """Whether the top of the discard pile is spread out for a Dumpster."""
    return view.hand is Card.DUMPSTER


def top_of_draw(view: View) -> Spot:
    return Spot(Zone.DRAW, view.draw_count)


def in_discard(view: View, depth: int = 1) -> Spot:
    return Spot(Zone.DISCARD, len(view.discard) - depth + 1)


def sprite_spot(view: View, target: Spot) -> Spot:
    """The spot of the card that a click on `target` would touch."""
    match target.zone:
        case Zone.DRAW:
            return top_of_draw(view)
        case Zone.DISCARD:
            return target if is_fanned(view) else in_discard(view)
        case Zone.FAN:
            return in_discard(view, target.number)
        case Zone.ASIDE:
            return Spot(Zone.ASIDE, view.aside)
    return target


def resting(view: View, layout: Layout) -> Sprites:
    sprites: Sprites = {}
    for seat, faces in enumerate(view.tableaux):
        for number, card in enumerate(faces, 1):
            misplaced = card is not None and not fills(card, number)
            pose = Pose.of(layout.slot(seat, number), _CROOKED * misplaced)
            sprites[slot(seat, number)] = CardSprite(Face(card, None if card else number), pose)
    if view.draw_count:
        sprites[top_of_draw(view)] = CardSprite(Face(None), Pose.of(layout.draw))
    sprites |= _fan(view, layout) if is_fanned(view) else _pile(view, layout)
    for count in range(1, view.aside + 1):
        pose = Pose.of(layout.aside).moved((count - 1) * layout.aside.width / 4, 0)
        sprites[Spot(Zone.ASIDE, count)] = CardSprite(Face(Card.INCINERATOR), pose)
    if view.hand:
        sprites[HAND] = CardSprite(Face(view.hand), Pose.of(layout.held))
    return sprites


def _pile(view: View, layout: Layout) -> Sprites:
    """Deep enough that a fan has a card to come from, and to go back to, for each of its own."""
    sprites = {}
    for depth in range(min(len(view.discard), DUMPSTER_REACH + 1), 0, -1):
        spot = in_discard(view, depth)
        pose = Pose.of(layout.discard, _UNTIDY[spot.number % len(_UNTIDY)])
        sprites[spot] = CardSprite(Face(view.discard[depth - 1]), pose)
    return sprites


def _fan(view: View, layout: Layout) -> Sprites:
    usable = {move.depth for move in view.legal_moves if isinstance(move, Dumpster)}
    return {
        in_discard(view, depth): CardSprite(
            Face(view.discard[depth - 1], dimmed=depth not in usable),
            Pose.of(layout.fan[depth - 1], 1.5 * (3 - depth)),
        )
        for depth in range(min(len(view.discard), DUMPSTER_REACH), 0, -1)
    }
