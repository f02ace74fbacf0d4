"""The plan of a question's working: where the animal stands, its hops, and what is counted when."""

from functools import lru_cache
from typing import NamedTuple, assert_never

from supertrash.game.tableau import Faces
from supertrash.game.view import View
from supertrash.model.skills import TEN, Question, Skill, Terms

WIND_UP, SETTLING = 0.9, 0.7
"""Seconds for the animal to leap to its first spot, and to cheer on its last."""
_BEAT, _PAUSE = 0.5, 0.4


class Hop(NamedTuple):
    spot: int
    said: int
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
    fact: Terms
    """The question with its answer. For a single number, it is the count that reaches it."""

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
        return first + [(hop.lands, hop.said) for hop in self.hops]

    @property
    def sounds(self) -> list[tuple[float, str]]:
        steps = [(time, "step") for time in (WIND_UP, *(hop.lands for hop in self.hops))]
        return [*steps, (self.arrival + SETTLING / 2, "chain-1")]


def script(question: Question, view: View, spots: frozenset[int]) -> Script:
    """The working on the mover's tableau, of which `spots` show their numbers."""
    return _script(question, view.tableaux[view.to_move], spots)


@lru_cache(maxsize=4)
def _script(question: Question, faces: Faces, spots: frozenset[int]) -> Script:
    origin, each, frames = _method(question, faces, spots)
    answer, time = question.answer, WIND_UP + _PAUSE / 2
    hops: list[Hop] = []
    way = 1 if answer > origin else -1
    for spot in range(origin + way, answer + way, way):
        time += _BEAT
        hops.append(Hop(spot, spot * each, time))
        if frames and len(hops) == frames.to_ten:
            time += _PAUSE
    return Script(origin, tuple(hops), frames, _fact(question, origin))


def _fact(question: Question, origin: int) -> Terms:
    terms, answer = question.terms, question.answer
    if len(terms) == 1:
        return tuple(range(origin or 1, answer + 1))
    if "?" in terms:
        return tuple(answer if term == "?" else term for term in terms)
    return *terms, "=", answer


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
        case Skill.DOT_SUMS:
            return numbers[0], 1, None
        case Skill.TAKE_AWAYS:
            return most, 1, TenFrames(question.answer, most)
        case Skill.SUMS:
            return most, 1, TenFrames(most, least + most)
        case Skill.MAKE_TEN | Skill.TEENS | Skill.OVER_TEN:
            return 0, 1, TenFrames(least, most, has_gaps="+" in question.terms)
        case Skill.EASY_TIMES | Skill.TIMES:
            return 0, numbers[0], None
    assert_never(question.skill)
