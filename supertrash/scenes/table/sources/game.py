"""A real game, with its Menu, Undo, Hint and Skip."""

import time
from collections.abc import Iterator

from supertrash.game.view import View
from supertrash.model.seating import UndoRule
from supertrash.model.skills import Question, Skill
from supertrash.play.host import SLICE, GameHost
from supertrash.play.match import standings
from supertrash.scenes import routes
from supertrash.scenes.naming import seat_name
from supertrash.scenes.services import Services
from supertrash.scenes.table.board import INSTANT
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.table.sources.base import HostedSource, Table, icon_button
from supertrash.scenes.table.view.ground import Decor
from supertrash.stage.draw import SKY
from supertrash.stage.input import Action
from supertrash.stage.ui import Widget
from supertrash.storage.gamelog import GameLog
from supertrash.words import Text
from supertrash.words import table as words


def open_game(services: Services, log: GameLog) -> TableScene:
    return TableScene(services, GameSource(services, log))


class GameSource(HostedSource):
    name = words.NAME
    host: GameHost

    def __init__(self, services: Services, log: GameLog) -> None:
        super().__init__(services, GameHost(log, services.store))
        self.log = log
        owner = min(log.seating.seats, key=lambda seat: seat.is_bot)
        score = standings(log)
        match = score if score.is_match else None
        self.decor = Decor(owner.place, owner.back, match=match, counts_back=self._counts_back)

    @property
    def caption(self) -> Text:
        return words.CAPTION.format(moves=self.host.moves_made, name=seat_name(self.host.mover))

    @property
    def question(self) -> Question | None:
        return self.host.question

    def spots_shown(self, view: View) -> frozenset[int]:
        host, mover = self.host, self.seating.mover(view)
        return (host.skill if mover == host.mover else host.skill_of(mover)).shown_spots

    def widgets(self, table: Table) -> Iterator[Widget]:
        layout = table.board.layout
        yield icon_button(layout.menu, words.MENU, "menu", table.back, Action.MENU)
        if self.seating.undo_rule is not UndoRule.OFF:
            yield self.undo_button(table, words.UNDO)
        if self._bot_has_the_turn and table.board.mover.is_bot:
            skip = icon_button(layout.hint, words.SKIP, "skip", table.skip, Action.SKIP)
            skip.fill = SKY
            yield skip
        elif not (self.is_over or table.board.mover.is_bot):
            yield icon_button(layout.hint, words.HINT, "hint", table.hint, Action.HINT)

    def advance(self, table: Table, waited: float) -> None:
        if self._bot_has_the_turn and self.speed == INSTANT:
            table.skip()
        else:
            super().advance(table, waited)

    def run_ahead(self) -> bool:
        deadline = time.perf_counter() + SLICE
        while self._bot_has_the_turn and time.perf_counter() < deadline:
            if (move := self.host.automatic_move()) is not None:
                self.host.play(move)
        return not self._bot_has_the_turn

    def back(self, table: Table) -> None:
        self.services.router.push(routes.Pause(self.log))

    def resume(self) -> None:
        """A new host drops what a bot was thinking, and reads each person's skill again."""
        self.host = GameHost(self.log, self.services.store)
        self.decor = self.decor._replace(counts_back=self._counts_back)

    def press(self, spot: int, *, by_key: bool, shown: bool) -> None:
        self.host.press(spot, by_key=by_key, shown=shown)

    def note_hint(self) -> None:
        self.host.hint()

    def finish(self) -> None:
        self.services.open_game(self.log)

    @property
    def _counts_back(self) -> bool:
        return Skill.TAKE_AWAYS in map(self.host.skill_of, self.seating.people)

    @property
    def _bot_has_the_turn(self) -> bool:
        return self.host.mover.is_bot and not self.view.complete and not self.is_over
