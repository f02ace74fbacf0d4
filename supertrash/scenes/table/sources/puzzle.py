"""A puzzle, with hints that come in steps and a way out of every dead end."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile

from pygame import Rect

from supertrash.game.events import Completed, Event, Skipped, TurnBegan
from supertrash.game.moves import Move
from supertrash.model.places import Place
from supertrash.model.seats import Seat
from supertrash.play.naming import seat_names
from supertrash.play.puzzles.host import PuzzleHost
from supertrash.play.puzzles.puzzle import Puzzle
from supertrash.play.steps import Step
from supertrash.scenes.services import Services
from supertrash.scenes.table import readings
from supertrash.scenes.table.animation import Feeling, Reaction
from supertrash.scenes.table.ground import Decor
from supertrash.scenes.table.places import slot
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.table.source import Table, icon_button
from supertrash.scenes.table.sources.hosted import HostedSource
from supertrash.scenes.widgets.rules_strip import Mark, RulePicture
from supertrash.stage.actions import Action
from supertrash.stage.controls import Button
from supertrash.stage.geometry import square
from supertrash.stage.layout import GAP, Layout
from supertrash.stage.theme import PLAY_GREEN, SAND
from supertrash.stage.widgets import Panel, Widget, grouped
from supertrash.words import Text, common, headings
from supertrash.words import puzzles as words
from supertrash.words import table as table_words

_WAYS_OUT = 170
"""The greatest height of a dead end's buttons."""
_WAY_OUT_ASPECT = 1.5
"""Narrow enough that the words go under the picture, where they have the most room."""


def open_puzzle(
    services: Services,
    puzzle: Puzzle,
    player: Seat,
    place: Place,
    on_solved: Callable[[Sequence[Event]], object],
) -> TableScene:
    return TableScene(services, PuzzleSource(services, puzzle, player, place, on_solved))


class PuzzleSource(HostedSource):
    """A puzzle. It calls `on_solved` before the shout, so quitting during that loses nothing."""

    name = headings.PUZZLES
    host: PuzzleHost

    def __init__(
        self,
        services: Services,
        puzzle: Puzzle,
        player: Seat,
        place: Place,
        on_solved: Callable[[Sequence[Event]], object],
    ) -> None:
        super().__init__(services, PuzzleHost(puzzle, player))
        self.decor = Decor(place, player.back)
        self._on_solved = on_solved
        self._has_sighed = False

    @property
    def caption(self) -> Text:
        return words.CAPTION.format(moves=self.host.moves_made)

    @property
    def line(self) -> Text:
        if self.host.is_stuck:
            return words.STEP_BACK
        return "" if self.host.moves_made else words.FINISH_IN_ONE_TURN

    def steps_since(self, count: int) -> list[Step]:
        return self._up_to_dead_end(super().steps_since(count))

    def play(self, move: Move) -> list[Step]:
        steps = self.host.play(move)
        self._has_sighed = False
        if self.is_over:
            self._on_solved(self.history)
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
        board, host, hint = table.board, self.host, self.host.latest_hint
        layout = board.layout
        yield icon_button(layout.menu, common.BACK, "back", table.back)
        yield self.undo_button(table, table_words.STEP_BACK)
        ask = partial(self._give_hint, table)
        yield icon_button(layout.hint, table_words.HINT, "hint", ask, Action.HINT)
        if not board.busy and (host.is_stuck or (hint and hint.is_step_back)):
            cover = layout.cloths[1].inflate(layout.card / 6, layout.card / 6)
            yield from grouped(words.STEP_BACK, self._ways_out(table, cover))
        elif hint and hint.spot:
            yield _flag(layout.slot(*hint.spot))

    def back(self, table: Table) -> None:
        self.services.router.pop()

    def finish(self) -> None:
        self.services.router.pop()

    def _ways_out(self, table: Table, area: Rect) -> Iterator[Widget]:
        """Step back and Start again, laid over the opponent's cards."""
        layout = Layout(table.board.viewport)
        row = layout.box(layout.inset(area, GAP), height=_WAYS_OUT)
        back, again = layout.tiles(row, 2, _WAY_OUT_ASPECT)
        step_back = partial(self.go_back, table, self.host.undo)
        start_again = partial(self.go_back, table, self.host.start_again)
        yield Panel(area, SAND, shadow=False)
        yield Button(
            back, table_words.STEP_BACK, "icons/undo", step_back, id="step-back", default=True,
            fill=PLAY_GREEN, size=28,
        )  # fmt: skip
        yield Button(again, words.START_AGAIN, "icons/rematch", start_again, id="again", size=28)

    def _give_hint(self, table: Table) -> None:
        if not self.is_over:
            hint = self.host.hint()
            table.hint()
            if not hint.moves:
                table.remark(hint.line)
            if hint.spot:  # Where the flag stands.
                view, (seat, number) = self.view, hint.spot
                face, names = view.tableaux[seat][number - 1], seat_names(self.seating)
                label = readings.label(slot(seat, number), face, view, names)
                self.services.audio.announcer.tell(label)


def _flag(card: Rect) -> Widget:
    """The finishing flag, on the foot of the card to be filled last."""
    side = round(card.width * 0.74)
    place = square(side, (card.centerx, card.bottom - side * 0.3))
    return RulePicture(place, Mark(words.FILL_LAST, "icons/flag"))
