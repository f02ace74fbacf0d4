"""Plays the working that a first miss or Hint asks for."""

from collections import deque

from supertrash.model.skills import Question
from supertrash.scenes.table.board import Board, Working
from supertrash.scenes.table.motion.working import script
from supertrash.stage.audio import Audio
from supertrash.stage.tween import AT_REST
from supertrash.words import Message, access, sums
from supertrash.words.message import joined


class WorkingPlayer:
    """Plays the working of one question on the board, and counts aloud as it goes."""

    def __init__(self, question: Question, board: Board, audio: Audio) -> None:
        self._question, self._board, self._audio = question, board, audio
        self._script = script(question, board.view, board.numbers.spots)
        self._counts, self._sounds = deque(self._script.counts), deque(self._script.sounds)
        self._clock = AT_REST
        self._run_from(0)

    @property
    def is_playing(self) -> bool:
        """With less motion the picture is still, but the counting takes as long."""
        return bool(self._counts) or not self._clock.done

    @property
    def in_words(self) -> Message:
        """For a screen reader."""
        plan = self._script
        counts = [hop.said or hop.spot for hop in plan.hops] or [plan.origin]
        if plan.origin:
            line = access.COUNT_FROM.format(start=plan.origin)
        elif plan.frames:
            line = access.COUNT_GAP.format(least=plan.frames.given, most=plan.frames.total)
        else:
            line = access.COUNT_THINGS if plan.pointed else access.COUNT_IN.format(each=counts[0])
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
