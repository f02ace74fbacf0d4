"""A player's progress, and the achievements (deeds) that are counted for stickers."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from supertrash.game import events as ev
from supertrash.game.actions import RULE_OF
from supertrash.game.cards import Card
from supertrash.game.deal import MAX_SEATS
from supertrash.game.moves import Place
from supertrash.game.rules import result_of
from supertrash.game.turns import longest_chain
from supertrash.model.awards import awards, comeback, race
from supertrash.model.learning import Answer, Learner, Tally, shaky_facts
from supertrash.model.seating import Standings
from supertrash.model.seats import Rival, Seat
from supertrash.model.skills import Question, Skill, questions

_Key = TypeVar("_Key")

Who = int | None
"""A player's id, or None for the guest. All guests share one progress."""
_RECENT, _LATELY = 60, 20
"""How many answers are kept one by one, and how many of them tell how it has gone lately."""


CHAINS = (3, 5, 7, 10)
_COMPOSTS = 3
_COMEBACK = 3
"""How many spots a comeback must make up on the leader."""
_CARD_OF_MOVE = {rule.move: card for card, rule in RULE_OF.items() if rule.move is not Place}


class Progress(Struct, frozen=True, omit_defaults=True):
    """All that one player has done. An increase (a gain) is a `Progress` too, added with `+`."""

    stops: frozenset[str] = frozenset()
    """The ids of the journey's stops that were finished."""
    stops_won: frozenset[str] = frozenset()
    puzzles: dict[str, int] = {}
    """The grade of each puzzle solved, by id."""
    lessons: frozenset[str] = frozenset()
    rivals: frozenset[Rival] = frozenset()
    """The rivals against whom they have finished a game."""
    deeds: dict[str, int] = {}
    """In how many games, lessons and puzzles each `Deed` was done."""
    awards: dict[str, int] = {}
    """How many of each kind the results have handed out."""
    shown: frozenset[str] = frozenset()
    """The stickers and prizes that have been presented."""
    uncounted: int = 0
    """Games up to this value of the `played` counter are not credited yet. 0 if all are."""
    inherited: "Progress | None" = None
    """What a stored player took over from the guest. It is kept apart, to be given back whole."""
    answers: dict[Skill, Tally] = {}
    recent: tuple[Answer, ...] = ()
    """The latest answers, oldest first."""
    reached: frozenset[Skill] = frozenset()
    """The skills that were reached by a step up."""
    learner: Learner = Learner()
    """It is not added up: a gain that has one replaces it."""
    by_number: dict[int, Tally] = {}
    """The first tries that release 1.1 stored for each number. `answers` has their total."""

    @classmethod
    def of(cls, answer: Answer) -> "Progress":
        return cls(answers={answer.question.skill: Tally.of([answer])}, recent=(answer,))

    def __add__(self, gain: "Progress") -> "Progress":
        return Progress(
            self.stops | gain.stops,
            self.stops_won | gain.stops_won,
            self.puzzles | gain.puzzles,
            self.lessons | gain.lessons,
            self.rivals | gain.rivals,
            _summed(self.deeds, gain.deeds),
            _summed(self.awards, gain.awards),
            self.shown | gain.shown,
            self.uncounted,
            self.inherited,
            self.answers | {skill: self.tally(skill) + n for skill, n in gain.answers.items()},
            (self.recent + gain.recent)[-_RECENT:],
            self.reached | gain.reached,
            self.learner if gain.learner == Learner() else gain.learner,
            self.by_number
            | {n: self.by_number.get(n, Tally()) + t for n, t in gain.by_number.items()},
        )

    @property
    def whole(self) -> "Progress":
        """With what was inherited added in."""
        return self.inherited + self if self.inherited else self

    def solved(self, grade: int) -> int:
        """How many puzzles of `grade` were solved."""
        return sum(each == grade for each in self.puzzles.values())

    def tally(self, skill: Skill) -> Tally:
        return self.answers.get(skill, Tally())

    def lately(self, skill: Skill) -> list[Answer]:
        """The last few answers at `skill`, oldest first."""
        return [each for each in self.recent if each.question.skill is skill][-_LATELY:]

    def to_practice(self, skill: Skill, most: int = 3) -> list[Question]:
        """The facts of `skill` that lately needed help or were missed, the worst first."""
        shaky = shaky_facts(self.recent)
        if not self.lately(Skill.MATCH):
            for number, tally in self.by_number.items():
                shaky[questions(Skill.MATCH, number)[0]] = tally.missed - tally.right
        return [fact for fact, _ in (+shaky).most_common() if fact.skill is skill][:most]

    def with_answer(self, answer: Answer, *, growing: bool) -> "Progress":
        added = self + Progress.of(answer)
        return added.with_learner(lambda each: each.after_answer(answer)) if growing else added

    def with_learner(self, change: Callable[[Learner], Learner]) -> "Progress":
        """With `change` made to the learner, who may be the inherited one."""
        before = self.whole.learner
        after = change(before)
        if after == before:
            return self
        return replace(
            self, learner=after, reached=self.reached.union(filter(None, [after.to_celebrate]))
        )


