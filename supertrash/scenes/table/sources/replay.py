"""A stored game, with play, pause, steps, a timeline and a switch that shows the hidden cards."""

from collections.abc import Iterator, Sequence
from functools import partial

from supertrash.game.events import Event
from supertrash.game.view import View
from supertrash.model.history import Record
from supertrash.model.seating import Seating
from supertrash.model.settings import Speed
from supertrash.play.replay import Replay
from supertrash.play.steps import Step
from supertrash.scenes.naming import seat_names
from supertrash.scenes.services import Services
from supertrash.scenes.table.board import Secrets
from supertrash.scenes.table.numbers import card_name
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.table.sources.base import SPEEDS, Source, Table, icon_button
from supertrash.scenes.widgets.buttons import Switch
from supertrash.stage.draw import GRASS, PAPER
from supertrash.stage.ui import FILL, SMALL_BUTTON, SMALL_GAP, Label, Layout, Panel, Slider, Widget
from supertrash.words import Text, menus, results
from supertrash.words import table as words
from supertrash.words.results import together

_REST = 0.5
"""Seconds between moves, at normal speed."""
_COUNT_WIDTH, _SWITCH_WIDTH = 110, 250
_CARDS_TOLD = 5
"""How much of the draw pile a screen reader is told."""


def open_replay(services: Services, record: Record, catch_up: bool) -> TableScene:
    return TableScene(services, ReplaySource(services, record, catch_up))


class ReplaySource(Source):
    name = words.REPLAY

    def __init__(self, services: Services, record: Record, catch_up: bool) -> None:
        self._services, self._seating = services, record.seating
        self.replay = Replay(record.events)
        self.running = self.replay.length > 0 and not catch_up
        self._verdict: Text = ""
        """What checking the deck found, while its switch is on."""
        if catch_up:
            self.replay.seek_last_round()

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

    @property
    def secrets(self) -> Secrets | None:
        state = self.replay.state
        tableaux = tuple(tableau.cards for tableau in state.tableaux)
        return Secrets(tableaux, state.draw) if self._verdict else None

    def steps_since(self, count: int) -> list[Step]:
        return self.replay.steps_since(count)

    def widgets(self, table: Table) -> Iterator[Widget]:
        places, viewport, replay = table.board.layout, table.board.viewport, self.replay
        layout = Layout(viewport)
        row = layout.box(
            places.prompt, height=min(SMALL_BUTTON, places.prompt.height / viewport.unit)
        )
        checkable = [_SWITCH_WIDTH] * replay.is_finished
        button, bar, *switch = layout.columns(row, SMALL_BUTTON, FILL, *checkable, gap=SMALL_GAP)
        track, count = layout.columns(bar, FILL, _COUNT_WIDTH, gap=0)
        label, icon = (words.PAUSE, "pause") if self.running else (words.PLAY, "play")
        toggle = icon_button(button, label, icon, partial(self._toggle, table))
        toggle.id, toggle.fill, toggle.default = "toggle", GRASS, True
        yield toggle
        yield Panel(bar, PAPER, shadow=False)
        seek = partial(self._seek, table)
        yield Slider(track, words.TIMELINE, replay.position, replay.length, seek, id="timeline")
        yield Label(count, words.POSITION.format(move=replay.position, moves=replay.length), 19)
        for rect in switch:
            yield Switch(
                rect,
                results.CHECK_DECK,
                "icons/deck",
                partial(self._check_deck, table),
                id="deck",
                says=self._verdict,
                tooltip=menus.SENTENCES.format(first=self._verdict, second=words.DECK_KEY),
                on=bool(self._verdict),
                size=19,
            )
        for rect, label, icon, step in (
            (places.undo, words.STEP_BACK, "step-back", self._step_back),
            (places.hint, words.STEP_FORWARD, "step-forward", self._step_forward),
        ):
            stepper = icon_button(rect, label, icon, partial(step, table))
            stepper.repeatable = True
            yield stepper
        yield icon_button(places.menu, menus.BACK, "back", table.back)

    def advance(self, table: Table, waited: float) -> None:
        if self.running and waited >= _REST / self.speed:
            self._forward(table)

    def back(self, table: Table) -> None:
        self._services.router.pop()

    def _check_deck(self, table: Table) -> None:
        if self._verdict:
            self._verdict = ""
        else:
            is_fair = self.replay.follows_its_shuffle
            self._verdict = results.ORDER_KEPT if is_fair else results.ORDER_BROKEN
        table.jump()
        if self._verdict:
            table.remark(self._verdict)
            self._services.router.top.show_tip("deck")
            self._services.audio.announcer.tell(*self._secrets_in_words())

    def _secrets_in_words(self) -> Iterator[Text]:
        state = self.replay.state
        if coming := [card_name(card, state.mode) for card in state.draw[:_CARDS_TOLD]]:
            yield results.COMING.format(cards=together(coming))
        for name, tableau in zip(seat_names(self._seating), state.tableaux, strict=True):
            hidden = zip(tableau.cards, tableau.faces, strict=True)
            if cards := [card_name(card, state.mode) for card, face in hidden if face is None]:
                yield results.HIDDEN.format(name=name, cards=together(cards))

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
