"""Roughly how long a game or a match will take, known before the deal."""

from math import comb, exp, log
from operator import mul
from typing import NamedTuple

from supertrash.game.cards import ACTIONS, MAX_SLOTS
from supertrash.game.rules import Ending, Rules
from supertrash.model.seating import Seating
from supertrash.play.length_weights import MOVES, TURNS

PERSON_SECONDS = 3.0
BOT_SECONDS = 1.2
"""What a move is taken to last, with its animation. These two are guesses."""


class Length(NamedTuple):
    turns: int
    """Of all seats together, and of every round."""
    minutes: int


def length_of(seating: Seating) -> Length:
    """The mean length, fitted to bots' games. A single game can take half or twice as long."""
    seats = len(seating.seats)
    terms, rounds = terms_of(seating.rules, seats), mean_rounds(seats, seating.wins)
    turns, moves = (
        rounds * exp(sum(map(mul, weights[seating.mode], terms))) for weights in (TURNS, MOVES)
    )
    seconds = sum(BOT_SECONDS if seat.is_bot else PERSON_SECONDS for seat in seating.seats) / seats
    return Length(round(turns), max(1, round(moves * seconds / 60)))


def terms_of(rules: Rules, seats: int) -> tuple[float, ...]:
    """The numbers whose weighted sum is the logarithm of a game's length."""
    crowd, size = log(seats / 2), log(rules.numbers / MAX_SLOTS)
    everyone = rules.ending is Ending.EVERYONE
    luck = [log(1 + rules.lucky_draws(seat)) for seat in range(seats)]
    return (
        1,
        crowd,
        size,
        crowd * size,
        sum(luck) / seats,
        min(luck) if everyone else max(luck),
        everyone,
        everyone * crowd,
        rules.ending is Ending.LAST_CHANCE,
        *(card in rules.without for card in ACTIONS),
    )


def mean_rounds(seats: int, wins: int) -> float:
    """How many rounds equal seats play, on average, until one of them has `wins`."""
    ways = [1]  # By rounds played: the orders of winners in which nobody has enough yet.
    for _ in range(seats):
        ways = [
            sum(
                comb(rounds, won) * ways[rounds - won]
                for won in range(wins)
                if 0 <= rounds - won < len(ways)
            )
            for rounds in range(len(ways) + wins - 1)
        ]
    return sum(count / pow(float(seats), rounds) for rounds, count in enumerate(ways))
