"""Starts games, and keeps the score of a match. A single game is a match to one win."""

from dataclasses import dataclass

from msgspec.structs import replace

from supertrash.game.cards import MAX_SLOTS
from supertrash.game.deal import deal
from supertrash.model.seating import Seating
from supertrash.storage.gamelog import GameLog
from supertrash.storage.store import Store


@dataclass(frozen=True)
class Standings:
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
        """Who has won the whole match, if anyone has."""
        return self.wins.index(max(self.wins)) if max(self.wins) >= self.seating.wins else None

    @property
    def slots(self) -> tuple[int, ...]:
        """How many slots each seat is dealt in the next round."""
        return tuple(MAX_SLOTS - won * self.seating.countdown for won in self.wins)


def winner_of(log: GameLog) -> int | None:
    return log.header.winner


def standings(log: GameLog) -> Standings:
    """The score of the match that `log` is a round of, counting that round if it is won."""
    return Standings(log.seating, log.header.winners)


def first_game(store: Store, seating: Seating, seed: int | None = None) -> GameLog:
    return _begin(store, Standings(seating, ()), seed, None)


def next_game(store: Store, won: GameLog) -> GameLog:
    """The next round of an open match, or else a rematch. The first turn passes on."""
    score = standings(won)
    seating = replace(won.seating, first=(won.seating.first + 1) % len(won.seating.seats))
    if score.champion is not None:
        return first_game(store, seating)
    return _begin(store, Standings(seating, score.winners), None, won)


def _begin(store: Store, score: Standings, seed: int | None, previous: GameLog | None) -> GameLog:
    seating = score.seating
    dealt = deal(seating.mode, None, seating.first, seed, None, score.slots)
    return store.begin(seating, dealt, previous)
