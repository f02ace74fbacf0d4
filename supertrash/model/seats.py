"""Who sits in one place at the table."""

from collections.abc import Callable
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from supertrash.model.backs import Back
from supertrash.model.costume import Coat, Outfit
from supertrash.model.places import JourneyPlace
from supertrash.model.rivals import Rival

MAX_NAME = 500


class Animal(StrEnum):
    RACCOON = "raccoon"
    POSSUM = "possum"
    SEAGULL = "seagull"
    RAT = "rat"
    GOAT = "goat"
    WORM = "worm"


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Help(StrEnum):
    """When the helpful targets glow."""

    AT_ONCE = "at_once"
    AFTER_A_WHILE = "after_a_while"
    NEVER = "never"


class Seat(Struct, frozen=True, omit_defaults=True):
    """Who sits in one place: a bot if it has a level, else a person or a team.

    A seat that is handed to a bot gains a level and keeps its people, who may come back.
    """

    animal: Animal
    level: Level | None = None
    name: str = ""
    player: int | None = None
    """The id of the remembered player; None for a guest, or a bot that plays for itself."""
    help: Help = Help.AFTER_A_WHILE
    quick: bool = False
    coat: Coat = Coat.PLAIN
    outfit: Outfit = Outfit()
    back: Back = Back.PAW
    place: JourneyPlace = JourneyPlace.YARD
    """Whose table this person likes to play on."""
    rival: Rival | None = None
    lucky: int = 0
    """This person's own setting for lucky draws. Those in force are in the deal's rules."""
    mates: "tuple[Seat, ...]" = ()
    """The further people who share the seat. None of them is a bot or has mates."""

    @property
    def is_bot(self) -> bool:
        return self.level is not None

    @property
    def look(self) -> tuple[Animal, Coat]:
        """What tells it apart from the others at a table."""
        return self.animal, self.coat

    @property
    def members(self) -> "tuple[Seat, ...]":
        """Everyone in the seat, each alone, in the order that they take its turns."""
        return (replace(self, mates=()), *self.mates)

    def dressed_like(self, other: "Seat") -> "Seat":
        """With the clothes, card backs and table that `other` has chosen."""
        return replace(self, outfit=other.outfit, back=other.back, place=other.place)

    def joined_by(self, newcomer: "Seat") -> "Seat":
        return replace(self, mates=self.mates + newcomer.members)

    def with_members(self, change: "Callable[[Seat], Seat]") -> "Seat":
        """This seat with `change` made to each of its members."""
        first, *mates = map(change, self.members)
        return replace(first, mates=tuple(mates))
