"""A puzzle's position, and the keys by which duplicate puzzles are found."""

from collections.abc import Hashable

from msgspec import Struct

from supertrash.game.cards import ACTIONS, Card, Colour, Mode
from supertrash.game.decide import decide
from supertrash.game.moves import parse_move
from supertrash.game.state import State
from supertrash.game.tableau import Tableau, best_colour
from supertrash.model.seats import JourneyPlace

GRADES = (1, 2, 3, 4, 5)
PLACE_OF_GRADE = dict(zip(GRADES, JourneyPlace, strict=False))
"""Each grade's table, and the picture under its jigsaw."""
COLOURS = str(Mode.ADVANCED)
"""The one idea that is not an action card."""
IDEAS = (Card.COMPOST, Card.DUMPSTER, Card.RECYCLE, Card.INCINERATOR, COLOURS)
"""In the order in which they are taught. Each is also the id of its lesson."""


class Puzzle(Struct, frozen=True):
    """The fields are those of `supertrash puzzles --json`. Seat 0 is the player's."""

    id: str
    """Stored once it is solved, so it never comes to mean another puzzle."""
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
    def colour(self) -> Colour | None:
        """The colour to collect, if the cards must all be of one."""
        if self.mode is not Mode.ADVANCED:
            return None
        state = self.state
        for move in self.solution:
            state = decide(state, parse_move(move)).state
        return best_colour(state.tableaux[0].faces)

    @property
    def layout(self) -> Hashable:
        """A key shared by puzzles that differ only in colours, the opponent or the discard pile."""
        return tuple(card and (card.number or card) for card in (self.hand, *self.tableaux[0]))

    @property
    def shape(self) -> Hashable:
        """Like `layout`, but also ignoring how slots are numbered, and the filled ones."""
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
