"""Everything that is chosen before the deal."""

from enum import StrEnum

from msgspec import Struct

from supertrash.game.cards import Mode
from supertrash.game.deal import MAX_SEATS, MIN_SEATS
from supertrash.game.house import checked_rules
from supertrash.game.rules import RULEBOOK, Rules
from supertrash.game.state import PublicState
from supertrash.model.seats import Animal, Level, Seat

MAX_WINS = 10


class UndoRule(StrEnum):
    FAIR = "fair"
    FREE = "free"
    OFF = "off"


class Seating(Struct, frozen=True):
    """Everything chosen before the deal. `wins` above 1 makes it a match."""

    seats: tuple[Seat, ...] = (Seat(Animal.RACCOON), Seat(Animal.SEAGULL, Level.EASY))
    mode: Mode = Mode.STANDARD
    first: int = 0
    wins: int = 1
    countdown: bool = False
    undo: UndoRule | None = None
    """None until someone chooses: see `undo_rule`."""
    rules: Rules = RULEBOOK
    """Exactly what is dealt. `tables` keeps its lucky draws in step with the seats."""
    stop: str = ""
    """The id of the journey's stop that this game is, if it is one."""

    @property
    def members(self) -> list[Seat]:
        """Every person and bot, each alone, in the order of the seats."""
        return [member for seat in self.seats for member in seat.members]

    @property
    def people(self) -> list[Seat]:
        """The members of the seats that no bot is playing."""
        return [member for seat in self.seats if not seat.is_bot for member in seat.members]

    @property
    def undo_rule(self) -> UndoRule:
        """The rule chosen, or else Free for one person against bots and Fair for several."""
        return self.undo or (UndoRule.FAIR if len(self.people) > 1 else UndoRule.FREE)

    def member_up(self, view: PublicState, seat: int) -> Seat:
        """Who is playing the turn of `seat`, or will play its next one.

        A team's members take its turns in rotation. A burned turn costs none of them their go.
        """
        sitting = self.seats[seat]
        if sitting.is_bot or not sitting.mates:
            return sitting
        return sitting.members[view.turns_taken[seat] % len(sitting.members)]

    def mover(self, view: PublicState) -> Seat:
        """The person or bot who is to move."""
        return self.member_up(view, view.to_move)

    @property
    def is_playable(self) -> bool:
        try:
            checked_rules(self.rules, len(self.seats))
        except ValueError:
            return False
        return (
            MIN_SEATS <= len(self.seats) <= MAX_SEATS
            and 0 <= self.first < len(self.seats)
            and 1 <= self.wins <= MAX_WINS
        )
