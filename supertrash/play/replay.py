"""A stored game, stepped through a move at a time."""

from collections.abc import Sequence

from supertrash.game.events import Event, TurnBegan
from supertrash.game.fold import fold
from supertrash.game.game import checked
from supertrash.game.state import State
from supertrash.game.turns import PlayedMove, played_moves
from supertrash.game.view import View, public, view_of
from supertrash.play.steps import Step, steps_from, steps_since


class Replay:
    """A stored game being watched. `position` counts the moves made; 0 is just after the deal."""

    def __init__(self, events: Sequence[Event]) -> None:
        dealt, state = next(fold(events))
        self._moves = [PlayedMove(state, [dealt], state), *played_moves(events)]
        self.position = 0

    @property
    def length(self) -> int:
        return len(self._moves) - 1

    @property
    def state(self) -> State:
        """The full state at this position, hidden cards included."""
        return self._moves[self.position].after

    @property
    def view(self) -> View:
        return view_of(self.state)

    @property
    def is_finished(self) -> bool:
        """Whether the game was played to its end, so that its hidden cards are no secret."""
        return self._moves[-1].after.winner is not None

    @property
    def follows_its_shuffle(self) -> bool:
        """Whether replaying the moves from the deal produces exactly the logged cards."""
        try:
            checked([event for move in self._moves for event in move.events])
        except ValueError:
            return False
        return True

    @property
    def history(self) -> list[Event]:
        """The public events so far."""
        made = self._moves[: self.position + 1]
        return [public(event) for move in made for event in move.events]

    def steps_since(self, count: int) -> list[Step]:
        """What followed the first `count` events, as far as `position`."""
        made = self._moves[: self.position + 1]
        return steps_since([event for move in made for event in move.events], count)

    def seek(self, position: int) -> None:
        self.position = min(self.length, max(0, position))

    def seek_last_round(self) -> None:
        """Goes to where the seat that is to move at the end began its previous turn."""
        mover = self._moves[-1].after.to_move
        starts = [
            position
            for position, move in enumerate(self._moves)
            if any(isinstance(each, TurnBegan) and each.seat == mover for each in move.events)
        ]
        self.position = starts[-2] if len(starts) > 1 else 0

    def forward(self) -> list[Step]:
        """Makes the next move, if there is one, and returns its steps."""
        if self.position == self.length:
            return []
        self.position += 1
        move = self._moves[self.position]
        return steps_from(move.before, move.events)
