"""Settings, devices and bedtime."""

from collections.abc import Callable, Sequence

from supertrash.stage.router import Route
from supertrash.stage.scene import Person
from supertrash.words import Text, grownups


class Settings(Route, frozen=True):
    scene = "supertrash.scenes.settings:SettingsScreen"


class GrownUpGate(Route, frozen=True):
    scene = "supertrash.scenes.widgets.grownups:GrownUpGate"
    question: Text
    then: Callable[[], object]
    label: Text = grownups.CONFIRM
    icon: str = "icons/bin"
    """Those of the button that goes ahead."""


class Goodnight(Route, frozen=True):
    scene = "supertrash.scenes.goodnight:Goodnight"


class Controls(Route, frozen=True):
    scene = "supertrash.scenes.devices.controls:ControlsScreen"


class Controllers(Route, frozen=True):
    scene = "supertrash.scenes.devices.claiming:ClaimingScreen"
    people: Sequence[Person]


class LetterBoard(Route, frozen=True):
    scene = "supertrash.scenes.devices.letter_board:LetterBoard"
    label: Text
    text: str
    limit: int
    on_change: Callable[[str], object]
