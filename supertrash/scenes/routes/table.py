"""A game at the table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from supertrash.model.seats import Seat
from supertrash.stage.router import Route
from supertrash.storage.gamelog import GameLog
from supertrash.words import Text


class PlayGame(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.game:open_game"
    log: GameLog


class Onward(NamedTuple):
    """The button that a shout ends with."""

    label: Text
    icon: str


class Shout(Route, frozen=True):
    scene = "supertrash.scenes.table.shout:ShoutScreen"
    caller: Seat
    others: Sequence[Seat]
    caption: Text
    then: Callable[[bool], object]
    """Called with whether `onward` was pressed."""
    onward: Onward | None = None
