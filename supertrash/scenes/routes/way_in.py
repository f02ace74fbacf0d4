"""The title, setting up, a person's card and the table's menu."""

from typing import NamedTuple

from supertrash.model.seating import Seating
from supertrash.stage.router import Route
from supertrash.storage.gamelog import GameLog


class Vacancy(NamedTuple):
    """Where a newcomer is to sit."""

    seat: int | None = None
    """The team to join or the bot to take over from. None is any free seat."""
    log: GameLog | None = None
    """The game in play. None is the game that is being set up."""


class Title(Route, frozen=True):
    scene = "supertrash.scenes.title:TitleScreen"


class WhoPlays(Route, frozen=True):
    scene = "supertrash.scenes.setup.seating:WhoPlaysScreen"


class WhichGame(Route, frozen=True):
    scene = "supertrash.scenes.setup.which_game:WhichGameScreen"


class FirstTurn(Route, frozen=True):
    scene = "supertrash.scenes.setup.first_turn:FirstTurnScreen"
    seating: Seating


class Picker(Route, frozen=True):
    scene = "supertrash.scenes.setup.picker:PickerScreen"
    vacancy: Vacancy


class PlayerCard(Route, frozen=True):
    scene = "supertrash.scenes.setup.person_card:open_player"
    player: int


class SeatCard(Route, frozen=True):
    scene = "supertrash.scenes.setup.person_card:open_seat"
    seat: int
    log: GameLog | None = None


class NewPlayer(Route, frozen=True):
    scene = "supertrash.scenes.setup.person_card:open_new"
    vacancy: Vacancy | None = None
    """Where they will sit, if they will."""
    choose: bool = False
    """Whether they become the current child."""


class Pause(Route, frozen=True):
    scene = "supertrash.scenes.setup.pause:PauseScreen"
    log: GameLog
