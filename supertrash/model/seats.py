"""Who sits in one place at the table."""

from enum import StrEnum

from msgspec import Struct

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


class Seat(Struct, frozen=True):
    """Who sits in one place: a bot if it has a level, else a person."""

    animal: Animal
    level: Level | None = None
    name: str = ""
    player: int | None = None
    """The id of the remembered player; None for a guest or a bot."""
    help: Help = Help.AFTER_A_WHILE
    quick: bool = False

    @property
    def is_bot(self) -> bool:
        return self.level is not None
