"""All that one player has done so far. It only grows, and its size does not depend on the games."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct

from supertrash.model.rivals import Rival

_Key = TypeVar("_Key")

Who = int | None
"""A player's id, or None for the guest. All guests share one progress."""


class Progress(Struct, frozen=True, omit_defaults=True):
    """Also stands for a gain, which is added with `+`."""

    stops: frozenset[str] = frozenset()
    """The ids of the journey's stops that were finished."""
    stops_won: frozenset[str] = frozenset()
    puzzles: dict[str, int] = {}
    """The grade of each puzzle solved, by id."""
    lessons: frozenset[str] = frozenset()
    rivals: frozenset[Rival] = frozenset()
    """Those that a game was finished against."""
    deeds: dict[str, int] = {}
    """In how many games, lessons and puzzles each `Deed` was done."""
    awards: dict[str, int] = {}
    """How many of each kind the results have handed out."""
    found: dict[int, int] = {}
    missed: dict[int, int] = {}
    """For each number, how often its spot was and was not found unaided at the first try."""
    shown: frozenset[str] = frozenset()
    """The stickers and prizes that have been presented."""
    uncounted: int = 0
    """Games as far as this `played` counter have still to be credited. 0 when none has."""
    inherited: "Progress | None" = None
    """What a stored player took over from the guest. It is kept apart, to be given back whole."""

    def __add__(self, gain: "Progress") -> "Progress":
        return Progress(
            self.stops | gain.stops,
            self.stops_won | gain.stops_won,
            self.puzzles | gain.puzzles,
            self.lessons | gain.lessons,
            self.rivals | gain.rivals,
            _summed(self.deeds, gain.deeds),
            _summed(self.awards, gain.awards),
            _summed(self.found, gain.found),
            _summed(self.missed, gain.missed),
            self.shown | gain.shown,
            self.uncounted,
            self.inherited,
        )

    @property
    def whole(self) -> "Progress":
        """With what was inherited added in."""
        return self.inherited + self if self.inherited else self

    def solved(self, grade: int) -> int:
        """How many puzzles of `grade` were solved."""
        return sum(each == grade for each in self.puzzles.values())


def _summed(one: Mapping[_Key, int], other: Mapping[_Key, int]) -> dict[_Key, int]:
    return {key: one.get(key, 0) + other.get(key, 0) for key in (*one, *other)}
