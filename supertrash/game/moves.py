"""What a player can choose to do, and its notation. Seats count from 0, slots from 1."""

from msgspec import Struct
from msgspec.structs import astuple

from supertrash.words import Message, refusals


class IllegalMove(ValueError):
    """A move that the rules do not allow now. Its message is fit to show to a player."""


class Move(Struct, frozen=True, gc=False):
    """`str(move)` is its notation: its verb, then its fields in order."""

    def __str__(self) -> str:
        return " ".join([_VERBS[type(self)], *map(str, astuple(self))])


class Draw(Move, frozen=True):
    pass


class Take(Move, frozen=True):
    pass


class Place(Move, frozen=True):
    slot: int


class Discard(Move, frozen=True):
    pass


class Recycle(Move, frozen=True):
    slot: int
    rival: int
    rival_slot: int


class Dumpster(Move, frozen=True):
    depth: int
    slot: int


class Landfill(Move, frozen=True):
    rival: int
    rival_slot: int


class Incinerate(Move, frozen=True):
    pass


class Call(Move, frozen=True):
    pass


_VERBS: dict[type[Move], str] = {
    Draw: "draw",
    Take: "take",
    Place: "place",
    Discard: "discard",
    Recycle: "recycle",
    Dumpster: "dumpster",
    Landfill: "landfill",
    Incinerate: "incinerate",
    Call: "call",
}
_KINDS = {verb: kind for kind, verb in _VERBS.items()}


def parse_move(notation: object) -> Move:
    """The move that `notation` spells, such as "place 7"."""
    try:
        verb, *numbers = notation.lower().split() if isinstance(notation, str) else []
        return _KINDS[verb](*map(int, numbers))
    except (KeyError, TypeError, ValueError):
        raise IllegalMove(not_a_move(notation)) from None


def is_well_formed(move: Move) -> bool:
    """Whether `move` is of a known kind, with a whole number in every field."""
    return type(move) in _VERBS and all(type(field) is int for field in astuple(move))


def not_a_move(given: object) -> Message:
    return refusals.NOT_A_MOVE.format(text=f"{given!r:.40}")
