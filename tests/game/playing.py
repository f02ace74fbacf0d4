"""Ways to play and look at a game in a test."""

import random

import pytest

from supertrash.game import Game, IllegalMove

MODES = ("learner", "standard", "advanced")
ACTION_CODES = ("compost", "recycle", "dumpster", "landfill", "incinerator")
TEN = "- - - - - - - - - -"
"""A full-sized tableau of cards that do not matter."""


def play(game, script):
    """Plays moves parted by commas, or by semicolons between turns. Returns the game."""
    for move in script.replace(";", ",").split(","):
        game.play(move.strip())
    return game


def legal(game):
    return {str(move) for move in game.legal_moves()}


def truth(game, key):
    return game.state.to_dict()[key]


def tableau(game, seat):
    """A seat's codes, with "?" before each that is face down."""
    return " ".join(truth(game, "tableaux")[seat])


def refusal(game, move):
    """Why `move` is refused. Also checks that the attempt changed nothing."""
    before = game.events, game.state, game.legal_moves(), game.view()
    with pytest.raises(IllegalMove) as refused:
        game.play(move)
    assert (game.events, game.state, game.legal_moves(), game.view()) == before
    return str(refused.value)


def run_down(game, leaving=0):
    """Everyone draws and discards until the draw pile has `leaving` cards. Returns the game."""
    while len(game.state.draw) > leaving:
        play(game, "draw, discard")
    return game


def random_moves(game, seed, cap):
    """Plays up to `cap` random moves, yielding each after it is made.

    A discard is seldom chosen when there is another move, so that games make headway.
    """
    chance = random.Random(seed)
    for _ in range(cap):
        moves = game.legal_moves()
        if not moves:
            return
        keen = [move for move in moves if str(move) != "discard"]
        move = chance.choice(keen if keen and chance.random() < 0.85 else moves)
        game.play(move)
        yield move


def random_house(chance, seats):
    """Any mix of house rules. Each is left alone some of the time."""
    house = {
        "without": chance.sample(ACTION_CODES, chance.randint(1, 5)),
        "numbers": chance.choice([5, 5, 6, 7, 8, 9]),
        "lucky": [chance.randint(0, 2) for _ in range(seats)],
        "ending": chance.choice(["everyone", "last-chance"]),
    }
    return {key: value for key, value in house.items() if chance.random() < 0.7}


def house_game(seed, mode=None):
    """A fresh deal under a random mix of house rules; a third have short tableaux."""
    chance = random.Random(seed)
    seats = chance.randint(2, 5)
    house = random_house(chance, seats)
    short = [chance.randint(1, house.get("numbers", 10)) for _ in range(seats)]
    slots = chance.choice([None, None, short])
    return Game.new(mode or MODES[seed % 3], seats, seed % seats, seed, slots=slots, house=house)


def random_house_games(count, cap=600):
    for seed in range(count):
        game = house_game(seed)
        list(random_moves(game, seed, cap))
        yield game


def random_games(count, cap=300):
    """Seeded games in every mode and seat count; a third of them have short tableaux."""
    for seed in range(count):
        chance = random.Random(seed)
        seats = 2 + seed % 4
        slots = [chance.randint(1, 10) for _ in range(seats)] if seed % 9 < 3 else None
        game = Game.new(MODES[seed % 3], seats, first=seed % seats, seed=seed, slots=slots)
        if seed % 5 == 0:
            run_down(game, leaving=3)
        list(random_moves(game, seed, cap))
        yield game
