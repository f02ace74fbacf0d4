"""What a game adds to each person's progress, when people and bots have come and gone in it."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from msgspec.structs import replace

from supertrash.game.events import Called, Event, TurnBegan
from supertrash.model.history import Latecomers, on_time
from supertrash.model.learning import Answer, Learner
from supertrash.model.progress import Everyone, Progress, Who, deeds_of_moves, earnings
from supertrash.model.seating import Seating
from supertrash.model.seats import Identity, Level, Seat
from supertrash.storage.entries import (
    Asked,
    Begun,
    Entry,
    Moved,
    Reseated,
    Rewound,
    ends_game,
    header_of,
    surviving_line,
)

_NOBODY = 0
"""An id that no player has."""


class Attendance:
    """Who sat where at each move of a finished game that was not undone.

    A game counts for those who finished it in a seat, and were there for half of that seat's moves.
    """

    def __init__(self, entries: Sequence[Entry]) -> None:
        tables: list[tuple[Seat, ...]] = []
        moves: list[tuple[Moved, int]] = []
        for entry in entries:
            match entry:
                case Begun():
                    tables.append(entry.seating.seats)
                case Reseated():
                    tables.append(entry.seats)
                case Moved():
                    moves.append((entry, len(tables) - 1))
                case Rewound():
                    del moves[entry.moves :]
        self._ending, last = moves[-1]
        self._tables = tables[: last + 1]
        if self._ending.late is not None:
            by_seat = map(_as_last_known, zip(*self._tables, strict=True))
            self._tables = list(zip(*by_seat, strict=True))
        self._moves = [(moved, self._tables[number]) for moved, number in moves]
        self.finishers = list(self._tables[-1])
        """Who was in each seat when it called, or at the last move if it never did."""
        for moved, seats in self._moves:
            for event in moved.events:
                if isinstance(event, Called):
                    self.finishers[event.seat] = seats[event.seat]

    def stand_ins(self) -> tuple[int, ...]:
        """The seats that a bot finished for a player, a guest or a team."""

        def was_someones(index: int) -> bool:
            sat = [seats[index] for seats in self._tables]
            return any(not seat.is_bot or seat.player or seat.mates for seat in sat)

        by_bots = (index for index, seat in enumerate(self.finishers) if seat.is_bot)
        return tuple(filter(was_someones, by_bots))

    def latecomers(self) -> Latecomers:
        """Among them is anyone who sat down after the seat had called."""
        late = []
        for index, seats in enumerate(zip(self.finishers, self._tables[-1], strict=True)):
            present = [[each.identity for each in _people(seat)] for seat in self._movers(index)]
            for who in dict.fromkeys(each.identity for seat in seats for each in _people(seat)):
                if 2 * sum(who in people for people in present) < len(present):
                    late.append((index, who))
        return tuple(late)

    def as_credited(self) -> tuple[Seat, ...]:
        """The finishers, less the latecomers. A bot is at the easiest level that played its seat.

        A seat that only latecomers finished, or a bot after a person, is `_NOBODY`'s.
        """
        return tuple(map(self._credited, range(len(self.finishers))))

    def played_by(self, index: int, who: Who) -> list[Event]:
        """The game's turns, without what happened while `who` was away from seat `index`."""
        return [
            event
            for moved, seats in self._moves
            for event in moved.events
            if self._is_theirs(seats[index], who) or isinstance(event, TurnBegan)
        ]

    def _credited(self, index: int) -> Seat:
        seat = self.finishers[index]
        levels = {each.level for each in self._movers(index) or [seat]}
        if None not in levels and seat.is_bot:
            return replace(seat, level=next(level for level in Level if level in levels))
        if not seat.is_bot and (people := on_time(seat, index, self._ending.late or ())):
            return replace(people[0], mates=tuple(people[1:]))
        return Seat(seat.animal, player=_NOBODY, rival=seat.rival)

    def _is_theirs(self, seat: Seat, who: Who) -> bool:
        """Before release 1.2, every move of a seat that no bot made was its finishers'."""
        return not seat.is_bot if self._ending.late is None else _is_in(who, seat)

    def _movers(self, index: int) -> list[Seat]:
        return [seats[index] for moved, seats in self._moves if moved.seat == index]


