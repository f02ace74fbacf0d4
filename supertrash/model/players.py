"""Named people, and their scores."""

from msgspec import Struct

from supertrash.model.seats import Animal, Help


class Player(Struct, frozen=True):
    """A named person, who has a place on the scoreboard. Two players may share a name."""

    id: int
    name: str
    animal: Animal
    help: Help = Help.AFTER_A_WHILE
    quick: bool = False


class Score(Struct, frozen=True):
    """A line of the scoreboard. `streak` is the current run of wins."""

    player: Player
    played: int = 0
    won: int = 0
    streak: int = 0
    longest_chain: int = 0
    matches_won: int = 0
