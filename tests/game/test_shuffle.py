"""The shuffle is fair, and the same for a seed in every release."""

import os
import random
from collections import Counter
from hashlib import sha256
from itertools import pairwise, permutations

import pytest

from supertrash.game import Game
from supertrash.game.cards import Card
from supertrash.game.shuffle import shuffled
from tests.game.playing import play, run_down, truth

DEALS = 2000


def chi_squared(counts, expected):
    return sum((counts[cell] - mean) ** 2 / mean for cell, mean in expected.items())


def is_by_chance(statistic, freedom):
    """Whether a chi-squared statistic is within four standard deviations of its mean."""
    return abs(statistic - freedom) < 4 * (2 * freedom) ** 0.5


def fingerprint(codes):
    return f"{' '.join(codes[:5])} {sha256(' '.join(codes).encode()).hexdigest()[:12]}"


@pytest.fixture(scope="module")
def decks():
    return [Game.new("standard", seed=seed).events[0].deck for seed in range(DEALS)]


@pytest.mark.parametrize(
    ("mode", "seed", "promised"),
    [
        ("standard", 7, "incinerator incinerator G2 B9 B4 3e97d50a9818"),
        ("advanced", -1, "R5 B3 Y1 G1 Y1 23dd6f554291"),
        ("learner", 2**100, "B7 G4 R3 B8 trash ff2f838296d3"),
    ],
)
def test_the_deal_for_a_seed_is_a_promise(mode, seed, promised):
    assert fingerprint(Game.new(mode, seed=seed).events[0].deck) == promised


def test_the_reshuffles_for_a_seed_are_a_promise():
    game = Game.new("standard", seed=7)
    for promised in "recycle G1 B10 recycle G3 23d8618ff056", "B2 G8 G2 Y4 trash bc4591c5b786":
        play(run_down(game), "draw, discard")
        assert fingerprint(truth(game, "draw")) == promised


def test_a_reshuffle_comes_out_the_same_after_a_replay():
    game = run_down(Game.new("standard"))
    assert Game.replay(game.events).play("draw") == game.play("draw")


def test_a_game_is_unseeded_by_default_and_ignores_the_global_generator(monkeypatch):
    monkeypatch.setattr("supertrash.game.shuffle.os", os)  # Every other test's deals are seeded.
    deals = set()
    for _ in range(20):
        random.seed(0)
        deals.add(Game.new().events[0].deck)
    assert len(deals) == 20


def test_every_card_is_as_likely_in_every_place(decks):
    counts = Counter(cell for deck in decks for cell in enumerate(deck))
    copies = Counter(decks[0])
    expected = {(at, card): DEALS * n / 108 for at in range(108) for card, n in copies.items()}
    assert is_by_chance(chi_squared(counts, expected), 107 * (len(copies) - 1))


def test_twins_are_neighbours_no_more_or_less_than_by_chance(decks):
    together = sum(one is other for deck in decks for one, other in pairwise(deck))
    expected = DEALS * sum(n * (n - 1) for n in Counter(decks[0]).values()) / 108
    assert abs(together - expected) < 4 * expected**0.5


@pytest.mark.parametrize("varied", ["seed", "count"])
def test_every_order_of_a_pile_with_twins_is_as_likely(varied):
    pile = [Card.R1, Card.R1, Card.G2, Card.TRASH, Card.TRASH]
    orders = set(permutations(pile))
    counts = Counter(shuffled(pile, **{"seed": 1, "count": 1, varied: n}) for n in range(6000))
    expected = dict.fromkeys(orders, 6000 / len(orders))
    assert is_by_chance(chi_squared(counts, expected), len(orders) - 1)
