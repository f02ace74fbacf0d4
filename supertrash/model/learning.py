"""A person's answers, their place on the ladder of skills, and the rule by which they grow."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from supertrash.model.skills import LADDER, DotPattern, Question, Skill, questions

_SOONER = 3
"""A fact is picked with a weight of 1, plus this for each of its `shaky_facts` counts."""
_START_AT_AGE = {5: Skill.DOTS, 6: Skill.DOT_SUMS, 7: Skill.TAKE_AWAYS, 8: Skill.OVER_TEN}
_GAMES_OF_MATCH = 3
_WINDOW = 24
"""How many of the latest answers at a step decide a move."""
_RIGHT_TO_RISE, _LARGE_TO_RISE, _LARGE = 22, 5, 6
"""A step up needs this many right answers, and this many of them for `_LARGE` or more."""
_TOO_HARD = {12: 5, _WINDOW: 15}
"""A step down comes if the last `key` answers have at most `value` right."""
_GAMES_AFTER_FALL = 6
"""The wait before trying a step again. It doubles with each further fall from that step."""


class Verdict(StrEnum):
    """What came first on a card. The values are stored."""

    RIGHT = "right"
    HELPED = "helped"
    MISSED = "missed"


class Answer(Struct, frozen=True, array_like=True):
    question: Question
    verdict: Verdict


class Tally(Struct, frozen=True):
    right: int = 0
    helped: int = 0
    missed: int = 0

    @classmethod
    def of(cls, answers: Sequence[Answer]) -> "Tally":
        return cls(**Counter(answer.verdict.value for answer in answers))

    @property
    def total(self) -> int:
        return self.right + self.helped + self.missed

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.right + other.right, self.helped + other.helped, self.missed + other.missed
        )


class Attempt(Struct, frozen=True, omit_defaults=True):
    """The state of one card's question. It is stored with the game, and an undo leaves it."""

    question: Question
    seat: int
    player: int | None = None
    growing: bool = False
    """Whether the skill was the player's own step, and not a pinned one."""
    is_recorded: bool = False
    is_answered: bool = False

    @property
    def hides_number(self) -> bool:
        return self.question.skill is not Skill.MATCH


def shaky_facts(answers: Sequence[Answer]) -> Counter[Question]:
    """How often each fact was missed or needed help, less its right answers since."""
    shaky: Counter[Question] = Counter()
    for answer in answers:
        fact = replace(answer.question, picture=DotPattern.FRAME)
        shaky[fact] = max(shaky[fact] + (-1 if answer.verdict is Verdict.RIGHT else 1), 0)
    return +shaky


def pick_question(
    skill: Skill, number: int, recent: Sequence[Answer], asked: Sequence[Question], chance: Random
) -> Question:
    """A question for `number` that favors the shaky facts among someone's `recent` answers.

    It differs from the last of its skill that they were `asked`, if there is any other.
    """
    last = next((each for each in reversed(asked) if each.skill is skill), None)
    if skill is Skill.DOTS:
        pictures = [*DotPattern, DotPattern.FRAME]
        picture = pictures[pictures.index(last.picture) + 1] if last else pictures[0]
        return replace(questions(skill, number)[0], picture=picture)
    facts = [fact for fact in questions(skill, number) if fact != last] or questions(skill, number)
    shaky = shaky_facts(recent)
    return chance.choices(facts, [1 + _SOONER * shaky[fact] for fact in facts])[0]


def start_for(age: int | None) -> Skill:
    """The step from which a new child grows."""
    return _START_AT_AGE.get(min(age or 0, max(_START_AT_AGE)), Skill.MATCH)


class Learner(Struct, frozen=True, omit_defaults=True):
    """A person's choice of skill, and how their growing stands.

    The default is someone for whom nobody has chosen: they grow on the journey, and have `match`
    at other tables.
    """

    pinned: Skill | None = None
    """A pin leaves `step` and its counts as they are."""
    is_growing: bool = False
    """Whether growing was chosen, for every table."""
    is_grown_up: bool = False
    step: Skill = Skill.MATCH
    tries: tuple[tuple[int, bool], ...] = ()
    """The latest answers since reaching `step`: each number, and whether it was right."""
    games: int = 0
    """How many were finished since reaching `step`."""
    falls: dict[Skill, int] = {}
    """How often they have come down to each step."""
    to_celebrate: Skill | None = None
    """A step up that has not been shown yet."""

    @property
    def skill(self) -> Skill:
        """Where they are: their pin, or else their step."""
        return self.pinned or self.step

    def grows(self, *, on_journey: bool) -> bool:
        return self.pinned is None and (self.is_growing or on_journey)

    def skill_at(self, *, on_journey: bool) -> Skill:
        return self.step if self.grows(on_journey=on_journey) else self.pinned or Skill.MATCH

    def pinned_to(self, skill: Skill) -> "Learner":
        return replace(self, pinned=skill, to_celebrate=None)

    def as_grown_up(self) -> "Learner":
        return replace(self.pinned_to(Skill.MATCH), is_grown_up=True)

    def growing(self, start: Skill | None = None) -> "Learner":
        """Growing from `start`, or else from their step. One who never grew starts at their pin."""
        has_grown = self.is_growing or self.games or self.step is not Skill.MATCH
        step = start or (self.step if has_grown else self.skill)
        kept = self if step is self.step else Learner(step=step)
        return replace(kept, pinned=None, is_growing=True, is_grown_up=False)

    def celebrated(self) -> "Learner":
        return replace(self, to_celebrate=None)

    def after_answer(self, answer: Answer) -> "Learner":
        """Only the answers at their present step count."""
        if answer.question.skill is not self.step:
            return self
        latest = answer.question.answer, answer.verdict is Verdict.RIGHT
        return replace(self, tries=(*self.tries, latest)[-_WINDOW:])

    def after_game(self) -> "Learner":
        """One step up or down, or neither, for a grower who has finished a game."""
        played = replace(self, games=self.games + 1)
        return played._moved(1) if played._is_ready else played.eased()

    def eased(self) -> "Learner":
        """One step down if this one is too hard, but never to `match`."""
        rights = [is_right for _, is_right in self.tries]
        is_too_hard = any(
            len(rights) >= last and sum(rights[-last:]) <= few for last, few in _TOO_HARD.items()
        )
        return self._moved(-1) if is_too_hard and self.step not in LADDER[:2] else self

    @property
    def _is_ready(self) -> bool:
        if self.step is Skill.MATCH:
            return self.games >= _GAMES_OF_MATCH
        right = [number for number, is_right in self.tries if is_right]
        falls = self.falls.get(self.step, 0)
        has_waited = not falls or self.games >= _GAMES_AFTER_FALL * 2 ** (falls - 1)
        is_sure = (
            len(right) >= _RIGHT_TO_RISE and sum(each >= _LARGE for each in right) >= _LARGE_TO_RISE
        )
        return has_waited and is_sure and self.step is not LADDER[-1]

    def _moved(self, by: int) -> "Learner":
        step = LADDER[LADDER.index(self.step) + by]
        return replace(
            self,
            step=step,
            tries=(),
            games=0,
            falls=self.falls | ({step: self.falls.get(step, 0) + 1} if by < 0 else {}),
            to_celebrate=step if by > 0 else None,
        )
