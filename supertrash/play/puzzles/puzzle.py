"""One puzzle, and what makes two of them alike."""

from collections.abc import Hashable

from msgspec import Struct

from supertrash.game.cards import ACTIONS, Card, Mode
from supertrash.game.state import State
from supertrash.game.tableau import Tableau

GRADES = (1, 2, 3, 4, 5)
COLOURS = str(Mode.ADVANCED)
"""The one idea that is not an action card."""


class Puzzle(Struct, frozen=True):
    """The fields are those of `supertrash puzzles --json`. Seat 0 is the player's."""

    id: str
    """Made from the position, so it never comes to mean another puzzle."""
    grade: int
    mode: Mode
    tableaux: tuple[tuple[Card, ...], ...]
    discard: tuple[Card, ...]
    hand: Card | None
    solution: tuple[str, ...] = ()
    """A shortest one, without the call."""

    @property
    def state(self) -> State:
        """The position, for the game's own rules to play."""
        return State(
            mode=self.mode,
            seed=0,
            tableaux=tuple(Tableau(cards, cards) for cards in self.tableaux),
            draw=(),
            discard=self.discard,
            hand=self.hand,
            to_move=0,
            turn_of=0,
            turns_taken=(0, 0),
            is_puzzle=True,
        )

    @property
    def ideas(self) -> frozenset[str]:
        """What a player must know, named as the lessons are: action cards, and `COLOURS`."""
        cards = {str(card) for card in (self.hand, *self.tableaux[0]) if card in ACTIONS}
        return frozenset(cards | ({COLOURS} if self.mode is Mode.ADVANCED else set()))

    @property
    def layout(self) -> Hashable:
        """The same for puzzles that differ only in colours, the opponent or the bin."""
        return tuple(card and (card.number or card) for card in (self.hand, *self.tableaux[0]))

    @property
    def shape(self) -> Hashable:
        """The same also when slots are renumbered, or filled ones are added."""
        own = self.tableaux[0]
        return self._trail(self.hand), *sorted(
            self._trail(card) for slot, card in enumerate(own, 1) if card.number != slot
        )

    def _trail(self, card: Card | None) -> tuple[int, str]:
        """How many slots a chain from `card` would fill, and the card that would stop it."""
        own, filled = self.tableaux[0], set[int]()
        while card and card.number:
            if card.number in filled:
                return len(filled), "loop"
            if own[card.number - 1].number == card.number:
                return len(filled), Card.TRASH  # It is of no more use than that.
            filled.add(card.number)
            card = own[card.number - 1]
        return len(filled), card or ""
