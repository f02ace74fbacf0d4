"""A child's journey."""

from supertrash.stage.router import Route
from supertrash.storage.gamelog import GameLog


class PlayLesson(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.lesson:open_lesson"
    lesson: str
    """Its id."""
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
