"""A lesson: a line and a pointing hand for each step."""

from collections.abc import Iterator

from supertrash.game.moves import Move
from supertrash.play.journey import place_of, stop_named
from supertrash.play.lessons import LESSONS, Lesson, LessonHost, lesson_named
from supertrash.play.progress import credit_lesson, credit_stop, current_child
from supertrash.play.steps import Step
from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.scenes.table.ground import Decor
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.table.source import Table, icon_button
from supertrash.scenes.table.sources.hosted import HostedSource
from supertrash.stage.widgets import Widget
from supertrash.words import Text, headings
from supertrash.words import lessons as words

_READING_TIME = 2.6


def open_lesson(services: Services, lesson: str, stop: str) -> TableScene:
    lesson = LESSONS[lesson].id if isinstance(lesson, int) else lesson
    return TableScene(services, LessonSource(services, lesson_named(lesson), stop))


class LessonSource(HostedSource):
    name = headings.LEARN
    leads = True
    host: LessonHost

    def __init__(self, services: Services, lesson: Lesson, stop: str) -> None:
        found, pupil = stop_named(stop), current_child(services.store)
        super().__init__(services, LessonHost(lesson, pupil))
        self.decor = Decor(place_of(found) if found else pupil.place, pupil.back)
        self._lesson, self._stop = lesson, stop

    @property
    def caption(self) -> Text:
        return words.CAPTION.format(moves=self.host.moves_made)

    @property
    def speed(self) -> float:
        """Never faster than normal, since a lesson is there to be watched."""
        return min(1, super().speed)

    @property
    def line(self) -> Text:
        return self.host.line

    @property
    def rest(self) -> float:
        return _READING_TIME if self.line else super().rest

    def widgets(self, table: Table) -> Iterator[Widget]:
        yield icon_button(table.board.layout.menu, words.LEAVE, "home", table.back)

    def back(self, table: Table) -> None:
        self.services.router.pop()

    def play(self, move: Move) -> list[Step]:
        """It is credited with its last move, so that quitting during the shout loses nothing."""
        steps, store, who = super().play(move), self.services.store, self.seating.seats[0].player
        if self.is_over:
            credit_lesson(store, who, self._lesson.id, self.host.played)
            if self._stop:
                credit_stop(store, who, self._stop)
        return steps

    def finish(self, *, pressed: bool = False) -> None:
        if self._stop:
            self.services.go_home(routes.Journey(self._stop, onward=pressed))
        else:
            self.services.router.pop()
