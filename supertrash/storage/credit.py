"""What a game adds to each person's progress, when people and bots have come and gone in it."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from supertrash.game.events import Called, Event, TurnBegan
from supertrash.model.learning import Answer, Learner
from supertrash.model.progress import Deed, Everyone, Progress, Who, deeds_of_moves, earnings
from supertrash.model.seating import Seating
from supertrash.model.seats import Level, Seat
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
_BEATING = {Deed.BEAT_EASY, Deed.BEAT_MEDIUM, Deed.BEAT_HARD}


class Attendance:
    """Who sat where at each move of a finished game that was not undone."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._seatings: list[tuple[Seat, ...]] = []
        self._moves: list[tuple[Moved, tuple[Seat, ...]]] = []
        for entry in entries:
            match entry:
                case Begun():
                    self._seatings.append(entry.seating.seats)
                case Reseated():
                    self._seatings.append(entry.seats)
                case Moved():
                    self._moves.append((entry, self._seatings[-1]))
                case Rewound():
                    del self._moves[entry.moves :]
        self.finishers = list(self._moves[-1][1])
        """Who was in each seat when it called, or at the last move if it never did."""
        for moved, seats in self._moves:
            for event in moved.events:
                if isinstance(event, Called):
                    self.finishers[event.seat] = seats[event.seat]

    def stand_ins(self) -> tuple[int, ...]:
        """The seats that a bot finished for a player, a guest or a team."""

        def was_someones(index: int) -> bool:
            sat = [seats[index] for seats in self._seatings]
            return any(not seat.is_bot or seat.player or seat.mates for seat in sat)

        by_bots = (index for index, seat in enumerate(self.finishers) if seat.is_bot)
        return tuple(filter(was_someones, by_bots))

    def latecomers(self) -> tuple[Who, ...]:
        """The people who finished in a seat, but were not in it for all of its moves."""
        late = (
            member.player
            for index, seat in enumerate(self.finishers)
            for member in (() if seat.is_bot else seat.members)
            if not all(self._was_there(member.player, index, each) for each in self._movers(index))
        )
        return tuple(dict.fromkeys(late))

    def played_half(self, index: int, who: Who) -> bool:
        """Whether `who` was in seat `index` for at least half of its moves."""
        return self.mostly(index, lambda seat: self._was_there(who, index, seat))

    def is_late(self, who: Who) -> bool:
        return who in self._moves[-1][0].latecomers

    def played_by(self, index: int, who: Who) -> list[Event]:
        """The game's turns, without what happened while `who` was away from seat `index`."""
        return [
            event
            for moved, seats in self._moves
            for event in moved.events
            if self._counts_for(who, index, seats[index]) or isinstance(event, TurnBegan)
        ]

    def as_opponent(self, index: int) -> Seat:
        """Who finished a seat. A bot gets its easiest level, or none if a person also played."""
        seat = self.finishers[index]
        levels = {each.level for each in self._movers(index) or [seat]}
        if not seat.is_bot:
            return seat
        if None in levels:
            return Seat(seat.animal, player=_NOBODY, rival=seat.rival)
        return replace(seat, level=next(level for level in Level if level in levels))

    def mostly(self, index: int, was: Callable[[Seat], bool]) -> bool:
        """Whether `was` is true of seat `index` for at least half of its moves."""
        movers = self._movers(index)
        return 2 * sum(map(was, movers)) >= len(movers)

    def _counts_for(self, who: Who, index: int, seat: Seat) -> bool:
        return self._was_there(who, index, seat) if self.is_late(who) else not seat.is_bot

    def _was_there(self, who: Who, index: int, seat: Seat) -> bool:
        """Whether `who` is in `seat`, an earlier state of seat `index`, under any name."""
        last = self.finishers[index].members
        own = {each.look for each in last if each.player == who}
        others = {each.look for each in last} - own
        return not seat.is_bot and any(
            each.player == who or each.look in own or not (each.player or each.look in others)
            for each in seat.members
        )

    def _movers(self, index: int) -> list[Seat]:
        return [seats[index] for moved, seats in self._moves if moved.seat == index]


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
            seats = tuple(Attendance(entries).finishers)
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
    seats = [attendance.as_opponent(index) for index in range(len(attendance.finishers))]
    gains = earnings(events, seats, header_of(played).standings)
    gains.pop(_NOBODY, None)
    for who, gain in gains.items():
        own = [index for index, seat in enumerate(attendance.finishers) if _is_in(who, seat)]
        unearned = _unearned(events, attendance, who, own)
        awards = gain.awards
        if attendance.is_late(who) and not any(attendance.played_half(each, who) for each in own):
            by_moves = (deeds_of_moves(attendance.played_by(each, who), each) for each in own)
            unearned |= gain.deeds.keys() - {str(Deed.GAME)}.union(*by_moves)
            awards = {}
        deeds = {deed: count for deed, count in gain.deeds.items() if deed not in unearned}
        gains[who] = replace(gain, deeds=deeds, awards=awards)
    return gains


def _is_in(who: Who, seat: Seat) -> bool:
    return not seat.is_bot and any(member.player == who for member in seat.members)


def _unearned(
    events: Sequence[Event], attendance: Attendance, who: Who, own: Sequence[int]
) -> set[str]:
    """The deeds that were a bot's work, or that only a late change of seats would bring."""
    doubtful: set[str] = {*_BEATING, Deed.TEAM_GAME}
    earned: set[str] = set()
    for index in own:
        doubtful |= deeds_of_moves(events, index)
        earned |= deeds_of_moves(attendance.played_by(index, who), index)
        if attendance.mostly(index, lambda seat: not seat.is_bot):
            earned |= _BEATING
        if attendance.mostly(index, lambda seat: bool(seat.mates) and _is_in(who, seat)):
            earned.add(Deed.TEAM_GAME)
    return doubtful - earned
