"""The ladder of number skills, and every question that each can ask.

A skill changes how a number card looks in one person's hand: it becomes a question whose answer is
the card's number. The rules know nothing of it.
"""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import assert_never

from msgspec import Struct

NUMBERS = range(1, 11)
TEN = 10


class Skill(StrEnum):
    """From the easiest. The values are stored and shown by `supertrash skills`."""

    MATCH = "match"
    DOTS = "dots"
    LANDMARKS = "landmarks"
    ORDER = "order"
    DOT_SUMS = "dot-sums"
    SUMS = "sums"
    TAKE_AWAYS = "take-aways"
    MAKE_TEN = "make-ten"
    TEENS = "teens"
    OVER_TEN = "over-ten"
    EASY_TIMES = "easy-times"
    TIMES = "times"

    @property
    def shown_spots(self) -> frozenset[int]:
        """The spots whose numbers are shown while a person with this skill has the turn."""
        if self is Skill.ORDER:
            return frozenset()
        return frozenset((1, 5, 10) if self is Skill.LANDMARKS else NUMBERS)

    @property
    def hides_spots(self) -> bool:
        return len(self.shown_spots) < len(NUMBERS)


LADDER = tuple(Skill)


class DotPattern(StrEnum):
    """How `dots` lays out its things."""

    FRAME = "frame"
    DICE = "dice"
    PAWS = "paws"


Terms = tuple[int | str, ...]
"""Numbers and the signs `+ - x = ?`, in reading order, such as `(3, "+", "?", "=", 10)`."""


class Question(Struct, frozen=True, omit_defaults=True):
    skill: Skill
    terms: Terms
    """A picture is given as the numbers that it draws."""
    answer: int
    picture: DotPattern = DotPattern.FRAME

    @property
    def text(self) -> str:
        return " ".join(map(str, self.terms))


@cache
def questions(skill: Skill, answer: int) -> tuple[Question, ...]:
    """Every question of `skill` for one number. There is always at least one."""
    return tuple(Question(skill, terms, answer) for terms in _facts(skill, answer))


def _facts(skill: Skill, answer: int) -> Iterator[Terms]:
    """Zero is used only where a number would have no other question."""
    match skill:
        case Skill.MATCH | Skill.DOTS | Skill.LANDMARKS | Skill.ORDER:
            yield (answer,)
        case Skill.DOT_SUMS | Skill.SUMS:
            for first in range(1, max(answer, 2)):
                yield first, "+", answer - first
        case Skill.TAKE_AWAYS:
            for whole in range(min(answer + 1, TEN), TEN + 1):
                yield whole, "-", whole - answer
        case Skill.MAKE_TEN:
            yield TEN - answer, "+", "?", "=", TEN
        case Skill.TEENS:
            yield TEN + answer, "-", "?", "=", TEN
            for first in range(TEN, 2 * TEN - answer + 1):
                yield first, "+", "?", "=", first + answer
        case Skill.OVER_TEN:
            for other in range(TEN + 1 - answer, TEN) or (TEN,):
                yield other + answer, "-", other
                yield other, "+", "?", "=", other + answer
        case Skill.EASY_TIMES | Skill.TIMES:
            for table in (2, 5, 10) if skill is Skill.EASY_TIMES else (3, 4, 6, 7, 8, 9):
                yield "?", "x", table, "=", answer * table
        case _:
            assert_never(skill)
