"""The plan of a question's working: where the animal stands, its hops, and what is counted when."""

from functools import lru_cache
from typing import NamedTuple, assert_never

from supertrash.game.tableau import Faces
from supertrash.game.view import View
from supertrash.model.skills import TEN, Question, Skill

WIND_UP, SETTLING = 0.9, 0.7
"""Seconds for the animal to leap to its first spot, and to cheer on its last."""
_BEAT, _QUICK_BEAT, _PAUSE = 0.5, 0.24, 0.4
_COUNTED_TWICE = 5
"""Up to this many things, the spots are counted aloud too. Over it the animal runs along them."""


class Hop(NamedTuple):
    spot: int
    said: int | None
    lands: float
    """In seconds."""


class TenFrames(NamedTuple):
    """Things shown beside the card. Each hop counts one cell after the `given` ones."""

    given: int
    total: int
    has_gaps: bool = False
    """Whether the cells to be counted are empty."""

    @property
    def to_ten(self) -> int:
        """How many hops fill the first frame, if there are more after them. Otherwise 0."""
        return TEN - self.given if self.given < TEN < self.total else 0


class Script(NamedTuple):
    origin: int
    """The spot that the animal stands on first, which may be 0."""
    hops: tuple[Hop, ...]
    frames: TenFrames | None
    pointed: tuple[float, ...]
    """When each thing on the card is counted, before any hop."""

    @property
    def arrival(self) -> float:
        return self.hops[-1].lands if self.hops else WIND_UP

    @property
    def duration(self) -> float:
        return self.arrival + SETTLING

    @property
    def counts(self) -> list[tuple[float, int]]:
        """Each number that is said aloud, with its time."""
        first = [(WIND_UP, self.origin)] if self.origin else []
        things = [(time, count) for count, time in enumerate(self.pointed, 1)]
        return first + things + [(hop.lands, hop.said) for hop in self.hops if hop.said]

    @property
    def sounds(self) -> list[tuple[float, str]]:
        steps = [(time, "step") for time in (WIND_UP, *(hop.lands for hop in self.hops))]
        ticks = [(time, "tick") for time in self.pointed]
        return sorted([*steps, *ticks, (self.arrival + SETTLING / 2, "chain-1")])


def script(question: Question, view: View, spots: frozenset[int]) -> Script:
    """The working on the mover's tableau, of which `spots` show their numbers."""
    return _script(question, view.tableaux[view.to_move], spots)


@lru_cache(maxsize=4)
def _script(question: Question, faces: Faces, spots: frozenset[int]) -> Script:
    answer, is_dots = question.answer, question.skill is Skill.DOTS
    origin, each, frames = _method(question, faces, spots)
    pointed = tuple(WIND_UP + _BEAT * count for count in range(1, answer + 1)) if is_dots else ()
    time = (pointed[-1] if pointed else WIND_UP) + _PAUSE / 2
    hops: list[Hop] = []
    way, is_quick = 1 if answer > origin else -1, is_dots and answer > _COUNTED_TWICE
    for spot in range(origin + way, answer + way, way):
        time += _QUICK_BEAT if is_quick and hops else _BEAT
        hops.append(Hop(spot, None if is_quick and spot < answer else spot * each, time))
        if frames and len(hops) == frames.to_ten:
            time += _PAUSE
    return Script(origin, tuple(hops), frames, pointed)


def _method(
    question: Question, faces: Faces, spots: frozenset[int]
) -> tuple[int, int, TenFrames | None]:
    """The spot to start on, what each hop is worth, and the things that appear."""
    numbers = [term for term in question.terms if isinstance(term, int)]
    least, most = min(numbers), max(numbers)
    match question.skill:
        case Skill.MATCH | Skill.DOTS:
            return 0, 1, None
        case Skill.LANDMARKS | Skill.ORDER:
            placed = {spot for spot, card in enumerate(faces, 1) if card and card.number == spot}
            return max(spot for spot in {1, *spots, *placed} if spot <= question.answer), 1, None
        case Skill.DOT_SUMS | Skill.TAKE_AWAYS:
            return numbers[0], 1, None
        case Skill.SUMS:
            return most, 1, TenFrames(most, least + most)
        case Skill.MAKE_TEN | Skill.TEENS | Skill.OVER_TEN:
            return 0, 1, TenFrames(least, most, has_gaps=least < TEN and "+" in question.terms)
        case Skill.EASY_TIMES | Skill.TIMES:
            return 0, numbers[0], None
    assert_never(question.skill)
