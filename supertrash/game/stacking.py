"""Builds a whole deck from the few cards that matter, for lessons and tests."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from supertrash.game.cards import Card, Mode
from supertrash.game.game import Game
from supertrash.game.house import house_rules
from supertrash.game.shuffle import shuffled

ANY = "-"


def stacked_game(
    mode: str, tableaux: Sequence[str], discard: str = ANY, draw: str = "", **house: Any
) -> Game:
    """A game dealt as written, in codes parted by spaces, where "-" is any spare card.

    Each tableau has as many slots as it has codes. Spare cards follow `draw` in the draw pile.
    """
    codes = " ".join([*tableaux, discard, draw]).split()
    wanted = Counter(Card(code) for code in codes if code != ANY)
    whole = house_rules(house, len(tableaux)).deck(Mode(mode))
    spare = iter(shuffled((Counter(whole) - wanted).elements(), seed=0, count=0))
    deck = [next(spare) if code == ANY else code for code in codes]
    slots = [len(tableau.split()) for tableau in tableaux]
    return Game.new(mode, seed=0, deck=[*deck, *spare], slots=slots, house=house)
