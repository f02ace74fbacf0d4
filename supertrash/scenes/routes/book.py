"""Results, past games and help."""

from supertrash.model.records import Record
from supertrash.model.seating import Seating
from supertrash.stage.router import Route
from supertrash.storage.gamelog import GameLog


class GrownUps(Route, frozen=True):
    scene = "supertrash.scenes.grown_ups:GrownUps"


class Replay(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.replay:open_replay"
    record: Record
    catch_up: bool = False
    """Whether it opens paused, one round of turns before the end."""


class Results(Route, frozen=True):
    scene = "supertrash.scenes.results.screen:Results"
    log: GameLog


class FamilyBook(Route, frozen=True):
    scene = "supertrash.scenes.history.book:FamilyBook"


class HowToPlay(Route, frozen=True):
    scene = "supertrash.scenes.help.howto:HowToPlay"
    seating: Seating | None = None
    """Whose rules to show, if not those of the table last chosen."""


class About(Route, frozen=True):
    scene = "supertrash.scenes.help.about:About"


class LicenceText(Route, frozen=True):
    scene = "supertrash.scenes.help.about:LicenceText"
    part: str
    text: str
