"""Settings, devices and bedtime."""

from collections.abc import Callable, Sequence

from supertrash.stage.router import Route
from supertrash.stage.scene import Person
from supertrash.words import Text, grownups


class EditSettings(Route, frozen=True):
    scene = "supertrash.scenes.settings:SettingsScreen"


class GrownUpGate(Route, frozen=True):
    scene = "supertrash.scenes.widgets.grownups:GrownUpGateScreen"
    question: Text
    then: Callable[[], object]
    label: Text = grownups.CONFIRM
    icon: str = "icons/bin"
    """Those of the button that goes ahead."""


class Goodnight(Route, frozen=True):
    scene = "supertrash.scenes.goodnight:GoodnightScreen"


class EditControls(Route, frozen=True):
    scene = "supertrash.scenes.devices.controls:ControlsScreen"


class ClaimControllers(Route, frozen=True):
    scene = "supertrash.scenes.devices.claiming:ControllersScreen"
    people: Sequence[Person]


class LetterBoard(Route, frozen=True):
    scene = "supertrash.scenes.devices.letter_board:LetterBoardScreen"
    label: Text
    text: str
    limit: int
    on_change: Callable[[str], object]
