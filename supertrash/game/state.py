"""A game at one moment: the part that everyone knows, and the whole truth."""

from typing import Any, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from supertrash.game.cards import Card, Mode
from supertrash.game.rules import RULEBOOK, Rules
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
    rules: Rules = RULEBOOK
    hand: Card | None = None
    must_place: bool = False
    """The held card was taken from the discard pile (rule 9)."""
    barred_slot: int | None = None
    """Where the held card was lifted from, if it was face up there (rule 10)."""
    aside: int = 0
    """How many Incinerators have been set aside in this turn."""
    complete: bool = False
    """The tableau of the seat to move is complete."""
    winner: int | None = None


class State(PublicState, frozen=True, gc=False, kw_only=True):
    """The whole truth, hidden cards included."""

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
            "winner": self.winner,
        }
