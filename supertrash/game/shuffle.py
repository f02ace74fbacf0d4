"""Shuffles that depend on nothing but the game's seed."""

import os
from collections.abc import Iterable
from hashlib import blake2b

from supertrash.game.cards import Card


def new_seed() -> int:
    """128 bits from the operating system."""
    return int.from_bytes(os.urandom(16))


def shuffled(cards: Iterable[Card], seed: int, count: int) -> tuple[Card, ...]:
    """The order of `cards` after shuffle number `count` of a game; the deal is number 0.

    Each card is ranked by a hash of (seed, count, card, which copy of it). Unlike
    `random.shuffle`, that gives the same order in every Python release and whatever order the
    cards came in. The deal for a seed is a promise: this must never change.
    """
    copies: dict[Card, int] = {}
    ranked, shuffle = [], f"{seed}:{count}:"
    for card in cards:
        copy = copies[card] = copies.get(card, 0) + 1
        rank = blake2b((shuffle + card + f":{copy}").encode(), digest_size=16).digest()
        ranked.append((rank, card))
    return tuple([card for _, card in sorted(ranked)])
