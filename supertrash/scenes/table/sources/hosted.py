"""The base of the sources that are played: a game, a lesson and a puzzle."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from supertrash.game.moves import Move
from supertrash.game.view import View
from supertrash.model.seating import Seating, UndoRule
from supertrash.play.host import Host
from supertrash.play.judgement import Judgement
from supertrash.play.puzzles.host import PuzzleHost
from supertrash.play.steps import Step
from supertrash.scenes.services import Services
from supertrash.scenes.table.sources.base import SPEEDS, Source, Table, icon_button
from supertrash.stage.input import Action
from supertrash.stage.ui import Button
from supertrash.words import Text
from supertrash.words import table as words

_QUICK_REST, _BOT_REST, _NUMBER_REST, _ACTION_REST = 0.25, 0.3, 0.65, 1.2
"""Seconds before Quick play moves, and before a bot does with no card, a number or another."""


class HostedSource(Source):
    has_prompt = True

    def __init__(self, services: Services, host: Host | PuzzleHost) -> None:
        self.services, self.host = services, host

    @property
    def view(self) -> View:
        return self.host.view

    @property
    def seating(self) -> Seating:
        return self.host.seating

    @property
    def speed(self) -> float:
        settings = self.services.settings
        return SPEEDS[settings.bot_speed if self.host.mover.is_bot else settings.people_speed]

    @property
    def open_moves(self) -> Sequence[Move]:
        return self.host.open_moves if self.host.awaits_person else ()

    @property
    def is_over(self) -> bool:
        return self.host.is_over

    def opening(self) -> list[Step]:
        return self.host.opening()

    def steps_since(self, count: int) -> list[Step]:
        return self.host.steps_since(count)

    def judge(self, among: Collection[Move]) -> Judgement | None:
        return self.host.judge(among)

    def play(self, move: Move) -> list[Step]:
        return self.host.play(move)

    def advance(self, table: Table, waited: float) -> None:
        move, speed = self.host.automatic_move(), self.speed
        if move is not None and waited >= self.rest:
            table.show(self.play(move), speed)

    def undo_button(self, table: Table, label: Text) -> Button:
        undo = partial(self.go_back, table, self.host.undo)
        button = icon_button(table.board.layout.undo, label, "undo", undo, Action.UNDO)
        button.faded = not self.host.can_undo
        return button

    def go_back(self, table: Table, go: Callable[[], None]) -> None:
        """Takes moves back by calling `go`, or says that there are none to take."""
        if self.host.can_undo:
            go()
            self.services.audio.hush()
            self.services.audio.play("undo")
            table.jump()
        elif not self.is_over:
            was_seen = self.host.moves_made and self.seating.undo_rule is UndoRule.FAIR
            table.remark(words.NOTHING_TO_UNDO, written=words.CARD_WAS_SEEN if was_seen else "")

    @property
    def rest(self) -> float:
        """Seconds before an automatic move: long enough to read the card."""
        hand = self.view.hand
        if not self.host.mover.is_bot:
            return _QUICK_REST / self.speed
        if self.view.complete:
            return _ACTION_REST
        if not hand:
            return _BOT_REST / self.speed
        return (_NUMBER_REST if hand.number else _ACTION_REST) / self.speed
