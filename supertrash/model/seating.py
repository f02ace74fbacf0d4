"""Everything chosen before the deal, the ready tables, and the score of a match."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from supertrash.game.actions import RULE_OF
from supertrash.game.cards import ACTIONS, Mode
from supertrash.game.deal import MAX_SEATS, MIN_SEATS
from supertrash.game.house import checked_rules
from supertrash.game.rules import MIN_NUMBERS, RULEBOOK, Ending, Rules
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
    """The rules that will be dealt. `with_seats` keeps their lucky draws in step with the seats."""
    stop: str = ""
    """The id of the journey's stop that this game is, if it is one."""
    passing_skills: bool = False
    """Whether its seats' skills are only for this game and its rematches, as `play` gives them."""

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


class Standings(Struct, frozen=True):
    seating: Seating
    winners: tuple[int, ...]
    """The seat that won each round so far."""

    @property
    def is_match(self) -> bool:
        return self.seating.wins > 1

    @property
    def wins(self) -> tuple[int, ...]:
        return tuple(self.winners.count(seat) for seat in range(len(self.seating.seats)))

    @property
    def champion(self) -> int | None:
        """The seat that has won the whole match, if any has."""
        return next((seat for seat, won in enumerate(self.wins) if won >= self.seating.wins), None)

    @property
    def is_decided(self) -> bool:
        """Whether no round is to follow."""
        return self.champion is not None

    @property
    def slots(self) -> tuple[int, ...]:
        """How many slots each seat is dealt in the next round. Countdown stops at one."""
        most = self.seating.rules.numbers
        return tuple(max(1, most - won * self.seating.countdown) for won in self.wins)


class ReadyTable(StrEnum):
    RULEBOOK = "rulebook"
    GENTLE = "gentle"
    """No card hurts anyone, and a child one spot from the end gets a last chance."""
    BEDTIME = "bedtime"
    """One short game that everybody finishes."""
    TOGETHER = "together"
    """All the people are one team, against the bots."""


_HURTFUL = tuple(card for card in ACTIONS if RULE_OF[card].hurts)
_RULES = {
    ReadyTable.RULEBOOK: RULEBOOK,
    ReadyTable.GENTLE: Rules(without=_HURTFUL, ending=Ending.LAST_CHANCE),
    ReadyTable.BEDTIME: Rules(without=_HURTFUL, numbers=MIN_NUMBERS, ending=Ending.EVERYONE),
    ReadyTable.TOGETHER: RULEBOOK,
}


def offered(seating: Seating) -> tuple[ReadyTable, ...]:
    """The tables that these seats can use. Together needs two people."""
    return tuple(
        each for each in ReadyTable if each is not ReadyTable.TOGETHER or len(seating.people) > 1
    )


def at_table(seating: Seating, table: ReadyTable) -> Seating:
    """`seating` changed to one game at a ready table.

    Leaving Together splits the team again, if there are enough seats.
    """
    if table is ReadyTable.TOGETHER:
        seating = _seated(seating, _teamed(seating))
    elif table_of(seating) is ReadyTable.TOGETHER:
        parted = tuple(member for seat in seating.seats for member in _apart(seat))
        seating = _seated(seating, parted if len(parted) <= MAX_SEATS else seating.seats)
    return replace(seating, rules=_rules(table, seating.seats), wins=1, countdown=False)


def table_of(seating: Seating) -> ReadyTable | None:
    """The ready table that `seating` is at, or None for a mix of single switches."""
    sides = [seat for seat in seating.seats if not seat.is_bot]
    is_one_team = len(sides) == 1 and bool(sides[0].mates)
    suits = {ReadyTable.TOGETHER: is_one_team, ReadyTable.BEDTIME: seating.wins == 1}
    for table in ReadyTable.TOGETHER, ReadyTable.RULEBOOK, ReadyTable.GENTLE, ReadyTable.BEDTIME:
        if seating.rules == _rules(table, seating.seats) and suits.get(table, True):
            return table
    return None


def with_seats(seating: Seating, seats: tuple[Seat, ...]) -> Seating:
    """`seating` with other seats, and the lucky draws in step with them."""
    lucky = own_luck(seats) if _uses_luck(seating) else ()
    return replace(_seated(seating, seats), rules=replace(seating.rules, lucky=lucky))


def to_remember(seating: Seating) -> Seating:
    """`seating` for set-up, without the lucky draws and skills that `play` gave it."""
    seats = seating.seats
    if seating.passing_skills:
        seats = tuple(seat.with_members(lambda each: replace(each, skill=None)) for seat in seats)
    return with_seats(replace(seating, passing_skills=False), seats)


def _uses_luck(seating: Seating) -> bool:
    """Whether players' lucky draws apply. If nobody has any, only the ready tables decide it."""
    if own_luck(seating.seats):
        return bool(seating.rules.lucky)
    return table_of(seating) not in (None, ReadyTable.RULEBOOK)


def own_luck(seats: tuple[Seat, ...]) -> tuple[int, ...]:
    """`Rules.lucky` from each person's own setting. A team uses its highest, and a bot has none."""
    draws = tuple(0 if seat.is_bot else max(each.lucky for each in seat.members) for seat in seats)
    return draws if any(draws) else ()


def _rules(table: ReadyTable, seats: tuple[Seat, ...]) -> Rules:
    return (
        RULEBOOK if table is ReadyTable.RULEBOOK else replace(_RULES[table], lucky=own_luck(seats))
    )


def _seated(seating: Seating, seats: tuple[Seat, ...]) -> Seating:
    return replace(seating, seats=seats, first=seating.first if seating.first < len(seats) else 0)


def _apart(seat: Seat) -> tuple[Seat, ...]:
    return (seat,) if seat.is_bot else seat.members


def _teamed(seating: Seating) -> tuple[Seat, ...]:
    """Puts all the people in one seat, followed by the bots. Adds a bot if there is none."""
    people = seating.people
    if not people:
        return seating.seats
    taken = [person.animal for person in people]
    spare = Seat(min(Animal, key=taken.count), Level.MEDIUM)
    bots = [seat for seat in seating.seats if seat.is_bot] or [spare]
    return (replace(people[0], mates=tuple(people[1:])), *bots)
