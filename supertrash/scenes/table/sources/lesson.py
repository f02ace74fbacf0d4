"""A lesson: a line and a pointing hand for each step."""

from collections.abc import Iterator

from supertrash.play.lessons import LESSONS, LessonHost
from supertrash.play.progress import credit_lesson, current_child
from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.table.source import Table, icon_button
from supertrash.scenes.table.sources.hosted import HostedSource
from supertrash.stage.widgets import Widget
from supertrash.words import Text, headings
from supertrash.words import lessons as words

_READING_TIME = 2.6


def open_lesson(services: Services, number: int) -> TableScene:
    return TableScene(services, LessonSource(services, number))


class LessonSource(HostedSource):
    name = headings.LEARN
    leads = True
    host: LessonHost

    def __init__(self, services: Services, number: int) -> None:
        super().__init__(services, LessonHost(LESSONS[number]))
        self._number = number

    @property
    def caption(self) -> Text:
        return words.CAPTION.format(moves=self.host.moves_made)

    @property
    def speed(self) -> float:
        """A lesson is there to be watched."""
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

    def finish(self) -> None:
        store = self.services.store
        credit_lesson(store, current_child(store).player, LESSONS[self._number].id, self.history)
        self.services.router.replace(routes.Medal(self._number, self.seating.seats[0]))
