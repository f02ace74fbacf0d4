"""The score of a match. A single game is a match to one win."""

from msgspec import Struct

from supertrash.model.seating import Seating


class Standings(Struct, frozen=True):
    seating: Seating
    winners: tuple[int, ...]
    """The seat that won each round so far."""

    @property
    def is_match(self) -> bool:
        return self.seating.wins > 1

    @property
    def wins(self) -> tuple[int, ...]:
        return tuple(self.winners.count(seat) for seat in range(len(self.seating.seats)))

    @property
    def champion(self) -> int | None:
        """The seat that has won the whole match, if any has."""
        return next((seat for seat, won in enumerate(self.wins) if won >= self.seating.wins), None)

    @property
    def is_decided(self) -> bool:
        """Whether no round is to follow."""
        return self.champion is not None

    @property
    def slots(self) -> tuple[int, ...]:
        """How many slots each seat is dealt in the next round. Countdown stops at one."""
        most = self.seating.rules.numbers
        return tuple(max(1, most - won * self.seating.countdown) for won in self.wins)
