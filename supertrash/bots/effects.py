"""What a move is aimed at and what it would do, for any action card."""

from supertrash.game.actions import RULE_OF
from supertrash.game.decide import decide
from supertrash.game.moves import Move
from supertrash.game.state import Spot
from supertrash.game.view import View, imagined, view_of


def targets(view: View, move: Move) -> tuple[Spot, ...]:
    """The slots that `move` aims the held action card at; none for any other move."""
    rule = RULE_OF.get(view.hand) if view.hand else None
    return rule.targets(view.to_move, move) if rule and isinstance(move, rule.move) else ()


def is_attack(view: View, move: Move) -> bool:
    return any(spot.seat != view.to_move for spot in targets(view, move))


def after(view: View, move: Move) -> View:
    """What `move` would leave on the table, with Trash for any card that it turns up."""
    return view_of(decide(imagined(view), move).state)
