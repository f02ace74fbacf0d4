"""The host of one game: it takes moves, saves them, asks bots and people, and undoes."""

import time
from collections.abc import Collection, Generator, Sequence
from itertools import count
from random import Random
from typing import Generic, Protocol, TypeVar

from msgspec.structs import replace

from supertrash.bots import make_bot
from supertrash.bots.rivals import RivalBot
from supertrash.game import Game
from supertrash.game import events as ev
from supertrash.game.actions.base import Refilled, Shown, Traded
from supertrash.game.cards import Mode
from supertrash.game.events import Dealt, Event
from supertrash.game.moves import Discard, IllegalMove, Move, Place
from supertrash.game.state import Spot, State
from supertrash.game.turns import played_moves
from supertrash.game.view import View, view_of
from supertrash.model.history import Record
from supertrash.model.learning import Answer, Attempt, Verdict, pick_question
from supertrash.model.progress import Everyone, Progress
from supertrash.model.seating import Seating, UndoRule
from supertrash.model.seats import Seat
from supertrash.model.skills import Question, Skill
from supertrash.play.judgement import Judgement, judge
from supertrash.play.steps import Step, deal_step, steps_from, steps_since
from supertrash.storage.gamelog import GameLog
from supertrash.storage.store import Store
from supertrash.words import sums

_Result = TypeVar("_Result")
SLICE = 0.002
"""Seconds of each frame that a bot may think for. It does not change which move it picks."""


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


class SlicedTask(Generic[_Result]):
    """Runs a generator a little in each frame, until it returns."""

    def __init__(self, thinking: Generator[None, None, _Result]) -> None:
        self._thinking = thinking
        self._result: _Result | None = None

    def advance(self) -> _Result | None:
        """Thinks for one slice, and returns the result if there is one yet."""
        deadline = time.perf_counter() + SLICE
        try:
            while self._result is None:
                next(self._thinking)
                if time.perf_counter() >= deadline:
                    break
        except StopIteration as done:
            self._result = done.value
        return self._result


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
        # Cancels any thinking about the previous position.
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


