"""What a move is aimed at and what it would do, for any action card."""

from collections.abc import Iterator

from supertrash.game.actions import RULE_OF
from supertrash.game.cards import Card
from supertrash.game.decide import decide
from supertrash.game.moves import Move, Place, Take
from supertrash.game.state import Spot
from supertrash.game.view import View, imagined, view_of


def targets(view: View, move: Move) -> tuple[Spot, ...]:
    """The slots that `move` aims the held action card at; none for any other move."""
    rule = RULE_OF.get(view.hand) if view.hand else None
    return rule.targets(view.to_move, move) if rule and isinstance(move, rule.move) else ()


def is_attack(view: View, move: Move) -> bool:
    return any(spot.seat != view.to_move for spot in targets(view, move))


def arrivals(view: View) -> Iterator[tuple[Move, int, Card | None]]:
    """Each legal move that brings a card to the player's tableau, with its slot and its face."""
    for move in view.legal_moves:
        if isinstance(move, Take):
            yield move, view.discard[0].number, view.discard[0]
        elif isinstance(move, Place):
            yield move, move.slot, view.hand
        elif view.hand and (spots := targets(view, move)) and spots[0].seat == view.to_move:
            depth = RULE_OF[view.hand].depth(move)
            face = view.discard[depth - 1] if depth else view.face_at(*spots[-1])
            yield move, spots[0].slot, face


def after(view: View, move: Move) -> View:
    """What `move` would leave on the table, with Trash for any card that it turns up."""
    return view_of(decide(imagined(view), move).state)
