"""Every screen that can be opened, as a plain value that holds its arguments.

A screen's module is not imported until the title is up, which keeps the launch quick and lets
any screen lead to any other. A test checks each route's fields against its screen.
"""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import NamedTuple

from supertrash.game.events import Event
from supertrash.model.places import Place
from supertrash.model.records import Record
from supertrash.model.seats import Seat
from supertrash.play.puzzles.puzzle import Puzzle as Position
from supertrash.stage.actions import Action, Device
from supertrash.stage.router import Route
from supertrash.stage.scene import Person
from supertrash.storage.gamelog import GameLog
from supertrash.words import Text, common, grownups


class Answer(NamedTuple):
    """One of a dialog's buttons."""

    id: str
    label: Text
    icon: str
    then: Callable[[], object] | None = None
    says: Text = ""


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


class Gift(NamedTuple):
    """The ids of the rewards that one person has newly earned."""

    who: int | None
    rewards: Sequence[str]


class Title(Route, frozen=True):
    scene = "supertrash.scenes.title:Title"


class GrownUps(Route, frozen=True):
    scene = "supertrash.scenes.grown_ups:GrownUps"


class Unfinished(Route, frozen=True):
    scene = "supertrash.scenes.unfinished:Unfinished"
    games: Sequence[GameLog]


class Settings(Route, frozen=True):
    scene = "supertrash.scenes.settings:SettingsScreen"


class Languages(Route, frozen=True):
    scene = "supertrash.scenes.languages:Languages"


class Oops(Route, frozen=True):
    scene = "supertrash.scenes.oops:Oops"
    log_file: Path | None


class Repairing(Route, frozen=True):
    scene = "supertrash.scenes.repairing:Repairing"
    progress: Callable[[], float | None]


class Dialog(Route, frozen=True):
    scene = "supertrash.scenes.widgets.dialog:Dialog"
    message: Text
    picture: str = "icons/warning"
    answers: Sequence[Answer] = (Answer("ok", common.OK, "icons/tick"),)
    details: Sequence[Text] = ()


class GrownUpGate(Route, frozen=True):
    scene = "supertrash.scenes.widgets.grownups:GrownUpGate"
    question: Text
    then: Callable[[], object]
    label: Text = grownups.CONFIRM
    icon: str = "icons/bin"
    """Those of the button that goes ahead."""


# The table


class Game(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.game:open_game"
    log: GameLog


class Lesson(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.lesson:open_lesson"
    number: int
    """Its place among the lessons, from 0."""
    stop: str = ""
    """The id of the journey's stop that it is, if it is one."""


class Puzzle(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.puzzle:open_puzzle"
    puzzle: Position
    player: Seat
    place: Place
    on_solved: Callable[[Sequence[Event]], object]


class Replay(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.replay:open_replay"
    record: Record


class Shout(Route, frozen=True):
    scene = "supertrash.scenes.table.shout:Shout"
    caller: Seat
    others: Sequence[Seat]
    caption: Text
    then: Callable[[], object]


class Medal(Route, frozen=True):
    scene = "supertrash.scenes.table.medal:Medal"
    lesson: int
    pupil: Seat
    stop: str = ""


class Pause(Route, frozen=True):
    scene = "supertrash.scenes.setup.pause:Pause"
    log: GameLog
    reseat: Callable[[int, Seat], object]


# Setting up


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


# A child's own things


class Journey(Route, frozen=True):
    scene = "supertrash.scenes.journey.map:JourneyMap"
    after: str = ""
    """The id of the stop that has just been played."""


class Meeting(Route, frozen=True):
    scene = "supertrash.scenes.journey.meeting:Meeting"
    stop: str


class JourneyEnd(Route, frozen=True):
    scene = "supertrash.scenes.journey.ending:JourneyEnd"


class Puzzles(Route, frozen=True):
    scene = "supertrash.scenes.puzzles.menu:PuzzleMenu"


class Album(Route, frozen=True):
    scene = "supertrash.scenes.album.screen:Album"


class DressUp(Route, frozen=True):
    scene = "supertrash.scenes.album.dress_up:DressUp"


class Presents(Route, frozen=True):
    scene = "supertrash.scenes.album.presents:Presents"
    gifts: Sequence[Gift]


class ChildReport(Route, frozen=True):
    scene = "supertrash.scenes.child_report:ChildReport"


class Goodnight(Route, frozen=True):
    scene = "supertrash.scenes.goodnight:Goodnight"


class ChildPicker(Route, frozen=True):
    scene = "supertrash.scenes.setup.picker:ChildPicker"


# Past games


class Results(Route, frozen=True):
    scene = "supertrash.scenes.results.screen:Results"
    log: GameLog


class Race(Route, frozen=True):
    scene = "supertrash.scenes.results.race:RaceScreen"
    record: Record


class DeckCheck(Route, frozen=True):
    scene = "supertrash.scenes.results.deck_check:DeckCheck"
    events: Sequence[Event]
    seats: Sequence[Seat]


class History(Route, frozen=True):
    scene = "supertrash.scenes.history.screen:History"


class Deleted(Route, frozen=True):
    scene = "supertrash.scenes.history.deleted:Deleted"


class Scoreboard(Route, frozen=True):
    scene = "supertrash.scenes.history.scoreboard:Scoreboard"


class TurnLog(Route, frozen=True):
    scene = "supertrash.scenes.history.turn_log:TurnLog"
    events: Sequence[Event]
    seats: Sequence[Seat]


# Keys, controllers and switches


class Controls(Route, frozen=True):
    scene = "supertrash.scenes.devices.controls:ControlsScreen"


class Remap(Route, frozen=True):
    scene = "supertrash.scenes.devices.remap:RemapScreen"


class NewBinding(Route, frozen=True):
    scene = "supertrash.scenes.devices.remap:NewBinding"
    action: Action
    device: Device


class Controllers(Route, frozen=True):
    scene = "supertrash.scenes.devices.claiming:ClaimingScreen"
    people: Sequence[Person]


class LetterBoard(Route, frozen=True):
    scene = "supertrash.scenes.devices.letter_board:LetterBoard"
    label: Text
    text: str
    limit: int
    on_change: Callable[[str], object]


# Help


class HowToPlay(Route, frozen=True):
    scene = "supertrash.scenes.help.howto:HowToPlay"


class LessonMenu(Route, frozen=True):
    scene = "supertrash.scenes.help.lessons:LessonMenu"


class About(Route, frozen=True):
    scene = "supertrash.scenes.help.about:About"


class Licences(Route, frozen=True):
    scene = "supertrash.scenes.help.licences:Licences"


class LicenceText(Route, frozen=True):
    scene = "supertrash.scenes.help.licences:LicenceText"
    part: str
    text: str
