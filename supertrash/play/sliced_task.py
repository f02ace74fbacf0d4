"""Thinking that is done a slice at a time, between frames."""

import time
from collections.abc import Generator
from typing import Generic, TypeVar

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
