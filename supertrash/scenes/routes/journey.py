"""A child's journey."""

from supertrash.model.seats import Seat
from supertrash.stage.router import Route


class Lesson(Route, frozen=True):
    scene = "supertrash.scenes.table.sources.lesson:open_lesson"
    number: int
    """Its place among the lessons, from 0."""
    stop: str = ""
    """The id of the journey's stop that it is, if it is one."""


class Medal(Route, frozen=True):
    scene = "supertrash.scenes.table.medal:Medal"
    lesson: int
    pupil: Seat
    stop: str = ""


class Journey(Route, frozen=True):
    scene = "supertrash.scenes.journey.map:JourneyMap"
    after: str = ""
    """The id of the stop that has just been played."""


class Meeting(Route, frozen=True):
    scene = "supertrash.scenes.journey.meeting:Meeting"
    stop: str


class JourneyEnd(Route, frozen=True):
    scene = "supertrash.scenes.journey.ending:JourneyEnd"
