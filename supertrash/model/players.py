"""Named people, and their scores."""

from msgspec import Struct

from supertrash.model.backs import Back
from supertrash.model.costume import Coat, Outfit
from supertrash.model.places import JourneyPlace
from supertrash.model.seats import Animal, Help, Seat


class Player(Struct, frozen=True):
    """A named person, who has a place on the scoreboard. Two players may share a name."""

    id: int
    name: str
    animal: Animal
    help: Help = Help.AFTER_A_WHILE
    quick: bool = False
    coat: Coat = Coat.PLAIN
    outfit: Outfit = Outfit()
    back: Back = Back.PAW
    lucky: int = 0
    place: JourneyPlace = JourneyPlace.YARD

    @classmethod
    def seated_as(cls, id: int, seat: Seat) -> "Player":
        """The player who has the name, looks and choices of `seat`."""
        return cls(id, **{name: getattr(seat, name) for name in _IN_SEAT})

    @property
    def seat(self) -> Seat:
        """This player, sitting alone."""
        return Seat(player=self.id, **{name: getattr(self, name) for name in _IN_SEAT})


_IN_SEAT = Player.__struct_fields__[1:]
"""Every field but the id is also a field of `Seat`."""


class Score(Struct, frozen=True):
    """A line of the scoreboard. `streak` is the current run of wins."""

    player: Player
    played: int = 0
    won: int = 0
    streak: int = 0
    longest_chain: int = 0
    matches_won: int = 0
