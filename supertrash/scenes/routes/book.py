"""Results, past games and help."""

from collections.abc import Sequence

from supertrash.game.events import Event
from supertrash.model.records import Record
from supertrash.model.seats import Seat
from supertrash.stage.router import Route
from supertrash.storage.gamelog import GameLog


class GrownUps(Route, frozen=True):
    scene = "supertrash.scenes.grown_ups:GrownUps"


class Replay(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.replay:open_replay"
    record: Record


class ChildReport(Route, frozen=True):
    scene = "supertrash.scenes.child_report:ChildReport"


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
