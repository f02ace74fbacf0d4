"""The title and setting up."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from supertrash.model.seats import Seat
from supertrash.stage.router import Route
from supertrash.storage.gamelog import GameLog
from supertrash.words import Text


class Offer(NamedTuple):
    """Something to pick. With a `seat` it is shown as those who would sit there."""

    id: Hashable
    label: Text
    icon: str
    then: Callable[[], object]
    seat: Seat | None = None
    says: Text = ""
    selected: bool | None = None
    """None unless one of the offers is the present choice."""


class Title(Route, frozen=True):
    scene = "supertrash.scenes.title:Title"


class Unfinished(Route, frozen=True):
    scene = "supertrash.scenes.unfinished:Unfinished"
    games: Sequence[GameLog]


class Pause(Route, frozen=True):
    scene = "supertrash.scenes.setup.pause:Pause"
    log: GameLog
    reseat: Callable[[int, Seat], object]


class Seating(Route, frozen=True):
    scene = "supertrash.scenes.setup.seating:SeatingScreen"


class Tables(Route, frozen=True):
    scene = "supertrash.scenes.setup.tables:Tables"


class HouseRules(Route, frozen=True):
    scene = "supertrash.scenes.setup.house_rules:HouseRules"


class FirstTurn(Route, frozen=True):
    scene = "supertrash.scenes.setup.first_turn:FirstTurn"


class MoreChoices(Route, frozen=True):
    scene = "supertrash.scenes.setup.more_choices:MoreChoices"


class SeatEditor(Route, frozen=True):
    scene = "supertrash.scenes.setup.seat_editor:SeatEditor"
    index: int


class HandOver(Route, frozen=True):
    scene = "supertrash.scenes.setup.hand_over:HandOver"
    log: GameLog
    index: int
    reseat: Callable[[int, Seat], object]


class Helping(Route, frozen=True):
    scene = "supertrash.scenes.setup.helping:Helping"
    seat: Seat
    on_change: Callable[[Seat], object]


class Picker(Route, frozen=True):
    scene = "supertrash.scenes.setup.picker:Picker"
    title: Text
    icon: str
    cards: Sequence[Offer]


class Players(Route, frozen=True):
    scene = "supertrash.scenes.setup.picker:Players"


class PlayerEditor(Route, frozen=True):
    scene = "supertrash.scenes.setup.player_editor:PlayerEditor"
    seat: Seat
    on_save: Callable[[Seat], object]
    on_remove: Callable[[], object] | None = None


class ChildPicker(Route, frozen=True):
    scene = "supertrash.scenes.setup.picker:ChildPicker"
