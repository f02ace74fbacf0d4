"""Results, past games and help."""

from supertrash.model.records import Record
from supertrash.model.seating import Seating
from supertrash.stage.router import Route
from supertrash.storage.gamelog import GameLog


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
    scene = "supertrash.scenes.history.book:FamilyBookScreen"


class HowToPlay(Route, frozen=True):
    scene = "supertrash.scenes.help.howto:HowToPlayScreen"
    seating: Seating | None = None
    """Whose rules to show, if not those of the table last chosen."""


class About(Route, frozen=True):
    scene = "supertrash.scenes.help.about:AboutScreen"


class LicenceText(Route, frozen=True):
    scene = "supertrash.scenes.help.about:LicenceScreen"
    part: str
    text: str
