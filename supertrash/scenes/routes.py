"""Every screen that can be opened, as a plain value that holds its arguments.

A screen's module is not imported until the title is up, which keeps the launch quick and lets
any screen lead to any other. A test checks each route's fields against its screen.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from supertrash.model.history import Record
from supertrash.model.progress import Who
from supertrash.model.seating import Seating
from supertrash.model.seats import Seat
from supertrash.play.puzzles.puzzle import Puzzle
from supertrash.stage.ui import Person, Route
from supertrash.storage.gamelog import GameLog
from supertrash.words import Text, menus


class DialogButton(NamedTuple):
    """One of a dialog's buttons."""

    id: str
    label: Text
    icon: str
    then: Callable[[], object] | None = None
    says: Text = ""


class Oops(Route, frozen=True):
    scene = "supertrash.scenes.dialogs:OopsScreen"
    log_file: Path | None


class Repairing(Route, frozen=True):
    scene = "supertrash.scenes.dialogs:RepairingScreen"
    progress: Callable[[], float | None]


class Dialog(Route, frozen=True):
    scene = "supertrash.scenes.dialogs:DialogScreen"
    message: Text
    picture: str = "icons/warning"
    answers: Sequence[DialogButton] = (DialogButton("ok", menus.OK, "icons/tick"),)
    details: Sequence[Text] = ()


class Vacancy(NamedTuple):
    """Where a newcomer is to sit."""

    seat: int | None = None
    """The team to join or the bot to take over from. None is any free seat."""
    log: GameLog | None = None
    """The game in play. None is the game that is being set up."""


class Title(Route, frozen=True):
    scene = "supertrash.scenes.title:TitleScreen"


class WhoPlays(Route, frozen=True):
    scene = "supertrash.scenes.setup.who:WhoPlaysScreen"


class WhichGame(Route, frozen=True):
    scene = "supertrash.scenes.setup.what:WhichGameScreen"


class FirstTurn(Route, frozen=True):
    scene = "supertrash.scenes.setup.first_turn:FirstTurnScreen"
    seating: Seating


class Picker(Route, frozen=True):
    scene = "supertrash.scenes.setup.picker:PickerScreen"
    vacancy: Vacancy


class PlayerCard(Route, frozen=True):
    scene = "supertrash.scenes.person.card:open_player"
    player: int


class SeatCard(Route, frozen=True):
    scene = "supertrash.scenes.person.card:open_seat"
    seat: int
    log: GameLog | None = None


class NewPlayer(Route, frozen=True):
    scene = "supertrash.scenes.person.card:open_new"
    vacancy: Vacancy | None = None
    """Where they will sit, if they will."""
    choose: bool = False
    """Whether they become the current child."""


class Pause(Route, frozen=True):
    scene = "supertrash.scenes.setup.pause:PauseScreen"
    log: GameLog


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


class PlayLesson(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.lesson:open_lesson"
    lesson: str
    """The lesson's id."""
    stop: str = ""
    """The id of the journey's stop that it is, if it is one."""


class Journey(Route, frozen=True):
    scene = "supertrash.scenes.journey.map:JourneyScreen"
    after: str = ""
    """The id of the stop that has just been played."""
    onward: bool = False
    """Whether the child has already asked for the next one."""


class Travellers(Route, frozen=True):
    scene = "supertrash.scenes.journey.travellers:TravellersScreen"
    setting_out: bool = False


class PlayStop(Route, frozen=True):
    scene = "supertrash.scenes.journey.stop:open_stop"
    log: GameLog


class JourneyEnd(Route, frozen=True):
    scene = "supertrash.scenes.journey.ending:JourneyEndScreen"


class PlayPuzzle(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.puzzle:open_puzzle"
    puzzle: Puzzle
    stop: str = ""
    """The id of the journey's stop that it is, if it is one."""


class Puzzles(Route, frozen=True):
    scene = "supertrash.scenes.puzzles:PuzzlesScreen"


class Album(Route, frozen=True):
    scene = "supertrash.scenes.album.screen:AlbumScreen"
    new: tuple[tuple[Who, tuple[str, ...]], ...] = ()
    """Each person who has just earned stickers, with their ids. Their albums are shown in turn.

    With nobody, it is the current child's.
    """


class GrownUps(Route, frozen=True):
    scene = "supertrash.scenes.grown_ups:GrownUpsScreen"


class WatchReplay(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.replay:open_replay"
    record: Record
    catch_up: bool = False
    """Whether it opens paused, one round of turns before the end."""


class Results(Route, frozen=True):
    scene = "supertrash.scenes.results.screen:ResultsScreen"
    log: GameLog


class FamilyBook(Route, frozen=True):
    scene = "supertrash.scenes.family_book.screen:FamilyBookScreen"


class HowToPlay(Route, frozen=True):
    scene = "supertrash.scenes.howto.screen:HowToPlayScreen"
    seating: Seating | None = None
    """Whose rules to show, if not those of the table last chosen."""


class About(Route, frozen=True):
    scene = "supertrash.scenes.about:AboutScreen"


class LicenceText(Route, frozen=True):
    scene = "supertrash.scenes.about:LicenceScreen"
    part: str
    text: str


class EditSettings(Route, frozen=True):
    scene = "supertrash.scenes.settings.screen:SettingsScreen"


class GrownUpGate(Route, frozen=True):
    scene = "supertrash.scenes.grown_ups:GrownUpGateScreen"
    question: Text
    then: Callable[[], object]
    label: Text = menus.CONFIRM
    icon: str = "icons/bin"
    """The label and icon of the confirm button."""


class Goodnight(Route, frozen=True):
    scene = "supertrash.scenes.goodnight:GoodnightScreen"


class EditControls(Route, frozen=True):
    scene = "supertrash.scenes.settings.controls:ControlsScreen"


class ClaimControllers(Route, frozen=True):
    scene = "supertrash.scenes.settings.controllers:ControllersScreen"
    people: Sequence[Person]


class LetterBoard(Route, frozen=True):
    scene = "supertrash.scenes.letter_board:LetterBoardScreen"
    label: Text
    text: str
    limit: int
    on_change: Callable[[str], object]