class GameHost(Host):
    """Hosts a stored game, in which a person's unseen numbers are questions of their skill.

    It reads each person's skill once, so make a new one after a change of seats or skills.
    """

    _log: GameLog

    def __init__(self, log: GameLog, store: Store) -> None:
        people = {person.player for person in log.seating.people}
        self._progress = Everyone({who: store.progress(who) for who in people})
        self._attempts = log.attempts
        super().__init__(log)

    def skill_of(self, person: Seat) -> Skill:
        """The skill in force for one member of a seat. A bot has `match`."""
        if person.is_bot:
            return Skill.MATCH
        learner = self._progress[person.player].learner
        return person.skill or learner.skill_at(on_journey=bool(self.seating.stop))

    @property
    def skill(self) -> Skill:
        """The mover's. A question that was left open stays, even if they have grown since."""
        return self._open.question.skill if self._open else self.skill_of(self.mover)

    @property
    def question(self) -> Question | None:
        """What the held card shows until it is answered. None for an ordinary card."""
        return self._open.question if self._open and self._open.hides_number else None

    def press(self, spot: int, *, by_key: bool = False, shown: bool = False) -> bool:
        """Takes a press of one of the mover's own spots, and says whether it was the answer.

        It makes no move. `by_key` is for a number key. `shown` is for `match`, where a glow or
        the focus may have given the spot away.
        """
        if not self._open or not 1 <= spot <= len(self.view.tableaux[self.view.to_move]):
            return False
        is_right = spot == self._open.question.answer
        verdict = Verdict.RIGHT if is_right else Verdict.MISSED
        if shown or (is_right and by_key and self.skill.hides_spots):
            verdict = Verdict.HELPED
        self._record(self._open, verdict, is_answered=is_right)
        return is_right

    def hint(self) -> None:
        """Takes a press of Hint. It does nothing unless a card is waiting for its spot."""
        if self._open:
            self._record(self._open, Verdict.HELPED, is_answered=False)

    @property
    def open_moves(self) -> Sequence[Move]:
        return () if self.question else super().open_moves

    @property
    def awaits_person(self) -> bool:
        return self.question is not None or super().awaits_person

    def play(self, move: Move) -> list[Step]:
        if self.question:
            raise IllegalMove(sums.FIND_ITS_SPOT)
        return super().play(move)

    def _moved(self) -> None:
        super()._moved()
        self._open: Attempt | None = None
        """The held card's attempt, until it is answered. In `match` it is only a first try."""
        hand = self.view.hand
        if self.mover.is_bot or not (hand and hand.number):
            return
        self._card = _unseen_card(self.view)
        earlier = self._attempts.get(self._card)
        if not self._card or (earlier and earlier.is_answered):
            return
        attempt = self._attempt_at(hand.number, earlier)
        if self._is_asked(attempt.question):
            self._open = attempt
            if attempt != earlier and (attempt.hides_number or earlier):
                self._save(attempt)

    def _attempt_at(self, number: int, earlier: Attempt | None) -> Attempt:
        """The mover's attempt, with the `earlier` question unless another skill was chosen."""
        seat, who, skill = self.view.to_move, self.mover.player, self.skill_of(self.mover)
        learner = self._progress[who].learner
        growing = self.mover.skill is None and learner.grows(on_journey=bool(self.seating.stop))
        if earlier is None:
            return Attempt(self._pick(skill, number), seat, who, growing)
        still_grows = growing and earlier.growing and earlier.player == who
        is_kept = still_grows or earlier.question.skill is skill
        question = earlier.question if is_kept else self._pick(skill, number)
        return Attempt(question, seat, who, growing, earlier.is_recorded)

    def _pick(self, skill: Skill, number: int) -> Question:
        """The deal's seed fixes the choice, which knows nothing of the cards on the table."""
        who, seat = self.mover.player, self.view.to_move
        recent = self._progress[who].recent
        in_game = (
            each for each in self._attempts.values() if (each.seat, each.player) == (seat, who)
        )
        asked = [each.question for each in recent] + [each.question for each in in_game]
        chance = Random(f"{self._game.state.seed} {self.moves_made}")
        return pick_question(skill, number, recent, asked, chance)

    def _is_asked(self, question: Question) -> bool:
        faces, number = self.view.tableaux[self.view.to_move], question.answer
        if question.skill is Skill.MATCH:
            return Place(number) in self.view.legal_moves
        return number <= len(faces) and not (question.skill.hides_spots and faces[number - 1])

    def _record(self, attempt: Attempt, verdict: Verdict, *, is_answered: bool) -> None:
        """Only a card's first verdict is kept."""
        after = replace(attempt, is_recorded=True, is_answered=is_answered)
        if not attempt.is_recorded:
            self._progress[attempt.player] += Progress.of(Answer(attempt.question, verdict))
        if after != attempt:
            self._save(after, None if attempt.is_recorded else verdict)
        self._open = None if is_answered else after

    def _save(self, attempt: Attempt, verdict: Verdict | None = None) -> None:
        self._attempts[self._card] = attempt
        self._log.note(self._card, attempt, verdict)


def record_to_watch(log: GameLog) -> Record:
    """The game so far, less its last move if that would give away an open question's answer."""
    events = log.events
    attempt = log.attempts.get(_unseen_card(Game(events).view()))
    if attempt and attempt.hides_number and not attempt.is_answered:
        del events[-len(ev.by_move(events)[-1]) :]
    return log.header.record(events)


def _unseen_card(view: View) -> str:
    """A key for the held card, such as "R7@23", or "" if there is none or it was face up before.

    The number counts the cards that were dealt or left the draw pile before it. So a card has the
    same key whichever moves bring it round, and an undo cannot make it a new one.
    """
    origins, held = count(), None
    face_down: dict[Spot, int | None] = {}
    for event in view.history:
        if isinstance(event, Dealt):
            for seat, slots in enumerate(event.slots):
                face_down |= {Spot(seat, slot + 1): next(origins) for slot in range(slots)}
        elif isinstance(event, ev.Drew | ev.Took):
            held = next(origins) if isinstance(event, ev.Drew) else None
        for change in ev.slot_changes(event):
            match change:
                case Shown(spot):
                    held, face_down[spot] = face_down[spot], None
                case Refilled(spot):
                    face_down[spot] = next(origins)
                case Traded(one, other):
                    face_down[one], face_down[other] = face_down[other], face_down[one]
    return "" if held is None or view.hand is None else f"{view.hand}@{held}"
