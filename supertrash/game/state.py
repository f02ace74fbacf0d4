"""The state of a game: its public part, and the full state with hidden cards."""

from functools import lru_cache
from typing import Any, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from supertrash.game.cards import Card, Mode
from supertrash.game.rules import RULEBOOK, Ending, Rules
from supertrash.game.tableau import Tableau


class Spot(NamedTuple):
    """One slot of one seat."""

    seat: int
    slot: int


class PublicState(Struct, frozen=True, gc=False):
    """The fields that `State` and `View` share. Piles are top first."""

    mode: Mode
    discard: tuple[Card, ...]
    to_move: int
    turn_of: int
    """Whose turn it is. Another seat is to move only to call, when a swap completes it."""
    turns_taken: tuple[int, ...]
    """How many turns each seat has played to the end."""
    rules: Rules = RULEBOOK
    hand: Card | None = None
    must_place: bool = False
    """The held card was taken from the discard pile."""
    barred_slot: int | None = None
    """The slot where the held card lay face up, and so cannot go straight back."""
    aside: int = 0
    """How many Incinerators have been set aside in this turn."""
    complete: bool = False
    """The tableau of the seat to move is complete."""
    lucky: int = 0
    """The lucky draws left in this turn. Placing a card or using an Incinerator leaves none."""
    called: tuple[int, ...] = ()
    """The seats that have called, in that order."""
    last_turns: tuple[int, ...] = ()
    """The seats whose last-chance turn has yet to begin, in order."""
    winner: int | None = None
    """The first to call, once the game is over."""
    is_puzzle: bool = False
    """There is no draw pile, and none is ever made."""

    @property
    def aside_cards(self) -> tuple[Card, ...]:
        return (Card.INCINERATOR,) * self.aside

    @property
    def is_last_chance(self) -> bool:
        """Whether the last-chance turns are running."""
        return bool(self.called) and self.rules.ending is Ending.LAST_CHANCE and self.winner is None

    @property
    def next_up(self) -> tuple[int, ...]:
        """The seats that have a turn to come, in the order of those turns."""
        if self.called and self.rules.ending is not Ending.EVERYONE:
            return self.last_turns
        return clockwise(self.turn_of, len(self.turns_taken), self.called)

    @property
    def burning(self) -> int | None:
        """The seat that will lose its turn to an Incinerator that is set aside."""
        if not self.aside or self.is_last_chance or len(self.next_up) < 2:
            return None
        return self.next_up[0]


@lru_cache(maxsize=256)
def clockwise(seat: int, seats: int, called: tuple[int, ...]) -> tuple[int, ...]:
    """The seats that have not called, from the one after `seat` round to `seat` itself."""
    order = [(seat + step) % seats for step in range(1, seats + 1)]
    return tuple([each for each in order if each not in called])


class State(PublicState, frozen=True, gc=False, kw_only=True):
    """The full state, hidden cards included."""

    seed: int
    tableaux: tuple[Tableau, ...]
    draw: tuple[Card, ...]
    reshuffles: int = 0

    def card_at(self, seat: int, slot: int) -> Card:
        return self.tableaux[seat].cards[slot - 1]

    def tableaux_with(
        self, seat: int, slot: int, card: Card, *, face_up: bool
    ) -> tuple[Tableau, ...]:
        """The tableaux as they would be with `card` in that slot."""
        changed = list(self.tableaux)
        changed[seat] = changed[seat].put(slot, card, face_up=face_up)
        return tuple(changed)

    def traded(self, one: Spot, other: Spot) -> Self:
        """This state with two cards changing places, each keeping its facing."""
        tableaux = list(self.tableaux)
        for (seat, slot), (to_seat, to_slot) in (one, other), (other, one):
            card, face_up = self.card_at(seat, slot), self.tableaux[seat].is_face_up(slot)
            tableaux[to_seat] = tableaux[to_seat].put(to_slot, card, face_up=face_up)
        return replace(self, tableaux=tuple(tableaux))

    def to_dict(self) -> dict[str, Any]:
        """Everything, hidden cards included, in plain types. Face-down codes start with "?"."""
        return {
            "mode": str(self.mode),
            "to_move": self.to_move,
            "hand": self.hand and str(self.hand),
            "aside": self.aside,
            "tableaux": [
                [
                    str(card) if face else f"?{card}"
                    for card, face in zip(tableau.cards, tableau.faces, strict=True)
                ]
                for tableau in self.tableaux
            ],
            "draw": [str(card) for card in self.draw],
            "discard": [str(card) for card in self.discard],
            "called": list(self.called),
            "winner": self.winner,
        }
