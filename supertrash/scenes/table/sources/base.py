"""The interface between the table and a source, and the base of the sources that have a host."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import Protocol

from pygame import Rect

from supertrash.game.events import Event
from supertrash.game.moves import Move
from supertrash.game.view import View
from supertrash.model.seating import Seating, UndoRule
from supertrash.model.settings import Speed
from supertrash.model.skills import Question
from supertrash.play.host import Host
from supertrash.play.judgement import Judgement
from supertrash.play.puzzles.host import PuzzleHost
from supertrash.play.steps import Step
from supertrash.scenes.routes import Onward
from supertrash.scenes.services import Services
from supertrash.scenes.table.board import INSTANT, Board, Secrets
from supertrash.scenes.table.numbers import ALL_SHOWN, ShownNumbers
from supertrash.scenes.table.view.ground import Decor
from supertrash.stage.input import Action
from supertrash.stage.ui import Button, Widget
from supertrash.words import Text
from supertrash.words import table as words

SPEEDS = {Speed.SLOW: 0.6, Speed.NORMAL: 1.0, Speed.FAST: 2.0, Speed.INSTANT: INSTANT}


def icon_button(
    rect: Rect,
    label: Text,
    icon: str,
    on_press: Callable[[], object],
    shortcut: Action | None = None,
) -> Button:
    """One of the table's square buttons. Its id is the name of its icon."""
    return Button(
        rect, label, f"icons/{icon}", on_press, id=icon, icon_only=True, shortcut=shortcut
    )


class Table(Protocol):
    """What a source may call on the scene."""

    board: Board

    def show(self, steps: Sequence[Step], speed: float) -> None: ...
    def jump(self, *, fade: bool = True) -> None: ...
    def skip(self) -> None: ...
    def hint(self) -> None: ...
    def remark(self, line: Text, seconds: float = ..., *, written: Text = ...) -> None: ...
    def refresh(self) -> None: ...
    def back(self) -> None: ...


class Source(ABC):
    """Feeds the table with steps. The defaults suit something that is only watched."""

    name: Text
    decor = Decor()
    has_prompt = False
    """Whether it is played, and so has a line that says what to do. A replay is not."""
    onward: Onward | None = None
    """The button that the last shout ends with. Without one, the shout ends by itself."""
    leads = False
    """Whether the hand points at every step, and the voice says every line."""

    @property
    @abstractmethod
    def view(self) -> View:
        """The current position. The board may still be animating its way there."""

    @property
    @abstractmethod
    def seating(self) -> Seating: ...

    @property
    @abstractmethod
    def speed(self) -> float: ...

    @abstractmethod
    def steps_since(self, count: int) -> list[Step]:
        """What followed the first `count` events of its history."""

    @abstractmethod
    def widgets(self, table: Table) -> Iterator[Widget]:
        """Its own buttons."""

    @abstractmethod
    def advance(self, table: Table, waited: float) -> None:
        """Called in each frame while the board is at rest and no person is to choose."""

    @abstractmethod
    def back(self, table: Table) -> None: ...

    @property
    def history(self) -> Sequence[Event]:
        return self.view.history

    @property
    def secrets(self) -> Secrets | None:
        """The face-down cards, to be shown face up. Always None for a game in progress."""
        return None

    @property
    def caption(self) -> Text:
        return self.name

    @property
    def line(self) -> Text:
        """What to say in place of the usual prompt, if anything."""
        return ""

    @property
    def open_moves(self) -> Sequence[Move]:
        """The moves that a person may choose now. There are none while a question is open."""
        return ()

    @property
    def is_over(self) -> bool:
        return False

    @property
    def question(self) -> Question | None:
        """What the held card asks, until it is answered."""
        return None

    @property
    def numbers(self) -> ShownNumbers:
        return ShownNumbers(self.question, self.spots_shown(self.view))

    @property
    def pointed_button(self) -> str | None:
        """The id of one of its own buttons that the hand should point at."""
        return None

    def spots_shown(self, view: View) -> frozenset[int]:
        """The spots that show their numbers to whoever has the turn in `view`."""
        return ALL_SHOWN.spots

    def opening(self) -> list[Step]:
        return []

    def judge(self, among: Collection[Move]) -> Judgement | None:
        return None

    def play(self, move: Move) -> list[Step]:
        """Makes one of the open moves."""
        raise ValueError(f"{move} is not open")

    def press(self, spot: int, *, by_key: bool, shown: bool) -> None:  # noqa: B027
        """Records a press of one of the mover's own spots. The right one answers the question.

        `by_key` is for a number key, and `shown` is whether help had pointed the right spot out.
        """

    def note_hint(self) -> None:  # noqa: B027
        """Records a press of Hint."""

    def run_ahead(self) -> bool:
        """Plays bots' moves unseen for a slice of a frame, and returns whether that is all."""
        return True

    def resume(self) -> None:  # noqa: B027
        """The table is on top again, and its seats may have been changed meanwhile."""

    def update(self, table: Table) -> None:  # noqa: B027
        """Called in every frame, whatever the phase."""

    def finish(self) -> None:  # noqa: B027
        """Leaves the table, once the board has shown the end."""

    def go_on(self) -> None:
        """Called in place of `finish` when the `onward` button is pressed."""
        self.finish()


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
