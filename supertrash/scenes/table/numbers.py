"""How cards and spots show their numbers to the person who has the turn."""

from dataclasses import dataclass

from supertrash.model.skills import NUMBERS, Question


@dataclass(frozen=True, slots=True)
class ShownNumbers:
    """The default shows every number, as on a bot's turn or in a replay."""

    question: Question | None = None
    """What the held card shows in place of its number, until that is answered."""
    spots: frozenset[int] = frozenset(NUMBERS)
    """The spots that show their numbers, in every tableau."""
