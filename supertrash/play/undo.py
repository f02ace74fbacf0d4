"""How far back an undo goes."""

from collections.abc import Sequence

from supertrash.game import events as ev
from supertrash.game.actions.base import Shown
from supertrash.game.state import State
from supertrash.game.turns import played_moves
from supertrash.game.view import view_of
from supertrash.model.seating import Seating, UndoRule
from supertrash.model.seats import Seat
from supertrash.play.quick import obvious_move


class UndoTrail:
    """Follows a game move by move, remembering what an undo needs to know."""

    def __init__(self, events: Sequence[ev.Event]) -> None:
        self._before: list[State] = []
        self._last_reveal = -1
        for move in played_moves(events):
            self.follow(move.before, move.events)

    @property
    def moves(self) -> int:
        return len(self._before)

    def follow(self, before: State, events: Sequence[ev.Event]) -> None:
        if any(_reveals(before, event) for event in events):
            self._last_reveal = len(self._before)
        self._before.append(before)

    def moves_kept(self, seating: Seating) -> int | None:
        """How many moves are left after an undo, or None if the table's rule allows none."""
        if seating.undo_rule is UndoRule.OFF:
            return None
        floor = self._last_reveal if seating.undo_rule is UndoRule.FAIR else -1
        for index in range(len(self._before) - 1, floor, -1):
            state = self._before[index]
            if _is_chosen(state, seating.mover(state)):
                return index
        return None


def _is_chosen(state: State, seat: Seat) -> bool:
    """Whether a person decides here. Going back to any other move would only repeat it."""
    return not seat.is_bot and not (seat.quick and obvious_move(view_of(state)) is not None)


def _reveals(before: State, event: ev.Event) -> bool:
    """Whether `event` shows a card that nobody had seen."""
    return isinstance(event, ev.Drew) or any(
        isinstance(change, Shown)
        and not before.tableaux[change.spot.seat].is_face_up(change.spot.slot)
        for change in ev.slot_changes(event)
    )
