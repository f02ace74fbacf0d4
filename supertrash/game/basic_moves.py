"""The moves that belong to no action card. Import them from `moves`."""

from msgspec import Struct
from msgspec.structs import astuple


class Move(Struct, frozen=True, gc=False):
    """`str(move)` is its notation: its class's name in lower case, then its fields in order.

    Game files hold that notation, so the names of moves and the order of fields never change.
    """

    @classmethod
    def verb(cls) -> str:
        return cls.__name__.lower()

    def __str__(self) -> str:
        return " ".join([self.verb(), *map(str, astuple(self))])


class Draw(Move, frozen=True):
    pass


class Take(Move, frozen=True):
    pass


class Place(Move, frozen=True):
    slot: int


class Discard(Move, frozen=True):
    pass


class Call(Move, frozen=True):
    pass
