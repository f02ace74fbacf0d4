"""Fits `play/length.py` to games between Easy and Medium bots, and rewrites its weights.

    uv run --with numpy python -m tests.bench.length_fit

The error that it prints is for mixes of rules that were left out of the fit.
"""

import random
from pathlib import Path

import numpy as np

from supertrash.bots import make_bot
from supertrash.game import Game
from supertrash.game.cards import Mode
from supertrash.play import length_weights
from supertrash.play.length import terms_of
from tests.game.playing import random_house

MIXES = 130
HELD_OUT = 30
GAMES = 24


def measured(mode, number):
    """The terms of one random mix, and its mean turns and moves."""
    chance = random.Random(f"{mode}:{number}")
    seats = chance.randint(2, 5)
    house = {
        key: value for key, value in random_house(chance, seats).items() if chance.random() < 0.75
    }
    turns = moves = 0
    for each in range(GAMES):
        game = Game.new(mode, seats, seed=chance.getrandbits(64), house=house)
        bots = [make_bot(("easy", "medium")[(seat + each) % 2], each) for seat in range(seats)]
        while game.state.winner is None:
            game.play(bots[game.state.to_move].choose(game.view()))
            moves += 1
        turns += sum(game.state.turns_taken) + 1
    return terms_of(game.state.rules, seats), (turns / GAMES, moves / GAMES)


def main():
    tables = {"TURNS": [], "MOVES": []}
    for mode in Mode:
        terms, means = map(np.array, zip(*(measured(mode, n) for n in range(MIXES)), strict=True))
        weights = np.linalg.lstsq(terms[HELD_OUT:], np.log(means[HELD_OUT:]))[0]
        error = abs(np.exp(terms[:HELD_OUT] @ weights) / means[:HELD_OUT] - 1)[:, 0]
        print(
            f"{mode}: turns out by {np.median(error):.0%} at the median, {max(error):.0%} at worst"
        )
        for rows, column in zip(tables.values(), weights.T, strict=True):
            rows.append(f'    "{mode}": ({", ".join(f"{round(w, 2) + 0:g}" for w in column)}),\n')
    text = '"""The weights of `length.terms_of`. Written by tests/bench/length_fit.py."""\n'
    text += "# ruff: noqa: E501\n\n# fmt: off\n"
    text += "".join(f"{name} = {{\n{''.join(rows)}}}\n" for name, rows in tables.items())
    Path(length_weights.__file__).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