def _as_last_known(states: Sequence[Seat]) -> list[Seat]:
    """Each state of one seat, with its people under the ids and looks that they ended with."""
    became: dict[Identity, Seat] = {}

    def known(member: Seat) -> Seat:
        last = became.get(member.identity, member)
        return replace(member, player=last.player, animal=last.animal, coat=last.coat)

    found = [states[-1]]
    for after, before in pairwise(reversed(states)):
        if len(before.mates) == len(after.mates):
            pairs = zip(before.members, after.members, strict=True)
            became |= {old.identity: known(new) for old, new in pairs if _is_same_person(old, new)}
        found.append(before.with_members(known))
    return found[::-1]


def _is_same_person(old: Seat, new: Seat) -> bool:
    """Of two who held one place in turn. Naming a guest or removing a player unseats nobody."""
    if old.player and new.player:
        return old.is_bot == new.is_bot and old.look == new.look
    return old.is_bot == new.is_bot or old.player == new.player


def _people(seat: Seat) -> tuple[Seat, ...]:
    return () if seat.is_bot else seat.members


def _is_in(who: Who, seat: Seat) -> bool:
    return any(member.player == who for member in _people(seat))


def has_credit(entries: Sequence[Entry]) -> bool:
    """Whether a game's latest entry may change progress: its deal, an answer or its first end."""
    match entries[-1]:
        case Asked(verdict=verdict):
            return verdict is not None
        case latest:
            return len(entries) == 1 or (
                ends_game(latest) and not any(map(ends_game, entries[:-1]))
            )


def credit_latest(entries: Sequence[Entry], everyone: Everyone) -> None:
    """Changes `everyone` by a game's latest entry, which must be one that `has_credit`."""
    match entries[-1]:
        case Asked(attempt=attempt, verdict=verdict) if verdict:
            answer, held = Answer(attempt.question, verdict), everyone[attempt.player]
            everyone[attempt.player] = held.with_answer(answer, growing=attempt.growing)
        case Begun(seating=seating):
            # A child whose step is too hard may never finish a game.
            _grow(everyone, seating, Learner.eased)
        case _:
            everyone.add(earned_in(entries))
            seats = Attendance(entries).as_credited()
            _grow(everyone, replace(header_of(entries).seating, seats=seats), Learner.after_game)


def _grow(everyone: Everyone, seating: Seating, change: Callable[[Learner], Learner]) -> None:
    for who in {person.player for person in seating.people if person.skill is None}:
        if everyone[who].whole.learner.grows(on_journey=bool(seating.stop)):
            everyone[who] = everyone[who].with_learner(change)


def answered_in(entries: Sequence[Entry]) -> Everyone:
    """Each person's counts of answers in a game, for when their progress has been lost."""
    counts = Everyone()
    for entry in entries:
        if isinstance(entry, Asked) and entry.verdict:
            gain = Progress.of(Answer(entry.attempt.question, entry.verdict))
            counts[entry.attempt.player] += Progress(answers=gain.answers)
    return counts


def earned_in(entries: Sequence[Entry]) -> dict[Who, Progress]:
    """What a game adds to each person's progress: all as it stood when it was first finished."""
    end = next((number for number, entry in enumerate(entries, 1) if ends_game(entry)), 0)
    played = entries[:end]
    if not played:
        return {}
    events, attendance = surviving_line(played), Attendance(played)
    seats = attendance.as_credited()
    gains = earnings(events, seats, header_of(played).standings)
    gains.pop(_NOBODY, None)
    for who, gain in gains.items():
        own = [index for index, seat in enumerate(seats) if _is_in(who, seat)]
        done = {deed for index in own for deed in deeds_of_moves(events, index)}
        by_others = done.difference(*(deeds_of_moves(attendance.played_by(n, who), n) for n in own))
        deeds = {deed: count for deed, count in gain.deeds.items() if deed not in by_others}
        gains[who] = replace(gain, deeds=deeds)
    return gains