class Everyone(dict[Who, Progress]):
    """The progress of the guest and of each player. One who is not in it has done nothing."""

    def __missing__(self, who: Who) -> Progress:
        return Progress()

    def add(self, gains: Mapping[Who, Progress]) -> None:
        for who, gain in gains.items():
            self[who] += gain


def _summed(one: Mapping[_Key, int], other: Mapping[_Key, int]) -> dict[_Key, int]:
    return {key: one.get(key, 0) + other.get(key, 0) for key in (*one, *other)}


class Deed(StrEnum):
    """The values are stored, so they never change. Using an action card is counted by its name."""

    GAME = "game"
    WIN = "win"
    WIN_LEARNER = "win-learner"
    WIN_STANDARD = "win-standard"
    WIN_ADVANCED = "win-advanced"
    BEAT_EASY = "beat-easy"
    BEAT_MEDIUM = "beat-medium"
    BEAT_HARD = "beat-hard"
    MATCH_WON = "match-won"
    COMEBACK = "comeback"
    SO_CLOSE = "so-close"
    FIVE_SEATS = "five-seats"
    TEAM_GAME = "team-game"
    EVERYONE_FINISHED = "everyone-finished"
    CHAIN_3 = "chain-3"
    CHAIN_5 = "chain-5"
    CHAIN_7 = "chain-7"
    CHAIN_10 = "chain-10"
    BIN_TRASH = "bin-trash"
    TAKE_FROM_BIN = "take-from-bin"
    LUCKY_DRAW = "lucky-draw"
    THREE_COMPOSTS = "three-composts"


def deeds_of_moves(events: Sequence[ev.Event], seat: int) -> set[str]:
    """What `seat` did with its cards, in a game, a lesson or a puzzle."""
    chain = longest_chain(events, seat)
    deeds: set[str] = {Deed(f"chain-{length}") for length in CHAINS if chain >= length}
    own = [event for event in events if getattr(event, "seat", None) == seat]
    used = [_CARD_OF_MOVE[kind] for kind in map(type, ev.moves_in(own)) if kind in _CARD_OF_MOVE]
    used += [event.card for event in own if isinstance(event, ev.Placed) and event.card in RULE_OF]
    done = {
        Deed.BIN_TRASH: ev.Discarded(seat, Card.TRASH) in own,
        Deed.TAKE_FROM_BIN: any(isinstance(event, ev.Took) for event in own),
        Deed.LUCKY_DRAW: ev.LuckyDraw(seat) in own,
        Deed.THREE_COMPOSTS: used.count(Card.COMPOST) >= _COMPOSTS,
    }
    return deeds | set(map(str, used)) | {deed for deed, is_done in done.items() if is_done}


def earnings(
    events: Sequence[ev.Event], seats: Sequence[Seat], standings: Standings
) -> dict[Who, Progress]:
    """What a finished game adds for each person. `seats` says who finished each seat.

    A game on the journey has no results screen, and so gives no award.
    """
    people: dict[Who, set[int]] = {}
    for index, seat in enumerate(seats):
        for member in () if seat.is_bot else seat.members:
            people.setdefault(member.player, set()).add(index)
    if not people:
        return {}
    given, gains = awards(events), {}
    stops = frozenset(filter(None, [standings.seating.stop]))
    for who, own in people.items():
        deeds = {deed for index in own for deed in _deeds_of_game(events, seats, standings, index)}
        gains[who] = Progress(
            stops=stops,
            stops_won=stops if Deed.WIN in deeds else frozenset(),
            rivals=frozenset(seat.rival for seat in seats if seat.rival),
            deeds=dict.fromkeys(map(str, deeds), 1),
            awards={} if stops else {given[index].kind: 1 for index in own},
        )
    return gains


def _deeds_of_game(
    events: Sequence[ev.Event], seats: Sequence[Seat], standings: Standings, seat: int
) -> set[str]:
    result, run = result_of(events), race(events)
    assert result is not None
    won = seat in result.credited
    beaten = [each for index, each in enumerate(seats) if won and index not in result.credited]
    done = {
        Deed.GAME: True,
        Deed.WIN: won,
        Deed(f"win-{standings.seating.mode}"): won,
        **{Deed(f"beat-{each.level}"): True for each in beaten if each.level},
        Deed.MATCH_WON: standings.is_match and standings.champion == seat,
        Deed.COMEBACK: comeback(run, seat) >= _COMEBACK,
        Deed.SO_CLOSE: run.slots[seat] - run.progress[seat][-1] == 1,
        Deed.FIVE_SEATS: len(seats) == MAX_SEATS,
        Deed.TEAM_GAME: bool(seats[seat].mates),
        Deed.EVERYONE_FINISHED: sum(map(len, result.places)) == len(seats),
    }
    return deeds_of_moves(events, seat) | {deed for deed, is_done in done.items() if is_done}
