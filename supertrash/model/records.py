"""A saved game, whole or as one line of the history."""

from msgspec import Struct

from supertrash.game.events import Event
from supertrash.model.seating import Seating


class Record(Struct, frozen=True):
    """A whole game, to replay or export. `events` is the line that survived any undos."""

    seating: Seating
    events: list[Event]
    started: int = 0
    """Unix seconds; 0 if unknown."""
    free_undo: bool = False
    earlier_winners: tuple[int, ...] = ()
    """The winning seat of each earlier round of its match."""


class Summary(Struct, frozen=True):
    """A line of the history. A game that is not yet saved has a negative `id`."""

    id: int
    started: int
    seating: Seating
    """As it last stood, with the rules in force."""
    moves: int
    winner: int | None
    free_undo: bool
    round: int
    resumable: bool
    """It is unfinished, or is the latest round of a match that is not yet decided."""
    stand_ins: tuple[int, ...] = ()
    """The seats that a bot finished for someone, which keeps the game off their record."""
    shared_with: tuple[int, ...] = ()
    """The later callers who share the win, under last chance."""
    untouched: bool = False
    """No person has moved in it, and no match depends on it."""

    @property
    def is_worth_continuing(self) -> bool:
        return self.resumable and not self.untouched

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.winner is None else (self.winner, *self.shared_with)
