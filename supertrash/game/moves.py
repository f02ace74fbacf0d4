"""What a player can choose to do, and its notation. Seats count from 0, slots from 1."""

from msgspec.structs import astuple

from supertrash.game.actions import RULE_OF
from supertrash.game.basic_moves import Call, Discard, Draw, Move, Place, Take
from supertrash.words import Message, refusals

__all__ = ["Call", "Discard", "Draw", "IllegalMove", "Move", "Place", "Take"]


class IllegalMove(ValueError):
    """A move that the rules do not allow now. Its message is fit to show to a player."""


_MOVES: list[type[Move]] = [Draw, Take, Place, Discard, Call]
_MOVES += [rule.move for rule in RULE_OF.values()]
_KINDS = {kind.verb(): kind for kind in _MOVES}


def parse_move(notation: object) -> Move:
    """The move that `notation` spells, such as "place 7"."""
    try:
        verb, *numbers = notation.lower().split() if isinstance(notation, str) else []
        return _KINDS[verb](*map(int, numbers))
    except (KeyError, TypeError, ValueError):
        raise IllegalMove(not_a_move(notation)) from None


def is_well_formed(move: Move) -> bool:
    """Whether `move` is of a known kind, with a whole number in every field."""
    return type(move) in _MOVES and all(type(field) is int for field in astuple(move))


def not_a_move(given: object) -> Message:
    return refusals.NOT_A_MOVE.format(text=f"{given!r:.40}")
