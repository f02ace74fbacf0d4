"""A lesson: a line and a pointing hand for each step."""

from collections.abc import Iterator

from supertrash.game.cards import Card
from supertrash.game.moves import Move
from supertrash.play.journey import place_of, stop_named
from supertrash.play.lessons import LESSONS, Lesson, LessonHost, lesson_named
from supertrash.play.progress import credit_lesson, credit_stop, current_child
from supertrash.play.steps import Step
from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.scenes.table.motion.animation import Feeling, Reaction
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.table.sources.base import HostedSource, Table, icon_button
from supertrash.scenes.table.view.ground import Decor
from supertrash.scenes.widgets.cards import card_art, style_for
from supertrash.stage.draw import PAPER
from supertrash.stage.tween import Tween
from supertrash.stage.ui import FILL, SMALL_GAP, Layout, Panel, Picture, Share, Widget
from supertrash.words import Text, menus
from supertrash.words import help as words

_READING_TIME = 2.6
_GOAL = tuple(map(Card, ("R1", "B2", "G3", "Y4", "R5")))


def open_lesson(services: Services, lesson: str, stop: str) -> TableScene:
    return TableScene(services, LessonSource(services, lesson_named(lesson), stop))


class LessonSource(HostedSource):
    name = menus.LEARN
    leads = True
    host: LessonHost

    def __init__(self, services: Services, lesson: Lesson, stop: str) -> None:
        found, pupil = stop_named(stop), current_child(services.store)
        super().__init__(services, LessonHost(lesson, pupil))
        self.decor = Decor(place_of(found) if found else pupil.place, pupil.back)
        self.onward = routes.Onward(menus.NEXT, "icons/play") if stop else None
        self._lesson, self._stop = lesson, stop
        self._praise: Tween | None = None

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
        if self._lesson is LESSONS[0] and not (self.host.moves_made or table.board.busy):
            yield from _goal(table)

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

    def update(self, table: Table) -> None:
        """A lesson that ends with no shout ends with a cheer."""
        if self.is_over and self.view.winner is None and not (self._praise or table.board.busy):
            self._praise = table.board.timeline.timer(_READING_TIME)
            self.services.audio.play("medal")
            table.board.react(0, Reaction(Feeling.CHEER))
            table.remark(words.WELL_DONE)

    def finish(self) -> None:
        if self._praise and not self._praise.done:
            return
        if self._stop:
            self.services.go_home(routes.Journey(self._stop))
        else:
            self.services.router.pop()

    def go_on(self) -> None:
        self.services.go_home(routes.Journey(self._stop, onward=True))


def _goal(table: Table) -> Iterator[Widget]:
    """A full row of cards and a trophy, in place of the pupil's name and clear of the pile."""
    layout, places = Layout(table.board.viewport), table.board.layout
    cloth, pile = places.cloths[0], places.draw.inflate(places.card / 3, 0)
    area = cloth.move_to(height=round(places.card * 1.3), bottom=cloth.top)
    if area.colliderect(pile):
        area = area.move_to(size=(pile.left - area.left, places.card * 2), bottom=area.bottom)
        prize, row = layout.rows(layout.inset(area, SMALL_GAP), FILL, FILL, gap=0)
    else:
        row, prize = layout.columns(layout.inset(area, SMALL_GAP), Share(len(_GOAL)), FILL)
    yield Panel(area, PAPER, radius=14, shadow=False)
    yield Picture(prize, "icons/trophy")
    for card, place in zip(_GOAL, layout.grid(row, len(_GOAL), gap=4), strict=True):
        yield Picture(place, card_art(card, style=style_for(layout.viewport.look))[0])
