"""A stored game, with play, pause, steps and a timeline."""

from collections.abc import Iterator, Sequence
from functools import partial

from supertrash.game.events import Event
from supertrash.game.view import View
from supertrash.model.records import Record
from supertrash.model.seating import Seating
from supertrash.model.settings import Speed
from supertrash.play.replay import Replay
from supertrash.play.steps import Step
from supertrash.scenes.services import Services
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.table.source import SPEEDS, Source, Table, icon_button
from supertrash.stage.controls import Slider
from supertrash.stage.layout import FILL, SMALL_BUTTON, SMALL_GAP, Layout
from supertrash.stage.theme import GRASS, PAPER
from supertrash.stage.widgets import Label, Panel, Widget
from supertrash.words import common
from supertrash.words import table as words

_REST = 0.5
"""Seconds between moves, at normal speed."""
_COUNT_WIDTH = 110


def open_replay(services: Services, record: Record) -> TableScene:
    return TableScene(services, ReplaySource(services, record))


class ReplaySource(Source):
    name = words.REPLAY

    def __init__(self, services: Services, record: Record) -> None:
        self._services, self._seating = services, record.seating
        self.replay = Replay(record.events)
        self.running = self.replay.length > 0

    @property
    def view(self) -> View:
        return self.replay.view

    @property
    def history(self) -> Sequence[Event]:
        return self.replay.history

    @property
    def seating(self) -> Seating:
        return self._seating

    @property
    def speed(self) -> float:
        """The bots' speed, short of instant, which would leave nothing to watch."""
        return min(SPEEDS[self._services.settings.bot_speed], 2 * SPEEDS[Speed.FAST])

    def steps_since(self, count: int) -> list[Step]:
        return self.replay.steps_since(count)

    def widgets(self, table: Table) -> Iterator[Widget]:
        places, viewport, replay = table.board.layout, table.board.viewport, self.replay
        layout = Layout(viewport)
        row = layout.box(
            places.prompt, height=min(SMALL_BUTTON, places.prompt.height / viewport.unit)
        )
        button, bar = layout.columns(row, SMALL_BUTTON, FILL, gap=SMALL_GAP)
        track, count = layout.columns(bar, FILL, _COUNT_WIDTH, gap=0)
        label, icon = (words.PAUSE, "pause") if self.running else (words.PLAY, "play")
        toggle = icon_button(button, label, icon, partial(self._toggle, table))
        toggle.id, toggle.fill, toggle.default = "toggle", GRASS, True
        yield toggle
        yield Panel(bar, PAPER, shadow=False)
        seek = partial(self._seek, table)
        yield Slider(track, words.TIMELINE, replay.position, replay.length, seek, id="timeline")
        yield Label(count, words.POSITION.format(move=replay.position, moves=replay.length), 19)
        for rect, label, icon, step in (
            (places.undo, words.STEP_BACK, "step-back", self._step_back),
            (places.hint, words.STEP_FORWARD, "step-forward", self._step_forward),
        ):
            stepper = icon_button(rect, label, icon, partial(step, table))
            stepper.repeatable = True
            yield stepper
        yield icon_button(places.menu, common.BACK, "back", table.back)

    def advance(self, table: Table, waited: float) -> None:
        if self.running and waited >= _REST / self.speed:
            self._forward(table)

    def back(self, table: Table) -> None:
        self._services.router.pop()

    def _forward(self, table: Table) -> None:
        steps = self.replay.forward()
        self.running &= self.replay.position < self.replay.length
        table.show(steps, self.speed)
        table.refresh()

    def _toggle(self, table: Table) -> None:
        resume = not self.running
        if resume and self.replay.position == self.replay.length:
            self._seek(table, 0)
        self.running = resume
        table.refresh()

    def _step_forward(self, table: Table) -> None:
        self.running = False
        table.board.finish()
        self._forward(table)

    def _step_back(self, table: Table) -> None:
        self._seek(table, self.replay.position - 1)

    def _seek(self, table: Table, position: int) -> None:
        self.running = False
        self.replay.seek(position)
        table.jump(fade=False)
