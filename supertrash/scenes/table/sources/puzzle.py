"""A puzzle, with hints that come in steps and a way out of every dead end."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

import pygame

from supertrash.game.cards import Card
from supertrash.game.events import Completed, Skipped, TurnBegan
from supertrash.game.moves import Move
from supertrash.play.journey import place_of, stop_named
from supertrash.play.progress import credit_puzzle, credit_stop, current_child
from supertrash.play.puzzles.host import Hint, PuzzleHost
from supertrash.play.puzzles.puzzle import PLACE_OF_GRADE, Puzzle
from supertrash.play.steps import Step
from supertrash.scenes import routes
from supertrash.scenes.naming import seat_names
from supertrash.scenes.services import Services
from supertrash.scenes.table.input.choice import clicks
from supertrash.scenes.table.layout import TableSpot, Zone, fanned, slot
from supertrash.scenes.table.motion.animation import Feeling, Reaction
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.table.sources.base import HostedSource, Table, icon_button
from supertrash.scenes.table.view.ground import Decor
from supertrash.scenes.table.voice import screen_reader
from supertrash.stage.draw import PAPER, PLAY_GREEN, Viewport, shapes
from supertrash.stage.input import Action
from supertrash.stage.ui import Widget
from supertrash.words import Text, menus, names
from supertrash.words import journey as words
from supertrash.words import table as table_words


def open_puzzle(services: Services, puzzle: Puzzle, stop: str) -> TableScene:
    return TableScene(services, PuzzleSource(services, puzzle, stop))


class PuzzleSource(HostedSource):
    """The current child's puzzle. It is credited before the shout, so quitting loses nothing."""

    name = menus.PUZZLES
    host: PuzzleHost

    def __init__(self, services: Services, puzzle: Puzzle, stop: str) -> None:
        found, child = stop_named(stop), current_child(services.store)
        super().__init__(services, PuzzleHost(puzzle, child))
        place = place_of(found) if found else PLACE_OF_GRADE[puzzle.grade]
        self._stop, colour = stop, puzzle.colour
        self.decor = Decor(place, child.back, solo=Card.RECYCLE not in puzzle.ideas, colour=colour)
        self.onward = routes.Onward(menus.NEXT, "icons/play") if stop else None
        self._has_sighed = False

    @property
    def caption(self) -> Text:
        return words.PUZZLE_CAPTION.format(moves=self.host.moves_made)

    @property
    def line(self) -> Text:
        if self.host.is_stuck:
            return words.STEP_BACK
        if self.host.moves_made:
            return ""
        if colour := self.decor.colour:
            return words.FINISH_IN_ONE_COLOUR.format(colour=names.COLOURS[colour])
        return words.FINISH_IN_ONE_TURN

    @property
    def pointed_button(self) -> str | None:
        hint = self.host.latest_hint
        return "undo" if self.host.is_stuck or (hint and hint.is_step_back) else None

    def steps_since(self, count: int) -> list[Step]:
        return self._up_to_dead_end(super().steps_since(count))

    def play(self, move: Move) -> list[Step]:
        steps = self.host.play(move)
        self._has_sighed = False
        if self.is_over:
            store, who = self.services.store, self.host.mover.player
            credit_puzzle(store, who, self.host.puzzle, self.history)
            if self._stop:
                credit_stop(store, who, self._stop)
        return self._up_to_dead_end(steps)

    def _up_to_dead_end(self, steps: list[Step]) -> list[Step]:
        """At a dead end, drops the steps that pass the turn, so that the player stays in view."""
        if not self.host.is_stuck:
            return steps
        passing = TurnBegan, Skipped, Completed
        return list(takewhile(lambda step: not isinstance(step.event, passing), steps))

    def advance(self, table: Table, waited: float) -> None:
        if self.host.is_stuck and not self._has_sighed:
            self._has_sighed = True
            self.services.audio.play("dead-end")
            table.board.react(0, Reaction(Feeling.SO_CLOSE))
        else:
            super().advance(table, waited)

    def widgets(self, table: Table) -> Iterator[Widget]:
        board, hint = table.board, self.host.latest_hint
        layout = board.layout
        if hint and hint.is_shortlist:
            yield from (Veil(layout.rect(spot)) for spot in self._ruled_out(hint, table))
        yield icon_button(layout.menu, menus.BACK, "back", table.back)
        step_back = self.undo_button(table, table_words.STEP_BACK)
        if not board.busy and self.pointed_button:
            step_back.rect, step_back.fill, step_back.default = layout.way_out, PLAY_GREEN, True
            step_back.icon_only = False
        yield step_back
        ask = partial(self._give_hint, table)
        yield icon_button(layout.hint, table_words.HINT, "hint", ask, Action.HINT)

    def back(self, table: Table) -> None:
        self.services.router.pop()

    def finish(self) -> None:
        if self._stop:
            self.services.go_home(routes.Journey(self._stop))
        else:
            self.services.router.pop()

    def go_on(self) -> None:
        self.services.go_home(routes.Journey(self._stop, onward=True))

    def _give_hint(self, table: Table) -> None:
        if self.is_over:
            return
        hint, view = self.host.hint(), self.view
        table.hint()
        if hint.is_step_back or hint.is_shortlist:
            table.remark(hint.line)
        for spot in self._left_by(hint) if hint.is_shortlist else ():
            row = view.tableaux[spot.seat] if spot.zone is Zone.SLOT else view.discard
            label = screen_reader.spot_label(
                spot, row[spot.number - 1], view, seat_names(self.seating)
            )
            self.services.audio.announcer.tell(label)

    def _left_by(self, hint: Hint) -> list[TableSpot]:
        return sorted({spot for move in hint.moves for spot in clicks(move, self.view)})

    def _ruled_out(self, hint: Hint, table: Table) -> list[TableSpot]:
        """Every card on the cloths and, for a Dumpster, in the discard pile, but for the hint's."""
        view, left = self.view, self._left_by(hint)
        spots = [
            slot(seat, number)
            for seat in table.board.layout.seats
            for number in range(1, len(view.tableaux[seat]) + 1)
        ]
        if view.hand is Card.DUMPSTER:
            spots += map(fanned, range(1, min(len(view.discard), len(table.board.layout.fan)) + 1))
        return [spot for spot in spots if spot not in left]


@dataclass(eq=False)
class Veil(Widget):
    """Fades a card that a hint has ruled out. It can still be read."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        surface.blit(shapes.patch(self.rect.size, PAPER, self.rect.width // 9, 0.72), self.rect)
