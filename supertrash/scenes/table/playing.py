"""The table of a real game, with its Menu, Undo, Hint and Skip."""

import time
from collections.abc import Iterator

from supertrash.game.moves import Move
from supertrash.model.seating import UndoRule
from supertrash.model.seats import Seat
from supertrash.play.host import Host
from supertrash.play.sliced_task import SLICE
from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.scenes.table.board import INSTANT
from supertrash.scenes.table.choosing import TURN_GUARD
from supertrash.scenes.table.hosted import HostedTable
from supertrash.scenes.table.places import Spot
from supertrash.scenes.table.targets import Choice, clicks
from supertrash.scenes.widgets.headlines import short_name
from supertrash.stage.actions import Action
from supertrash.stage.controls import Button
from supertrash.stage.theme import SKY
from supertrash.stage.widgets import Widget
from supertrash.storage.gamelog import GameLog
from supertrash.words import Text
from supertrash.words import table as words

_HINT_TIME = 8.0


class GameTable(HostedTable):
    name = words.NAME

    def __init__(self, services: Services, log: GameLog) -> None:
        super().__init__(services, Host(log))
        self.log = log
        self._skipping = False
        self._caption = self.name

    @property
    def caption(self) -> Text:
        """Changes only once the board has caught up, so it always describes the picture."""
        if not (self.board.busy or self._skipping):
            name = short_name(self.host.mover)
            self._caption = words.CAPTION.format(moves=self.host.moves_made, name=name)
        return self._caption

    def start_decision(self) -> None:
        super().start_decision()
        self._wants_hint = False
        self._hinted: Move | None = None

    def prompt(self) -> Text:
        return words.SKIPPING if self._skipping else super().prompt()

    def buttons(self) -> Iterator[Widget]:
        layout = self.layout
        yield Button(layout.menu, words.MENU, "icons/menu", self.back, id="menu", icon_only=True)
        if self.host.seating.undo_rule is not UndoRule.OFF:
            undo = Button(
                layout.undo, words.UNDO, "icons/undo", self.undo, id="undo", icon_only=True
            )
            undo.faded = not self.host.can_undo
            yield undo
        if self._bot_has_the_turn and self.seats[self.board.view.to_move].is_bot:
            yield Button(
                layout.hint,
                words.SKIP,
                "icons/skip",
                self.skip,
                id="skip",
                icon_only=True,
                fill=SKY,
            )
        elif not self.host.is_over:
            yield Button(
                layout.hint, words.HINT, "icons/hint", self.hint, id="hint", icon_only=True
            )

    def perform(self, action: Action) -> bool:
        if action in (Action.UNDO, Action.HINT, Action.SKIP) and (button := self.control(action)):
            self.activate(button)
            return True
        return super().perform(action)

    def back(self) -> None:
        self.audio.hush()
        self.router.push(routes.Pause(self.seats, self.host.view.history, self.reseat))

    def end(self) -> None:
        self.services.open_game(self.log)

    def press_nothing(self) -> None:
        if self.host.is_over and self.board.turn_age >= 2 * TURN_GUARD:
            self.board.finish()
        super().press_nothing()

    def reseat(self, index: int, seat: Seat) -> None:
        self.host.reseat(index, seat)
        self.start_decision()

    def _jump(self) -> None:
        """Shows the game as it now stands, without the way there."""
        self._skipping = False
        self.services.renderer.dissolve()
        self.board.show(self.host.view, self.host.view.history)
        self.start_decision()
        self.refresh()

    # Undo

    def undo(self) -> None:
        if self.host.can_undo:
            self.host.undo()
            self.audio.hush()
            self.audio.play("undo")
            self._jump()
        elif not self.host.is_over:
            self.say_remark(words.NOTHING_TO_UNDO)

    # Skip

    @property
    def _bot_has_the_turn(self) -> bool:
        return self.host.mover.is_bot and not self.host.view.complete

    def skip(self) -> None:
        self.audio.hush()
        self.board.finish()
        self._skipping = True
        self.refresh()

    def advance(self, dt: float) -> None:
        if self._bot_has_the_turn and self.speed == INSTANT and not self.board.busy:
            self._skipping = True
        if self._skipping:
            self._run_ahead()
        else:
            super().advance(dt)

    def _run_ahead(self) -> None:
        """Plays the bots' moves unseen, for one slice of a frame."""
        deadline = time.perf_counter() + SLICE
        while self._bot_has_the_turn:
            if (move := self.host.automatic_move()) is not None:
                self.host.play(move)
            if time.perf_counter() > deadline:
                return
        self._jump()
        self.board.announce()

    # Hint

    def hint(self) -> None:
        if self.live_choice:
            self.board.finish()
            self._wants_hint = True

    def guide(self) -> None:
        super().guide()
        if self._wants_hint:
            advice = self.host.judgement
            self._wants_hint, self._hinted = False, advice.move
            self.cues.pointing_since = None
            self.glow()
            self.point_hand()
            self.focus_on(None)
            self.audio.play("hint")
            self.say_remark(advice.reason, _HINT_TIME)

    def picked(self) -> None:
        super().picked()
        if self._hinted is not None:
            self.point_hand()

    def suggested_target(self, choice: Choice) -> Spot:
        if self._hinted is None:
            return super().suggested_target(choice)
        return choice.next_target(self._hinted)

    def glowing_targets(self, choice: Choice) -> set[Spot]:
        if self._hinted is None:
            return super().glowing_targets(choice)
        return set(clicks(self._hinted, choice.view.to_move)) - {choice.picked}
