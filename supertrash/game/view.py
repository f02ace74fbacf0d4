"""What everyone at the table knows. Bots, hints and the screen get nothing else."""

from msgspec import Struct
from msgspec.structs import replace

from supertrash.game.cards import Card, Mode
from supertrash.game.events import Dealt, Event, Reshuffled
from supertrash.game.legal import legal_moves
from supertrash.game.moves import Move
from supertrash.game.rules import Rules
from supertrash.game.state import State
from supertrash.game.tableau import Faces


class View(Struct, frozen=True):
    """The fields of `State` that can be seen, with the legal moves and the public log."""

    mode: Mode
    tableaux: tuple[Faces, ...]
    draw_count: int
    discard: tuple[Card, ...]
    to_move: int
    hand: Card | None
    must_place: bool
    barred_slot: int | None
    aside: int
    complete: bool
    winner: int | None
    legal_moves: tuple[Move, ...]
    history: tuple[Event, ...]
    rules: Rules

    @property
    def burning(self) -> int | None:
        """The seat that will lose its turn to an Incinerator that is set aside."""
        return self.rules.next_seat(self.to_move, len(self.tableaux)) if self.aside else None


def view_of(state: State, history: tuple[Event, ...] = ()) -> View:
    """`history` must hold `public` events only."""
    return View(
        mode=state.mode,
        tableaux=tuple([tableau.faces for tableau in state.tableaux]),
        draw_count=len(state.draw),
        discard=state.discard,
        to_move=state.to_move,
        hand=state.hand,
        must_place=state.must_place,
        barred_slot=state.barred_slot,
        aside=state.aside,
        complete=state.complete,
        winner=state.winner,
        legal_moves=legal_moves(state),
        history=history,
        rules=state.rules,
    )


def public(event: Event) -> Event:
    """`event` without its secrets. A shuffle shows which cards went in, but not their order."""
    if isinstance(event, Dealt):
        return replace(event, seed=0, deck=tuple(sorted(event.deck)))
    if isinstance(event, Reshuffled):
        return Reshuffled(tuple(sorted(event.order)))
    return event
