"""An open question: the working and the answer that misses and hints bring, step by step."""

from collections import deque
from collections.abc import Hashable
from typing import Protocol

from supertrash.game.moves import Move
from supertrash.model.skills import Question, Skill
from supertrash.scenes.table.board import Board, Working
from supertrash.scenes.table.input.choice import Choice, Guide
from supertrash.scenes.table.layout import TableSpot
from supertrash.scenes.table.motion.animation import Feeling, Reaction
from supertrash.scenes.table.motion.working import script
from supertrash.scenes.table.numbers import prompt_for, read_aloud
from supertrash.scenes.table.voice.instructions import instruction
from supertrash.stage.audio import Audio
from supertrash.stage.tween import AT_REST
from supertrash.words import Message, Text, access, sums
from supertrash.words.message import joined

_BECKON_AFTER = 15.0
"""Seconds of an unanswered question after which the hand points at Hint."""


class Asker(Protocol):
    """The scene, as a question uses it."""

    board: Board
    guide: Guide
    audio: Audio

    def remark(self, line: Text, *, written: Text = ...) -> None: ...
    def focus_on(self, id: None) -> None: ...
    def make(self, move: Move) -> None: ...
    def answered(self, choice: Choice) -> None: ...


class Asking:
    """One question, until its right spot is pressed."""

    def __init__(self, question: Question, choice: Choice, scene: Asker) -> None:
        self.question, self._choice, self._scene = question, choice, scene
        self.prompt = prompt_for(question)
        self.working: _WorkingPlayer | None = None

    @property
    def beckons(self) -> bool:
        """Whether the hand should point at Hint."""
        return self._scene.guide.waited >= _BECKON_AFTER and not self._choice.shows_answer

    @property
    def step(self) -> Hashable:
        """Changes whenever scanning should start afresh, which is all through a working."""
        return self._choice, self._choice.shows_answer, self.working and self.working.time

    def update(self) -> None:
        if self.working:
            self.working.update()

    def press(self, spot: TableSpot) -> None:
        """One of the mover's own spots. While the working plays, a wrong one only finishes it."""
        if spot == self._choice.home:
            self._accept()
        elif self.working and self.working.is_playing:
            self.working.finish()
        else:
            self.help()

    def _accept(self) -> None:
        """The same press places a number that fits. Any other becomes an ordinary card."""
        scene, choice = self._scene, self._choice
        if choice.plain_placing:
            scene.make(choice.plain_placing)
            return
        scene.board.turn_over(self.question)
        scene.board.react(choice.view.to_move, Reaction(Feeling.GLAD))
        scene.audio.play("flip")
        scene.audio.play("chain-1")
        scene.answered(choice)

    def help(self) -> None:
        """Shows the working the first time, and after that the answer."""
        scene = self._scene
        scene.guide.start_again()
        if self.working:
            self.working.finish()
            self._choice.shows_answer = True
            scene.guide.hint()
            scene.focus_on(None)
            scene.remark(instruction(self._choice))
        else:
            self.working = _WorkingPlayer(self.question, scene.board, scene.audio)
            scene.remark(sums.LETS_COUNT)
            scene.audio.announcer.tell(self.working.in_words)

    def repeat(self) -> None:
        """Asks again, after a press that was neither an answer nor a miss."""
        if self._choice.shows_answer:
            self._scene.remark(instruction(self._choice))
        else:
            self._scene.remark(read_aloud(self.question) or self.prompt, written=self.prompt)


class _WorkingPlayer:
    """Plays the working of one question on the board, and counts aloud as it goes."""

    def __init__(self, question: Question, board: Board, audio: Audio) -> None:
        self._question, self._board, self._audio = question, board, audio
        self._script = script(question, board.view, board.numbers.spots)
        self._counts, self._sounds = deque(self._script.counts), deque(self._script.sounds)
        self._clock = AT_REST
        self._run_from(0)

    @property
    def time(self) -> float:
        return self._clock.value

    @property
    def is_playing(self) -> bool:
        """With less motion the picture is still, but the counting takes as long."""
        return bool(self._counts) or not self._clock.done

    @property
    def in_words(self) -> Message:
        """For a screen reader."""
        plan = self._script
        counts = [hop.said for hop in plan.hops] or [plan.origin]
        if plan.origin:
            line = access.COUNT_FROM.format(start=plan.origin)
        elif plan.frames:
            line = access.COUNT_GAP.format(least=plan.frames.given, most=plan.frames.total)
        elif self._question.skill is Skill.DOTS:
            line = access.COUNT_THINGS
        else:
            line = access.COUNT_IN.format(each=counts[0])
        return line.format(numbers=joined(access.LIST, [*map(str, counts)]))

    def update(self) -> None:
        if self._counts and self._counts[0][0] <= self._clock.value:
            if self._audio.speaking:  # It waits, since a "sixteen" that is cut short is "six".
                self._run_from(self._counts[0][0])
            else:
                self._audio.say(sums.COUNT.format(value=self._counts.popleft()[1]))
        while self._sounds and self._sounds[0][0] < self._clock.value:
            self._audio.play(self._sounds.popleft()[1])

    def finish(self) -> None:
        """Jumps to the last picture."""
        self._counts.clear()
        self._sounds.clear()
        self._run_from(self._script.duration)

    def _run_from(self, time: float) -> None:
        board, end = self._board, self._script.duration
        self._clock = board.timeline.tween(end - time, start=time, end=end)
        is_still = board.viewport.look.reduced_motion
        board.working = Working(
            self._question, board.timeline.still(end) if is_still else self._clock
        )
