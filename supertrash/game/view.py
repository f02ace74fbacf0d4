"""What everyone at the table knows. Bots, hints and the screen get nothing else."""

from operator import attrgetter

from msgspec.structs import replace

from supertrash.game.cards import Card
from supertrash.game.events import Dealt, Event, Reshuffled
from supertrash.game.legal import legal_moves
from supertrash.game.moves import Move
from supertrash.game.state import PublicState, State
from supertrash.game.tableau import Faces, Tableau

_public_fields = attrgetter(*PublicState.__struct_fields__)


class View(PublicState, frozen=True, kw_only=True):
    """What can be seen of a `State`, with the legal moves and the public log."""

    tableaux: tuple[Faces, ...]
    draw_count: int
    legal_moves: tuple[Move, ...]
    history: tuple[Event, ...]

    def face_at(self, seat: int, slot: int) -> Card | None:
        """The card in that slot, or None if it is face down."""
        return self.tableaux[seat][slot - 1]


def view_of(state: State, history: tuple[Event, ...] = ()) -> View:
    """`history` must hold `public` events only."""
    return View(
        *_public_fields(state),
        tableaux=tuple([tableau.faces for tableau in state.tableaux]),
        draw_count=len(state.draw),
        legal_moves=legal_moves(state),
        history=history,
    )


def imagined(view: View) -> State:
    """A `State` built from a view, with Trash for every hidden card, so that moves can be tried."""
    return State(
        *_public_fields(view),
        seed=0,
        tableaux=tuple(
            Tableau(tuple([face or Card.TRASH for face in faces]), faces) for faces in view.tableaux
        ),
        draw=(Card.TRASH,) * view.draw_count,
    )


def public(event: Event) -> Event:
    """`event` without its secrets. A reshuffle shows which cards went in, but not their order.

    A deal shows no deck at all, so that it cannot pass for a real one.
    """
    if isinstance(event, Dealt):
        return replace(event, seed=0, deck=())
    if isinstance(event, Reshuffled):
        return Reshuffled(tuple(sorted(event.order)))
    return event
