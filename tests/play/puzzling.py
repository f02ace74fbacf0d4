"""Puzzles written out by hand."""

from supertrash.game.cards import Card, Mode
from supertrash.play.puzzles.puzzle import Puzzle


def puzzle(own, hand="compost", theirs="trash trash", discard=""):
    own, theirs, discard = (tuple(map(Card, row.split())) for row in (own, theirs, discard))
    return Puzzle("by-hand", 1, Mode.STANDARD, (own, theirs), discard, hand and Card(hand))
