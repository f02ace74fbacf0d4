"""The ready tables: mixes of house rules that are chosen with one press."""

from enum import StrEnum

from msgspec.structs import replace

from supertrash.game.actions import RULE_OF
from supertrash.game.cards import ACTIONS
from supertrash.game.deal import MAX_SEATS
from supertrash.game.rules import MIN_NUMBERS, RULEBOOK, Ending, Rules
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Level, Seat


class Table(StrEnum):
    RULEBOOK = "rulebook"
    GENTLE = "gentle"
    """No card hurts anyone, and a child one spot from the end gets a last chance."""
    BEDTIME = "bedtime"
    """One short game that everybody finishes."""
    TOGETHER = "together"
    """All the people are one team, against the bots."""


_HURTFUL = tuple(card for card in ACTIONS if RULE_OF[card].hurts)
_RULES = {
    Table.RULEBOOK: RULEBOOK,
    Table.GENTLE: Rules(without=_HURTFUL, ending=Ending.LAST_CHANCE),
    Table.BEDTIME: Rules(without=_HURTFUL, numbers=MIN_NUMBERS, ending=Ending.EVERYONE),
    Table.TOGETHER: RULEBOOK,
}


def offered(seating: Seating) -> tuple[Table, ...]:
    """The tables that these seats can use. Together needs two people."""
    return tuple(each for each in Table if each is not Table.TOGETHER or len(seating.people) > 1)


def at_table(seating: Seating, table: Table) -> Seating:
    """One game at a ready table. Leaving Together parts the team, if there are seats enough."""
    if table is Table.TOGETHER:
        seating = _seated(seating, _teamed(seating))
    elif table_of(seating) is Table.TOGETHER:
        parted = tuple(member for seat in seating.seats for member in _apart(seat))
        seating = _seated(seating, parted if len(parted) <= MAX_SEATS else seating.seats)
    return replace(seating, rules=_rules(table, seating.seats), wins=1, countdown=False)


def table_of(seating: Seating) -> Table | None:
    """The ready table that `seating` is at, or None for a mix of single switches."""
    sides = [seat for seat in seating.seats if not seat.is_bot]
    is_one_team = len(sides) == 1 and bool(sides[0].mates)
    suits = {Table.TOGETHER: is_one_team, Table.BEDTIME: seating.wins == 1}
    for table in Table.TOGETHER, Table.RULEBOOK, Table.GENTLE, Table.BEDTIME:
        if seating.rules == _rules(table, seating.seats) and suits.get(table, True):
            return table
    return None


def with_seats(seating: Seating, seats: tuple[Seat, ...]) -> Seating:
    """`seating` with other seats, and the lucky draws in step with them."""
    lucky = own_luck(seats) if _uses_luck(seating) else ()
    return replace(_seated(seating, seats), rules=replace(seating.rules, lucky=lucky))


def _uses_luck(seating: Seating) -> bool:
    """Until someone seated has lucky draws to switch on or off, only the Rulebook ignores them."""
    if own_luck(seating.seats):
        return bool(seating.rules.lucky)
    return table_of(seating) is not Table.RULEBOOK


def own_luck(seats: tuple[Seat, ...]) -> tuple[int, ...]:
    """`Rules.lucky` from each person's own setting. A team uses its highest, and a bot has none."""
    draws = tuple(0 if seat.is_bot else max(each.lucky for each in seat.members) for seat in seats)
    return draws if any(draws) else ()


def _rules(table: Table, seats: tuple[Seat, ...]) -> Rules:
    return RULEBOOK if table is Table.RULEBOOK else replace(_RULES[table], lucky=own_luck(seats))


def _seated(seating: Seating, seats: tuple[Seat, ...]) -> Seating:
    return replace(seating, seats=seats, first=seating.first if seating.first < len(seats) else 0)


def _apart(seat: Seat) -> tuple[Seat, ...]:
    return (seat,) if seat.is_bot else seat.members


def _teamed(seating: Seating) -> tuple[Seat, ...]:
    """One seat for all the people, then the bots. If there is no bot, one is added."""
    people = seating.people
    if not people:
        return seating.seats
    taken = [person.animal for person in people]
    spare = Seat(min(Animal, key=taken.count), Level.MEDIUM)
    bots = [seat for seat in seating.seats if seat.is_bot] or [spare]
    return (replace(people[0], mates=tuple(people[1:])), *bots)
