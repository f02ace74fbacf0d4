"""Gives every seat an award that is true of the game, so that losing stings less."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

from msgspec import Struct

from supertrash.game import events as ev
from supertrash.game.cards import ACTIONS, Card
from supertrash.game.fold import fold
from supertrash.game.moves import Discard
from supertrash.game.rules import result_of
from supertrash.game.state import State
from supertrash.game.tableau import progress
from supertrash.game.turns import by_turn, longest_chain
from supertrash.words import Message
from supertrash.words import results as words


class RacePoint(Struct, frozen=True):
    """An action card that was used. Turns count from 1, so `turn` indexes a row of progress."""

    turn: int
    seat: int
    card: Card


class Race(Struct, frozen=True):
    progress: tuple[tuple[int, ...], ...]
    """By seat, the slots that count towards a win: 0 at the deal, then after everyone's turns."""
    slots: tuple[int, ...]
    marks: tuple[RacePoint, ...]


def race(events: Sequence[ev.Event]) -> Race:
    """The race so far. A Compost is marked each time that it is placed."""
    _, dealt = next(fold(events))
    states, marks = [dealt], []
    for turn, (seat, steps) in enumerate(by_turn(events), 1):
        state = states[-1]
        for event, after in steps:
            if card := _action_used(event, state):
                marks.append(RacePoint(turn, seat, card))
            state = after
        states.append(state)
    return Race(
        progress=tuple(
            tuple(progress(state.tableaux[seat].faces, state.mode) for state in states)
            for seat in range(len(dealt.tableaux))
        ),
        slots=tuple(len(tableau.cards) for tableau in dealt.tableaux),
        marks=tuple(marks),
    )


def _action_used(event: ev.Event, before: State) -> Card | None:
    is_use = before.hand in ACTIONS and ev.move_of(event) not in (None, Discard())
    return before.hand if is_use else None


NEARLY_THERE = 2
"""The most slots that a seat may lack at the end and still have been close."""


class Award(Struct, frozen=True):
    kind: str
    """One of `AWARD_KINDS`. They are stored, so they never change."""
    title: Message
    detail: Message


class _Feat(NamedTuple):
    least: int
    """The smallest count that earns it."""
    worth: int
    """Its weight when awards are shared out. It is doubled for the seat that did it best."""


_FEATS = {
    "chain": _Feat(least=2, worth=9),
    "comeback": _Feat(least=2, worth=9),
    "close": _Feat(least=1, worth=10),
    "win": _Feat(least=1, worth=10),
    "streak": _Feat(least=2, worth=7),
    "start": _Feat(least=2, worth=7),
    **{str(card): _Feat(least=1, worth=6) for card in ACTIONS},
    "bin": _Feat(least=1, worth=5),
    "trash": _Feat(least=1, worth=4),
    "cards": _Feat(least=1, worth=3),
}
_KIND = "kind"
AWARD_KINDS = (*_FEATS, _KIND)


class _Offer(NamedTuple):
    """An award that a seat could be given. No two seats are given the same `kind`."""

    kind: str
    worth: int
    award: Award


def awards(events: Sequence[ev.Event]) -> tuple[Award, ...]:
    """A different award for each seat, chosen to give the highest total weight."""
    run = race(events)
    movers = [turn.seat for turn in by_turn(events)]
    seats = len(run.slots)
    counts = [_feats(events, run, movers, seat) for seat in range(seats)]
    # The others can take at most `seats - 1` of a seat's offers, so its best `seats` are enough.
    shortlists = [
        sorted(_offers(counts, seat, movers.count(seat)), key=lambda offer: -offer.worth)[:seats]
        for seat in range(seats)
    ]
    best = max(
        (offers for offers in product(*shortlists) if len({o.kind for o in offers}) == seats),
        key=lambda offers: (
            sum(offer.worth > 0 for offer in offers),
            sum(offer.worth for offer in offers),
        ),
    )
    return tuple(offer.award for offer in best)


def _offers(counts: Sequence[Counter[str]], seat: int, turns: int) -> Iterator[_Offer]:
    for kind, feat in _FEATS.items():
        count = counts[seat][kind]
        if count < feat.least:
            continue
        unmatched = sum(each[kind] >= count for each in counts) == 1
        best = unmatched and kind in words.BEST
        title = words.BEST[kind] if best else words.GOOD[kind]
        worth = feat.worth * 2 if best else feat.worth
        yield _Offer(kind, worth, Award(kind, title, _detail(kind, count)))
    detail = _detail("turns", turns) if turns else words.NO_TURN
    for title in words.KIND_TITLES:
        yield _Offer(title.id, 0, Award(_KIND, title, detail))


def _detail(kind: str, count: int) -> Message:
    return words.DETAILS[kind].format(count=count)


def _feats(events: Sequence[ev.Event], run: Race, movers: Sequence[int], seat: int) -> Counter[str]:
    """A count for each feat of `seat`. `movers` gives the seat that played each turn."""
    counts = Counter(str(mark.card) for mark in run.marks if mark.seat == seat)
    own = [event for event in events if getattr(event, "seat", None) == seat]
    counts["bin"] = sum(isinstance(event, ev.Took) for event in own)
    counts["cards"] = sum(isinstance(event, ev.Placed) for event in own)
    counts["trash"] = own.count(ev.Discarded(seat, Card.TRASH))
    result = result_of(events)
    counts["win"] = int(result is not None and seat in result.credited)
    line = run.progress[seat]
    gains = [line[turn + 1] - line[turn] for turn, mover in enumerate(movers) if mover == seat]
    lacking = run.slots[seat] - line[-1]
    counts["chain"] = longest_chain(events, seat)
    counts["comeback"] = comeback(run, seat)
    counts["streak"] = _streak(gains)
    counts["start"] = gains[0] if gains else 0
    counts["close"] = lacking if lacking <= min(NEARLY_THERE, line[-1]) else 0
    return counts


def _streak(gains: Sequence[int]) -> int:
    """The most turns in a row that each gained a slot."""
    runs = groupby(gains, key=lambda gain: gain > 0)
    return max((len(list(turns)) for gained, turns in runs if gained), default=0)


def comeback(run: Race, seat: int) -> int:
    """The most that `seat` closed its gap to the leader by filling its own slots.

    It counts from when everyone has had a turn.
    """
    widest_gap: dict[int, int] = {}  # By how many slots the seat then lacked.
    best = 0
    for standing in list(zip(*run.progress, strict=True))[len(run.slots) :]:
        lacking = [slots - filled for slots, filled in zip(run.slots, standing, strict=True)]
        own, gap = lacking[seat], lacking[seat] - min(lacking)
        widest_gap[own] = max(gap, widest_gap.get(own, 0))
        best = max(best, *(min(was - gap, lacked - own) for lacked, was in widest_gap.items()))
    return best
