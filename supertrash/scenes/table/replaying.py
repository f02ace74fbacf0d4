"""A stored game on the real table, with play, pause, steps and a timeline."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from supertrash.model.records import Record
from supertrash.model.seats import Seat
from supertrash.model.settings import Speed
from supertrash.play.replay import Replay
from supertrash.scenes.services import Services
from supertrash.scenes.table import hotspots
from supertrash.scenes.table.places import Spot
from supertrash.scenes.table.screen import SPEEDS, TableScreen
from supertrash.stage.controls import Button, Hotspot, Slider
from supertrash.stage.theme import GRASS, PAPER
from supertrash.stage.widgets import Drawing, Label, Panel, Widget
from supertrash.words import Text, common
from supertrash.words import table as words

_REST = 0.5


class ReplayTable(TableScreen):
    name = words.REPLAY

    def __init__(self, services: Services, record: Record) -> None:
        self.replay = Replay(record.events)
        super().__init__(services, self.replay.view)
        self._seats = record.seating.seats
        self.running = self.replay.length > 0
        self._waited = 0.0

    @property
    def seats(self) -> Sequence[Seat]:
        return self._seats

    @property
    def _speed(self) -> float:
        """The bots' speed, short of instant, which would leave nothing to watch."""
        return min(SPEEDS[self.services.settings.bot_speed], 2 * SPEEDS[Speed.FAST])

    def build(self) -> Iterator[Widget]:
        layout, viewport, replay = self.layout, self.viewport, self.replay
        side = min(layout.prompt.height, viewport.px(64))
        toggle = pygame.Rect(0, 0, side * 1.3, side)
        toggle.midleft = layout.prompt.midleft
        bar = pygame.Rect(toggle.topright, (layout.prompt.right - toggle.right, side))
        bar = bar.inflate(-viewport.px(10), 0).move(viewport.px(5), 0)
        count = pygame.Rect(bar.right - viewport.px(112), bar.top, viewport.px(100), side)
        track = pygame.Rect(bar.topleft, (count.left - bar.left, side)).inflate(-viewport.px(12), 0)
        label, icon = (words.PAUSE, "pause") if self.running else (words.PLAY, "play")
        yield Button(
            toggle, label, f"icons/{icon}", self._toggle, id="toggle", icon_only=True, fill=GRASS
        )
        yield Panel(bar, PAPER, shadow=False)
        yield Slider(
            track, words.TIMELINE, replay.position, replay.length, self.seek, id="timeline"
        )
        yield Label(count, words.POSITION.format(move=replay.position, moves=replay.length), 19)
        for rect, label, icon, step in (
            (layout.undo, words.STEP_BACK, "step-back", self._step_back),
            (layout.hint, words.STEP_FORWARD, "step-forward", self._step_forward),
        ):
            yield Button(
                rect, label, f"icons/{icon}", step, id=icon, icon_only=True, repeatable=True
            )
        yield Button(layout.menu, common.BACK, "icons/back", self.back, id="back", icon_only=True)
        yield self.mute_button(layout.mute)
        for spot, card in hotspots.spots_on(self.board.view):
            if says := hotspots.explanation(card):
                explain = partial(self._explain, spot, says)
                yield Hotspot(hotspots.reach(layout, spot), says, explain, id=spot)
        yield Drawing(viewport.bounds, self.draw_action)

    def _explain(self, spot: Spot, line: Text) -> None:
        self.show_tip(spot)
        self.audio.say(line)

    def advance(self, dt: float) -> None:
        if self.running and not self.board.busy:
            self._waited += dt
            if self._waited >= _REST / self._speed:
                self._forward()

    def _forward(self) -> None:
        self._waited = 0
        self.board.play(self.replay.forward(), self._speed)
        self.running &= self.replay.position < self.replay.length
        self.refresh()

    def _toggle(self) -> None:
        resume = not self.running
        if resume and self.replay.position == self.replay.length:
            self.seek(0)
        self.running = resume
        self.refresh()

    def _step_forward(self) -> None:
        self.running = False
        self.board.finish()
        self._forward()

    def _step_back(self) -> None:
        self.seek(self.replay.position - 1)

    def seek(self, position: int) -> None:
        self.running = False
        self.replay.seek(position)
        self.board.show(self.replay.view, self.replay.history)
        self.refresh()
