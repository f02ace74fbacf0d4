"""Seats people and bots, before or during a game. Every change leaves a playable table."""

from collections.abc import Collection, Iterable
from itertools import filterfalse

from msgspec.structs import replace

from supertrash.game.deal import MAX_SEATS, MIN_SEATS
from supertrash.model.seating import Seating, with_seats
from supertrash.model.seats import Animal, Coat, Level, Player, Seat
from supertrash.scenes.routes import Vacancy
from supertrash.scenes.services import Services
from supertrash.storage.gamelog import GameLog
from supertrash.words import setup as words

Look = tuple[Animal, Coat]
MAX_TEAM = 5
ANYONE = Seating().seats[0]
"""The default guest, before anyone has been seated."""


def saved_seating(services: Services) -> Seating:
    """The table that was last set up, with its players as they are now."""
    seating = services.settings.seating
    if all(member.player is None for member in seating.members):
        return seating
    return up_to_date(seating, services.store.players())


def seating_at(services: Services, log: GameLog | None) -> Seating:
    """The seating of `log`, or with None, of the game that is being set up."""
    return log.seating if log else saved_seating(services)


def reseat(services: Services, log: GameLog | None, seating: Seating) -> None:
    """Saves a change to what `seating_at` gave. A game in play keeps the rules it was dealt."""
    if log:
        log.reseat(seating.seats)
    else:
        services.save_settings(seating=seating)


def welcome(services: Services, newcomer: Seat, vacancy: Vacancy) -> None:
    """Seats `newcomer` and greets them."""
    index, log = vacancy
    before = seating_at(services, log)
    after = sat_down(before, newcomer) if index is None else with_newcomer(before, index, newcomer)
    reseat(services, log, after)
    services.audio.play(f"{newcomer.animal}-hello")
    if len(after.seats) == len(before.seats) and len(after.members) > len(before.members):
        services.audio.say(words.TEAM_LINE)
    elif newcomer.look in looks(seat for seat in before.seats if seat != ANYONE):
        services.audio.say(words.TWINS)


def visitor(services: Services, seating: Seating, level: Level | None = None) -> Seat:
    """A guest or a bot who looks like nobody who is seated, and like no known player."""
    return stranger([*seating.seats, *(each.seat for each in services.store.players())], level)


def up_to_date(seating: Seating, players: Iterable[Player]) -> Seating:
    """Each player is seated as they are now, and one who was removed is not seated.

    A bot who now looks like one of them changes its coat.
    """
    known = {player.id: player for player in players}
    for member in seating.members:
        if member.player is not None and member.player not in known:
            seating = without_player(seating, member.player)
    table = seating.members
    for place, member in reversed(list(enumerate(table))):  # Of twins, the later one borrows.
        if member.player in known:
            others = table[:place] + table[place + 1 :]
            own, taken = known[member.player].seat, looks(filterfalse(_is_nobodys, others))
            borrowed = replace(own, coat=member.coat)
            table[place] = told_apart(borrowed, taken) if own.look in taken else own
    seats = [seat.with_members(lambda _: table.pop(0)) for seat in seating.seats]
    for index, seat in enumerate(seats):
        if _is_nobodys(seat) and looks([seat]) & looks(filterfalse(_is_nobodys, seats)):
            seats[index] = told_apart(seat, looks(seats))
    return with_seats(seating, tuple(seats))


def everyone(seats: Iterable[Seat]) -> list[Seat]:
    return [member for seat in seats for member in seat.members]


# Telling people apart


def looks(seats: Iterable[Seat]) -> set[Look]:
    """The animal and coat of everyone in `seats`. Rivals are left out: their hats differ."""
    return {member.look for member in everyone(seats) if not member.rival}


def told_apart(seat: Seat, taken: Collection[Look]) -> Seat:
    """`seat` in its own coat if that is free, or else in the first that is."""
    free = (coat for coat in (seat.coat, *Coat) if (seat.animal, coat) not in taken)
    return replace(seat, coat=next(free, seat.coat))


def stranger(seats: Collection[Seat], level: Level | None = None) -> Seat:
    """A guest or a bot who looks like none of `seats`."""
    animals = [member.animal for member in everyone(seats)]
    return told_apart(Seat(min(Animal, key=animals.count), level), looks(seats))


# Coming and going


def has_room(seating: Seating) -> bool:
    return len(seating.seats) < MAX_SEATS


