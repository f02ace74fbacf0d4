"""The host of one game: it takes moves, saves them, asks the bots, and undoes."""

import time
from collections.abc import Collection, Generator, Sequence
from typing import Generic, Protocol, TypeVar

from supertrash.bots import make_bot
from supertrash.bots.rivals import RivalBot
from supertrash.game import Game
from supertrash.game import events as ev
from supertrash.game.actions.base import Shown
from supertrash.game.cards import Mode
from supertrash.game.events import Dealt, Event
from supertrash.game.moves import Discard, Move, Place
from supertrash.game.state import State
from supertrash.game.turns import played_moves
from supertrash.game.view import View, view_of
from supertrash.model.seating import Seating, UndoRule
from supertrash.model.seats import Seat
from supertrash.play.judgement import Judgement, judge
from supertrash.play.steps import Step, deal_step, steps_from, steps_since


def obvious_move(view: View) -> Move | None:
    """Placing a number that fits outside advanced, or the only thing that a held card can do."""
    if view.hand is None:
        return None
    place = Place(view.hand.number)
    if place in view.legal_moves and (view.must_place or view.mode is not Mode.ADVANCED):
        return place
    return Discard() if view.legal_moves == (Discard(),) else None


class UndoTrail:
    """Follows a game move by move, remembering what an undo needs to know."""

    def __init__(self, events: Sequence[ev.Event]) -> None:
        self._before: list[State] = []
        self._last_reveal = -1
        for move in played_moves(events):
            self.follow(move.before, move.events)

    @property
    def moves(self) -> int:
        return len(self._before)

    def follow(self, before: State, events: Sequence[ev.Event]) -> None:
        if any(_reveals(before, event) for event in events):
            self._last_reveal = len(self._before)
        self._before.append(before)

    def moves_kept(self, seating: Seating) -> int | None:
        """How many moves are left after an undo, or None if the table's rule allows none."""
        if seating.undo_rule is UndoRule.OFF:
            return None
        floor = self._last_reveal if seating.undo_rule is UndoRule.FAIR else -1
        for index in range(len(self._before) - 1, floor, -1):
            state = self._before[index]
            if _is_chosen(state, seating.mover(state)):
                return index
        return None


def _is_chosen(state: State, seat: Seat) -> bool:
    """Whether a person decides here. Going back to any other move would only repeat it."""
    return not seat.is_bot and not (seat.quick and obvious_move(view_of(state)) is not None)


def _reveals(before: State, event: ev.Event) -> bool:
    """Whether `event` shows a card that nobody had seen."""
    return isinstance(event, ev.Drew) or any(
        isinstance(change, Shown)
        and not before.tableaux[change.spot.seat].is_face_up(change.spot.slot)
        for change in ev.slot_changes(event)
    )


_Answer = TypeVar("_Answer")
SLICE = 0.002
"""Seconds of each frame that thinking may take. It affects only when an answer comes."""


class SlicedTask(Generic[_Answer]):
    def __init__(self, thinking: Generator[None, None, _Answer]) -> None:
        self._thinking = thinking
        self._answer: _Answer | None = None

    def advance(self) -> _Answer | None:
        """Thinks for one slice, and returns the answer if there is one yet."""
        deadline = time.perf_counter() + SLICE
        try:
            while self._answer is None:
                next(self._thinking)
                if time.perf_counter() >= deadline:
                    break
        except StopIteration as done:
            self._answer = done.value
        return self._answer


class Log(Protocol):
    """Where a game is kept: the store's `GameLog`, or nowhere for a lesson."""

    @property
    def seating(self) -> Seating: ...
    @property
    def events(self) -> Sequence[Event]: ...
    def append(self, events: Sequence[Event]) -> None: ...
    def rewind(self, moves: int, *, free: bool) -> None: ...


class Host:
    """Runs one game. The screen gets public views and steps from it, and hands back moves."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._load()

    def _load(self) -> None:
        events = self._log.events
        self._game = Game(events)
        self._trail = UndoTrail(events)
        self._moved()

    def _moved(self) -> None:
        self.view = self._game.view()
        # Dropping this drops any answer to a position that has gone.
        self._bot: SlicedTask[Move] | None = None

    @property
    def seating(self) -> Seating:
        return self._log.seating

    @property
    def mover(self) -> Seat:
        """Who is to move: in a team, the member whose turn it is."""
        return self.seating.mover(self.view)

    @property
    def open_moves(self) -> Sequence[Move]:
        """The moves that the table offers: every legal one, except in a lesson."""
        return self.view.legal_moves

    @property
    def moves_made(self) -> int:
        return self._trail.moves

    def opening(self) -> list[Step]:
        """The deal, if nothing has happened since."""
        dealt, *later = self._log.events
        return [deal_step(dealt)] if isinstance(dealt, Dealt) and not later else []

    def steps_since(self, count: int) -> list[Step]:
        """What followed the first `count` events."""
        return steps_since(self._log.events, count)

    def play(self, move: Move) -> list[Step]:
        """Makes and saves a move, or raises IllegalMove."""
        before = self._game.state
        events = self._game.play(move)
        self._log.append(events)
        self._trail.follow(before, events)
        self._moved()
        return steps_from(before, events)

    @property
    def is_over(self) -> bool:
        return self.view.winner is not None

    @property
    def awaits_person(self) -> bool:
        """Whether nothing more happens until somebody chooses."""
        if self.is_over or self.mover.is_bot:
            return False
        return not self.mover.quick or obvious_move(self.view) is None

    def automatic_move(self) -> Move | None:
        """The move of a bot or of Quick play. Call it each frame until a bot has thought."""
        if self.is_over or self.awaits_person:
            return None
        if self.mover.level is None:
            return obvious_move(self.view)
        if self._bot is None:
            rival, seed = self.mover.rival, self.view.to_move
            bot = RivalBot(rival, seed) if rival else make_bot(self.mover.level, seed)
            self._bot = SlicedTask(bot.think(self.view))
        return self._bot.advance()

    def judge(self, among: Collection[Move]) -> Judgement:
        """The best of these open moves and why, for all help."""
        return judge(self.view, among)

    @property
    def can_undo(self) -> bool:
        return not self.is_over and self._trail.moves_kept(self.seating) is not None

    def undo(self) -> None:
        """Goes back as far as the table's rule says, if it allows an undo at all."""
        kept = self._trail.moves_kept(self.seating)
        if kept is not None and not self.is_over:
            self._log.rewind(kept, free=self.seating.undo_rule is UndoRule.FREE)
            self._load()