def sat_down(seating: Seating, newcomer: Seat) -> Seating:
    """`newcomer` gets a seat of their own. The first named player takes that of `ANYONE`.

    At a full table they take over from the last bot, or else join the smallest team.
    """
    seats = seating.seats
    if newcomer.player and seating.people == [ANYONE]:
        return with_newcomer(seating, seats.index(ANYONE), newcomer, alone=True)
    if has_room(seating):
        return with_own_seat(seating, newcomer)
    index = min(
        reversed(range(len(seats))), key=lambda at: (not seats[at].is_bot, len(seats[at].mates))
    )
    is_full = len(seats[index].members) == MAX_TEAM
    return seating if is_full else with_newcomer(seating, index, newcomer)


def with_own_seat(seating: Seating, newcomer: Seat) -> Seating:
    """One more seat. People sit before the bots."""
    seats = seating.seats
    after_people = max((at + 1 for at, seat in enumerate(seats) if not seat.is_bot), default=0)
    at = len(seats) if newcomer.is_bot else after_people
    longer = with_seats(seating, (*seats[:at], newcomer, *seats[at:]))
    return with_newcomer(longer, at, newcomer, alone=True)


def with_newcomer(seating: Seating, index: int, newcomer: Seat, *, alone: bool = False) -> Seating:
    """`newcomer` takes the seat at `index` if it is a bot's, and joins its team if not.

    A bot who looks the same changes its coat. If a person does, the newcomer borrows one.
    """
    seats = list(seating.seats)
    there = seats.pop(index)
    team = [] if alone or there.is_bot else [there]
    newcomer = told_apart(newcomer, looks([each for each in seats if not _is_nobodys(each)] + team))
    taken = looks([*seats, *team, newcomer])
    seats = [
        told_apart(each, taken) if _is_nobodys(each) and newcomer.look in looks([each]) else each
        for each in seats
    ]
    seats.insert(index, there.joined_by(newcomer) if team else newcomer)
    return with_seats(seating, tuple(seats))


def _is_nobodys(seat: Seat) -> bool:
    """Whether it is a bot, and not one that stands in for a player or a team."""
    return seat.is_bot and seat.player is None and not seat.mates


def with_seat(seating: Seating, index: int, seat: Seat) -> Seating:
    return with_seats(seating, (*seating.seats[:index], seat, *seating.seats[index + 1 :]))


def with_member(seating: Seating, index: int, place: int, member: Seat | None) -> Seating:
    """Another person at `place` in the team at `index`, or with None, one person fewer."""
    members = seating.seats[index].members
    members = members[:place] + ((member,) if member else ()) + members[place + 1 :]
    if not members:
        return without_seat(seating, index)
    return with_seat(seating, index, replace(members[0], mates=members[1:]))


def without_player(seating: Seating, id: int) -> Seating:
    for index, seat in enumerate(seating.seats):
        for place, member in enumerate(seat.members):
            if member.player == id:
                return with_member(seating, index, place, None)
    return seating


def without_seat(seating: Seating, index: int) -> Seating:
    """Removes a seat. If only two are left, a guest or a bot fills it instead."""
    seats = seating.seats[:index] + seating.seats[index + 1 :]
    if len(seats) < MIN_SEATS:
        filler = (
            told_apart(ANYONE, looks(seats)) if seats[0].is_bot else stranger(seats, Level.EASY)
        )
        return with_seat(seating, index, filler)
    return with_seats(seating, seats)


def swapped(seating: Seating, index: int) -> Seating:
    """The seat at `index` changes places with the next one."""
    seats = list(seating.seats)
    seats.insert(index, seats.pop(index + 1))
    return with_seats(seating, tuple(seats))


def begun_by(seating: Seating, person: Seat) -> Seating:
    """`person` has the first turn, and so goes first in their team too."""
    index = next(at for at, seat in enumerate(seating.seats) if person in seat.members)
    members = seating.seats[index].members
    place = members.index(person)
    team = replace(person, mates=members[place + 1 :] + members[:place])
    return replace(with_seat(seating, index, team), first=index)


def teamed_up(seating: Seating, index: int, other: int) -> Seating:
    """Those in the seat `other` move to the team at `index`."""
    team = seating.seats[index].joined_by(seating.seats[other])
    return without_seat(with_seat(seating, index, team), other)
